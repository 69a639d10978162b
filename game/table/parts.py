"""The table's parts. Each is a plain value with a template of its own in `templates/game/parts`.

So equal parts are rendered once, and a frame need only carry those that differ from the last.
"""

from datetime import date
from typing import NamedTuple

from django.utils.safestring import SafeString

from game.ai.facts import sure_spades
from game.ai.view import Level
from game.common.links import Link
from game.models.kinds import Traits
from game.models.status import Status
from game.rules.board import TRICKS
from game.rules.moves import NIL, Move
from game.rules.names import Face
from game.rules.seats import PARTNER
from game.table import felt, hand, summary, words
from game.table.company import Greeting
from game.table.moments import Moment
from game.table.table import Phase, Table

USUAL_BID = 3

Part = tuple[object, ...] | SafeString  # markup that is one visitor's alone is not kept


class Levels(NamedTuple):
    current: Level
    wanted: Level  # for the next match
    levels: tuple[Level, ...] = tuple(Level)


class Occasion(NamedTuple):
    traits: Traits
    level: Level
    day: date | None
    newer_day: date | None
    late: bool
    helped: bool
    origin: Link | None


class Terms(NamedTuple):
    round: int | None
    target: int
    broken: bool


class Bidding(NamedTuple):
    bid: int  # the number between minus and plus
    tip: Move | None
    most: int  # a higher bid is legal, but asks the pair for more tricks than there are
    nil_is_hopeless: bool
    offers_nil: bool = True


class Summary(NamedTuple):
    round: int
    headline: str
    pairs: tuple[felt.Pair, ...]
    lines: tuple[summary.Line, ...]
    status: Status
    traits: Traits
    day: date | None
    can_be_checked: bool
    origin: Link | None
    can_undo: bool
    faces: tuple[Face, ...]
    can_rematch: bool
    wanting_rematch: str


class Greetings(NamedTuple):
    said: tuple[Greeting, ...]


class Voice(NamedTuple):
    """What the table says beside the player's own seat, and what it offers there."""

    tone: str
    text: str
    advice: str
    moments: tuple[Moment, ...]
    spades_out: str
    offers_rest: bool
    offer: Link | None = None
    offers_takeover: bool = False
    offers_return: bool = False


class Tools(NamedTuple):
    traits: Traits
    can_tip: bool
    can_undo: bool
    help_marks_the_result: bool
    has_tricks: bool
    can_start_again: bool
    can_leave: bool


def parts_of(table: Table) -> list[Part]:
    """Always as many, and in the order in which they are read."""
    match, frame, board = table.match, table.frame, table.frame.board
    company = table.company
    return [
        _bar(table),
        Terms(table.round.number, match.target, board.spades_broken),
        *table.pairs,
        *felt.seats(frame, table.names, counting=table.counting, company=company),
        middle_of(table),
        voice_of(table),
        hand_of(table),
        Tools(
            match.traits,
            can_tip=table.players_turn,
            can_undo=table.can_undo,
            help_marks_the_result=match.traits.first_attempt and not match.helped,
            has_tricks=len(board.played) >= 4,
            # Not before a day's first bid, nor while a match's last cards are still being shown.
            can_start_again=match.begun or not match.traits.dated if match.playing else table.over,
            can_leave=match.playing,
        ),
        *([Greetings(company.greetings)] if company else []),
    ]


def _bar(table: Table) -> Part:
    match, wanted = table.match, table.preferences.level
    if match.traits.chosen_terms:
        return Levels(wanted if table.phase is Phase.MATCH_OVER else match.level, wanted)
    marks = match.day, match.newer_day, match.late, match.helped
    return Occasion(match.traits, match.level, *marks, match.origin)


def middle_of(table: Table) -> Part:
    frame, match = table.frame, table.match
    if table.phase is Phase.BID:
        bid = table.tip if isinstance(table.tip, int) else USUAL_BID
        return Bidding(
            bid if table.chosen_bid is None else table.chosen_bid,
            table.tip,
            most=TRICKS - (frame.board.bids[PARTNER] or NIL),
            nil_is_hopeless=sure_spades(frame.dealt) > 0,
        )
    if not table.over:
        return felt.pile(frame, table.names)
    before, company = table.round.standing_before, table.company
    return Summary(
        table.round.number,
        table.headline,
        tuple(table.pairs),
        tuple(summary.lines(frame.board, before, table.names)) if frame.board.over else (),
        match.status,
        match.traits,
        match.day,
        match.can_be_checked,
        match.origin,
        table.can_undo,
        table.faces,
        can_rematch=bool(company and company.can_rematch),
        wanting_rematch=words.listed(company.rematch) if company else "",
    )


def voice_of(table: Table) -> Voice:
    counts = table.counting and not table.frame.board.bidding and not table.over
    tone, text, advice = "", table.prompt, ""
    if table.note:
        tone, text = "note", table.note
    elif table.tip_advice:
        tone, text, advice = "tip", table.tip_reason, table.tip_advice
    elif table.tip_pending:
        tone = "tip"
    elif table.moments and not table.players_turn:
        text = ""
    moments = () if tone else table.moments
    spades_out = felt.spades_out(table.frame) if counts and not moments else ""
    offers = table.offers_rest, table.offer, table.offers_takeover, table.offers_return
    return Voice(tone, text, advice, moments, spades_out, *offers)


def hand_of(table: Table) -> hand.HeldCards:
    if table.over:
        return hand.HeldCards((), 0, "", dealing=False, usable=False)
    counted = table.asked_tip.counted if table.asked_tip and table.players_turn else ()
    return hand.held_cards(table.frame, table.tip, counted)
