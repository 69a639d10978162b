"""Turns an editor's text into HTML."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from markdown_it.token import Token

from spades_site.content.markup import figures
from spades_site.content.markup.parser import markdown, words_of
from spades_site.content.text import danish_slug

_OUR_IDS = {"indhold"}


class Heading(NamedTuple):
    anchor: str
    text: str


class Rendered(NamedTuple):
    html: SafeString
    outline: tuple[Heading, ...]


@lru_cache(maxsize=512)  # keyed by the text itself, so it cannot go stale
def render(source: str, top: int = 2, anchors: bool = False) -> Rendered:
    """A text's HTML, with its largest headings at level `top`.

    With `anchors`, those get ids and make up the outline.
    """
    tokens = markdown.parse(source)
    _fit_headings(tokens, top)
    outline = _anchor_headings(tokens, top) if anchors else ()
    for token in tokens:
        # A table's alignment comes as a style attribute, which the site's CSP forbids.
        token.attrs.pop("style", None)
        if token.type == "figure":
            token.type, token.content = "html_block", _draw(token.content)
    return Rendered(SafeString(markdown.renderer.render(tokens, markdown.options, {})), outline)


def _fit_headings(tokens: list[Token], top: int) -> None:
    """Makes the headings' levels start at `top` and skip none, however many # an editor writes."""
    above: list[str] = []
    for token in tokens:
        if token.type == "heading_open":
            above = [tag for tag in above if tag < token.tag] + [token.tag]
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, top + len(above) - 1)}"


def _anchor_headings(tokens: list[Token], top: int) -> tuple[Heading, ...]:
    outline, taken = [], set(_OUR_IDS)
    for place, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == f"h{top}":
            text = words_of(tokens[place + 1])
            anchor = danish_slug(text)
            if not anchor or anchor in taken:
                anchor = f"{anchor or 'afsnit'}-{place}"
            taken.add(anchor)
            token.attrSet("id", anchor)
            outline.append(Heading(anchor, text))
    return tuple(heading for heading in outline if heading.text)


def _draw(line: str) -> str:
    try:
        figure = figures.parse(line)
    except figures.FigureError:
        return render_to_string("content/figures/unreadable.html", {"line": line})
    return render_to_string(figure.template, {"figure": figure})
