"""Writes tables as HTML: the first one whole, and of each later one the parts that change.

A part's template sees that part alone, and its markup is kept for the next table with an equal
one. What differs from match to match stands in it as marks, which are filled in last.
"""

from collections.abc import Callable, Sequence
from html import escape
from itertools import pairwise
from typing import Any

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.safestring import SafeString

from game.table.parts import Part, parts_of
from game.table.table import Table
from game.templatetags.table_parts import ANY_MATCH, GUARDS, IDLE_GUARDS, any_address, part_markup

Layout = Callable[[Any], list[Part]]  # the parts of a kind of table


def table_markup(
    request: HttpRequest, tables: Sequence[Table], *, polls: bool, layout: Layout = parts_of
) -> SafeString:
    """`polls`: for a client that asks for each frame by itself, as htmx's attributes tell it."""
    first, parts = tables[0], [layout(table) for table in tables]
    question = first.question and first.question._replace(bid=first.chosen_bid)
    later = (
        f"<template><div{_frame_attributes(table)}>{_changed(*pair)}</div></template>"
        for table, pair in zip(tables[1:], pairwise(parts), strict=True)
    )
    markup = (
        f'<section id="table" aria-label="Spillebord" tabindex="-1"{_frame_attributes(first)}'
        f"{_table_attributes(first, polls=polls)}>\n"
        f'<div class="felt"{" inert" if question else ""}>'
        f"{''.join(map(_markup, parts[0]))}</div>\n"
        f"{part_markup(question) if question else ''}{''.join(later)}</section>"
    )
    return _filled_in(markup, first, get_token(request))


def _changed(before: list[Part], after: list[Part]) -> str:
    changed = (new for old, new in zip(before, after, strict=True) if new != old)
    return "".join(map(_markup, changed))


def _markup(part: Part) -> str:
    return part if isinstance(part, SafeString) else part_markup(part)


def _frame_attributes(table: Table) -> str:
    """Every frame has them all, since the script copies them to the table."""
    return (
        f' data-phase="{table.phase}" data-shown="{table.moves_shown}"'
        f' data-rounds="{table.rounds_shown}" data-pause="{table.pause or ""}"'
        f' data-say="{escape(table.announcement)}" data-sound="{table.sound}"'
        f'{_company_attributes(table)} data-lone="{"yes" if table.plays_itself else ""}"'
    )


def _company_attributes(table: Table) -> str:
    if (company := table.company) is None:
        return ""
    stamp = company.stamp if table.up_to_date else ""
    return f' data-stamp="{stamp}" data-turn="{"yes" if company.own_turn else ""}"'


def _table_attributes(table: Table, *, polls: bool) -> str:
    address, chosen = table.match.address, table.preferences
    poll = f' hx-get="{address}?vist={table.moves_shown}" hx-trigger="every {table.pause}ms"'
    return (
        f' data-address="{address}" data-choices="{chosen.display_words}"'
        f"{' data-tip-pending' if table.tip_pending else ''}"
        f"{' data-fast' if chosen.fast else ''}{' data-hurried' if table.frame.hurried else ''}"
        f"{poll if polls and table.pause else ''}"
    )


def _filled_in(markup: str, table: Table, token: str) -> SafeString:
    idle = f'<input type="hidden" name="csrfmiddlewaretoken" value="{token}">'
    if table.chosen_bid is not None:  # without JavaScript, it outlives the other forms this way
        idle += f'<input type="hidden" name="bud" value="{table.chosen_bid}">'
    version = '<input type="hidden" name="version" value="{}">'
    markup = markup.replace(GUARDS, idle + version.format(table.match.version))
    markup = markup.replace(IDLE_GUARDS, idle + version.format(""))
    markup = markup.replace(any_address(), table.match.address)
    return SafeString(markup.replace(str(ANY_MATCH), str(table.match.id)))
