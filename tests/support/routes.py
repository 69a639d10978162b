"""Every route of the site, found in the URLconf, so a new one is tested without being listed."""

import re
from typing import NamedTuple

from django.urls import URLResolver, get_resolver

# A converter, as in <int:number>, or a group of a regular expression.
PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")


class Route(NamedTuple):
    name: str
    pattern: str

    def path(self, value_of):
        """The address, with `value_of(name)` for each parameter."""
        bare = self.pattern.replace("^", "").replace("$", "")
        return "/" + PARAMETER.sub(lambda found: value_of(found[1] or found[2]), bare)


def routes(resolver=None, prefix="", namespace=""):
    found = []
    for entry in (resolver or get_resolver()).url_patterns:
        pattern = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            inner = f"{namespace}{entry.namespace}:" if entry.namespace else namespace
            found += routes(entry, pattern, inner)
        else:
            found.append(Route(f"{namespace}{entry.name}", pattern))
    return found
