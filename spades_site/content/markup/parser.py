"""The Markdown dialect. Raw HTML and images stay text, and a link must lead to a page or a mail."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from spades_site.content.markup import figures

_SAFE_LINK = re.compile(r"https?://|mailto:|/|#", re.IGNORECASE)


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return _SAFE_LINK.match(url) is not None


def _figure_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    if not figures.OPENING.match(line):
        return False
    if not silent:
        token = state.push("figure", "figure", 0)
        token.content, token.map = line, [start, start + 1]
        state.line = start + 1
    return True


# Word ends a paragraph with one line break and may indent it: that is a new line, and not code.
markdown = _Markdown("commonmark", {"html": False, "breaks": True, "xhtmlOut": False})
markdown.enable("table").disable(["code", "fence", "image"])
markdown.block.ruler.before("reference", "figure", _figure_rule, {"alt": ["paragraph"]})


def figure_tokens(source: str) -> list[Token]:
    return [token for token in markdown.parse(source) if token.type == "figure"]


def problems(source: str) -> list[str]:
    """What is wrong with the figures of a text, in Danish."""
    found = []
    for token in figure_tokens(source):
        try:
            figures.parse(token.content)
        except figures.FigureError as error:
            found.append(f"Figuren i linje {(token.map or [0])[0] + 1}: {error}")
    return found


def words_of(inline: Token) -> str:
    """A paragraph or a heading without its formatting."""
    return "".join(
        " " if child.type.endswith("break") else child.content for child in inline.children or ()
    )


def plain_text(source: str) -> str:
    """The words alone, without figures, for search engines."""
    return " ".join(words_of(token) for token in markdown.parse(source) if token.type == "inline")
