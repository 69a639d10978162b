"""Finds styles and scripts that are too new for Safari 15, and icons that are not drawn."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Each would take a whole rule, declaration or script with it in Safari 15.0.
TOO_NEW = {
    "css": r"light-dark\(|@container|\dcq[a-z]+|:has\(|[( ](width|height) [<>]|@layer|\(scripting"
    r"|\{[^{}@]*;\s*[.&#][^{};]*\{",
    "js": r"\.at\(|requestSubmit|\.submitter|Popover|popover-open|structuredClone"
    r"|findLast|\(\?<[=!]",
}


def faults() -> Iterator[str]:
    for kind, pattern in TOO_NEW.items():
        for path in Path("static").rglob(f"*.{kind}"):
            code = re.sub(r"(?s)/\*.*?\*/|// [^\n]*", "", path.read_text("utf-8"))
            if found := re.search(pattern, code):
                yield f"{path}: Safari 15 lacks {found[0]!r}"
    icons = Path("templates/art/icons.svg").read_text("utf-8")
    used = r'(?:href="#ikon-|{% icon "|"(?=[a-z-]+"\|icon))([a-z-]+)"'
    for path in (*Path("templates").rglob("*.html"), *Path("templates").rglob("*.jinja")):
        for name in re.findall(used, path.read_text("utf-8")):
            if f'id="ikon-{name}"' not in icons:
                yield f"{path}: there is no icon {name!r}"


sys.exit("\n".join(faults()) or None)
