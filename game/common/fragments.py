"""Renders small templates that are used very often."""

import re
from collections.abc import Hashable
from functools import lru_cache

from django.template import Context, Engine
from django.utils.safestring import SafeString

# Alone on its line, such a tag needs no second space after it.
SILENT_TAG = r"\{% (?:if|elif|else|for|empty|with|load|set|macro|end\w+)\b[^\n%]*%\}|\{#[^\n]*#\}"


@lru_cache(maxsize=1024, typed=True)
def of_value(name: str, value: Hashable) -> SafeString:
    """Renders a template that sees only the value, as `it`. An equal value is rendered once."""
    return render(name, it=value)


def render(name: str, **values: object) -> SafeString:
    """Renders a template, with no Danish comma in its numbers."""
    template = Engine.get_default().get_template(name)
    return SafeString(template.render(Context(values, use_l10n=False)).strip())


def unindented(source: str) -> str:
    """A template on one line. To a browser, its indentation is only a space."""
    lines = filter(None, (line.strip(" ") for line in source.split("\n")))
    spaced = (line if re.fullmatch(SILENT_TAG, line) else f"{line} " for line in lines)
    return "".join(spaced).removesuffix(" ")
