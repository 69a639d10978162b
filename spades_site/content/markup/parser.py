"""The Markdown dialect. Raw HTML and images stay text, and a link must lead to a page or a mail."""

import re
import threading
from collections.abc import MutableMapping
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from spades_site.content.markup import figures

_SAFE_LINK = re.compile(r"https?://|mailto:|/|#", re.IGNORECASE)
_ATTEMPTED_LINK = re.compile(r"\[[^\[\]]+\] ?\([^()]*\)?")
_BRACKET_RUN = re.compile(r"\[+(?=\[\[)")
_LABEL = re.compile(r"\[(?:\\.|[^\[\]]|\[[^\[\]]*\])*+\]", re.DOTALL)
_MARK = re.compile(r"[][*_`<>&#|!\\\n]")
# Each mark costs far more than a letter, and a table as much as its columns times its lines.
MOST_MARKS = 2000
MOST_COLUMNS = 10


class _Markdown(MarkdownIt):
    _turn = threading.Lock()

    def parse(self, src: str, env: MutableMapping[str, Any] | None = None) -> list[Token]:
        """Parses in one thread at a time: the library fills its caches lazily, with no lock."""
        with self._turn:
            return super().parse(src, env)

    def normalizeLink(self, url: str) -> str:
        return super().normalizeLink(f"https://{url}" if url.lower().startswith("www.") else url)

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


def _stray_bracket_rule(state: StateInline, silent: bool) -> bool:
    """Takes a [ that opens no label as text."""
    # The link rule would search twenty levels deep from each.
    if state.src[state.pos] != "[" or _LABEL.match(state.src, state.pos, state.posMax):
        return False
    run = _BRACKET_RUN.match(state.src, state.pos, state.posMax)
    stray = run[0] if run else "["
    if not silent:
        state.pending += stray
    state.pos += len(stray)
    return True


# Word ends a paragraph with one line break and may indent it: that is a new line, and not code.
markdown = _Markdown("commonmark", {"html": False, "breaks": True, "xhtmlOut": False})
markdown.enable("table").disable(["code", "fence", "image"])
markdown.block.ruler.before("reference", "figure", _figure_rule, {"alt": ["paragraph"]})
markdown.inline.ruler.before("link", "stray_bracket", _stray_bracket_rule)


def figure_tokens(source: str) -> list[Token]:
    return [token for token in markdown.parse(source) if token.type == "figure"]


def too_intricate(source: str) -> str:
    """Why a text would be slow to render, in Danish, or nothing. It parses nothing."""
    if (marks := len(_MARK.findall(source))) > MOST_MARKS:
        return (
            f"Teksten har {marks} linjeskift og formateringstegn som [, * og |. "
            f"Der må højst være {MOST_MARKS}."
        )
    if any(line.strip("| ").count("|") >= MOST_COLUMNS for line in source.split("\n")):
        return f"En tabel kan højst have {MOST_COLUMNS} kolonner."
    return ""


def problems(source: str) -> list[str]:
    """What is wrong with a text and its figures, in Danish."""
    if reason := too_intricate(source):
        return [reason]
    found = []
    for token in figure_tokens(source):
        try:
            figures.parse(token.content)
        except figures.FigureError as error:
            found.append(f"Figuren i linje {(token.map or [0])[0] + 1}: {error}")
    return found


def failed_links(source: str) -> list[str]:
    """A sentence for each link that will be shown with its brackets, as text."""
    pieces = (child for token in markdown.parse(source) for child in token.children or ())
    return [
        f"»{attempt[:80]}« bliver ikke til et link. Adressen skal begynde med https://, www., "
        "mailto: eller /, og der må ikke være mellemrum i den eller foran parentesen."
        for piece in pieces
        if piece.type == "text"
        for attempt in _ATTEMPTED_LINK.findall(piece.content)
    ]


def words_of(inline: Token) -> str:
    """A paragraph or a heading without its formatting."""
    return "".join(
        " " if child.type.endswith("break") else child.content for child in inline.children or ()
    )


def plain_text(source: str) -> str:
    """The words alone, without figures, for search engines."""
    return " ".join(words_of(token) for token in markdown.parse(source) if token.type == "inline")
