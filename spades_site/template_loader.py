"""Loads our HTML templates without their indentation, which to a browser is only a space."""

import re

from django.template import Origin
from django.template.loaders import filesystem

# Alone on its line, such a tag needs no second space after it.
SILENT_TAG = r"\{% (?:if|elif|else|for|empty|with|load|end\w+)\b[^\n%]*%\}|\{#[^\n]*#\}"


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        source = super().get_contents(origin)
        if self.engine.debug or not origin.name.endswith(".html"):  # an error names its line
            return source
        lines = filter(None, (line.strip(" ") for line in source.split("\n")))
        spaced = (line if re.fullmatch(SILENT_TAG, line) else f"{line} " for line in lines)
        return "".join(spaced).removesuffix(" ")
