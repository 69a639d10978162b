"""Puts an answer's frames together, as the table's script does."""

import re

# How each part of the table begins. The parts lie side by side, and never in one another.
PART = r'<\w+ id="(levels|occasion|terms|pair-\d|seat-\d|middle|voice|hand|tools|greetings)"'


def frames_in(answer: str) -> list[str]:
    """The table's markup after each frame. The first is the answer without the later ones."""
    first, *later = answer.replace("</div></template>", "").split("<template><div")
    if not later:
        return [answer]
    later[-1] = later[-1].removesuffix("</section>")
    head, parts = _split(first.removesuffix("</div>\n"))
    frames = [first + "</section>"]
    for frame in later:
        attributes, changed = _split(frame)
        head = re.sub(r' data-phase=.*? data-lone="\w*"', attributes.removesuffix(">"), head)
        parts |= changed
        frames.append(f"{head}{''.join(parts.values())}</div>\n</section>")
    return frames


def _split(markup: str) -> tuple[str, dict[str, str]]:
    """What comes before the parts, and each part by its id."""
    found = list(re.finditer(PART, markup))
    starts = [*(each.start() for each in found), len(markup)]
    parts = {
        each[1]: markup[each.start() : end] for each, end in zip(found, starts[1:], strict=True)
    }
    return markup[: starts[0]], parts
