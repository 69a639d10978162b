"""Puts an answer's frames together, as the table's script does."""

import re

# How each part of the table begins. The parts lie side by side, and never in one another.
PART = r'<\w+ id="(levels|occasion|terms|pair-\d|seat-\d|middle|voice|hand|tools|greetings)"'


def frames_in(answer: str) -> list[str]:
    """The table's markup after each frame, with none of the later ones in it."""
    first, *later = answer.split("<template><div")
    if not later:
        return [answer]
    head, parts = _split(first.rpartition("</div>")[0])
    frames = [_joined(head, parts)]
    for frame in later:
        attributes, changed = _split(frame.partition("</div></template>")[0])
        data = attributes.removesuffix(">").strip()
        head = re.sub(r'(?s)data-phase=.*?data-lone="\w*"', data, head)
        parts |= changed
        frames.append(_joined(head, parts))
    return frames


def _joined(head: str, parts: dict[str, str]) -> str:
    return f"{head}{''.join(parts.values())}</div></section>"


def _split(markup: str) -> tuple[str, dict[str, str]]:
    """What comes before the parts, and each part by its id."""
    found = list(re.finditer(PART, markup))
    starts = [*(each.start() for each in found), len(markup)]
    parts = {
        each[1]: markup[each.start() : end] for each, end in zip(found, starts[1:], strict=True)
    }
    return markup[: starts[0]], parts
