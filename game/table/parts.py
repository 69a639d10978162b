"""The table's parts. Each is a plain value with a template of its own in `templates/table/parts`.

So a frame need only carry those that differ from the last, and equal parts are rendered once for
all tables, unless they have a form.
"""

from datetime import date
from typing import NamedTuple

from game.ai.view import Level
from game.common.links import Link
from game.models.kinds import Traits
from game.models.status import Status
from game.rules.board import TRICKS
from game.rules.cards import Hand
from game.rules.moves import BLIND_NIL, NIL, Move
from game.rules.names import Face
from game.rules.rule_set import STANDARD, RuleSet
from game.rules.seats import PARTNER, VIEWER
from game.table import felt, hand, house_rules, summary, words
from game.table.base import BaseTable, Phase
from game.table.info import Tip
from game.table.moments import Moment
from game.table.table import Table
from game.table.tablemates import Greeting

USUAL_BID = 3

Part = tuple[object, ...]


class Levels(NamedTuple):
    current: Level
    wanted: Level  # for the next match
    levels: tuple[Level, ...] = tuple(Level)
    has_form: bool = True


class MatchTitle(NamedTuple):
    """Which match this is, where there is no level to choose."""

    traits: Traits
    level: Level
    day: date | None
    newer_day: date | None
    late: bool
    helped: bool
    origin: Link | None
    people: Link | None  # the page of those at a shared table
    claimed: bool


class Terms(NamedTuple):
    round: int | None
    target: int
    broken: bool
    rules: RuleSet = STANDARD

    @property
    def words(self) -> dict[str, str]:
        """The glossary under house rules, and none under the standard ones."""
        # The page has the standard words, but a swap can bring a match with other rules.
        return {} if self.rules.is_standard else house_rules.glossary(self.rules)


class BlindChoice(NamedTuple):
    worth: int
    tip: Tip | None
    has_form: bool = True


class Bidding(NamedTuple):
    bid: int  # the number between minus and plus
    tip: Move | None
    most: int  # a higher bid is legal, but asks the pair for more tricks than there are
    least: int = NIL
    offers_nil: bool = True
    has_form: bool = True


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
    floor: int | None  # that a pair has fallen to
    waiting: str  # the people who have gone on, and wait for the viewer
    has_form: bool = True


class Greetings(NamedTuple):
    said: tuple[Greeting, ...]


class Action(NamedTuple):
    """A button beside the message."""

    id: str
    text: str
    path: str  # below the table's address
    primary: bool = True


PLAY_THE_REST = Action("rest", "Spil resten", "resten/")
TAKE_OVER = Action("take-over", "Lad computeren spille", "overlad/", primary=False)
COME_BACK = Action("come-back", "Jeg er tilbage", "tilbage/")


class Message(NamedTuple):
    """What the table says beside the player's own seat, and what it offers there."""

    tone: str
    text: str
    advice: str
    moments: tuple[Moment, ...]
    spades_out: str
    action: Action | None = None
    offer: Link | None = None
    nudge: Link | None = None
    task: str = ""  # a lesson's, which shows while a note is in its place

    @property
    def has_form(self) -> bool:
        return self.action is not None


class Tools(NamedTuple):
    traits: Traits
    can_tip: bool
    can_undo: bool
    has_tricks: bool
    can_start_again: bool
    can_leave: bool
    has_form: bool = True


def parts_of(table: Table) -> list[Part]:
    """The parts of a match's table: always as many, and in the order in which they are read."""
    match, frame, board = table.match, table.frame, table.frame.board
    tablemates = table.tablemates
    counted = table.asked_tip.counted if table.asked_tip and table.players_turn else ()
    return [
        _bar(table),
        Terms(table.round.number, match.target, board.spades_broken, board.rules),
        *table.pairs,
        *felt.seats(
            frame, table.names, table.faces, counting=table.counting, tablemates=tablemates
        ),
        _middle(table),
        _message(table),
        hand_of(table, table.tip, counted),
        Tools(
            match.traits,
            can_tip=match.traits.tips and table.players_turn,
            can_undo=table.can_undo,
            has_tricks=len(board.played) >= 4,
            # Not before a day's first bid, nor while a match's last cards are still being shown.
            can_start_again=match.begun or not match.traits.dated if match.playing else table.over,
            can_leave=match.playing,
        ),
        *([Greetings(tablemates.greetings)] if tablemates else []),
    ]


def _bar(table: Table) -> Part:
    match, wanted = table.match, table.preferences.level
    if match.traits.chosen_terms:
        return Levels(wanted if table.phase is Phase.MATCH_OVER else match.level, wanted)
    marks = match.day, match.newer_day, match.late, match.helped
    claimed = bool(table.tablemates and table.tablemates.claimed)
    text = "Nogen vil ind ved bordet" if claimed else "Link og beskeder"
    people = Link(text, f"{table.address}bordet/") if table.tablemates else None
    return MatchTitle(match.traits, match.level, *marks, match.origin, people, claimed)


def _middle(table: Table) -> Part:
    if table.phase is Phase.BLIND:
        return BlindChoice(table.match.rules.worth(BLIND_NIL), table.asked_tip)
    return _summary(table) if table.over else middle_of(table, table.tip)


def middle_of(table: BaseTable, tip: Move | None = None) -> Bidding | felt.Pile:
    if table.phase is not Phase.BID:
        return felt.pile(table.frame, table.names)
    board = table.frame.board
    least, most = board.legal_bids(VIEWER)[0], TRICKS - (board.bids[PARTNER] or NIL)
    usual = tip if isinstance(tip, int) else USUAL_BID
    bid = max(least, usual if table.chosen_bid is None else table.chosen_bid)
    return Bidding(bid, tip, most, least, offers_nil=least == NIL)


def _summary(table: Table) -> Summary:
    frame, match, floor = table.frame, table.match, table.match.rules.floor
    before, tablemates = table.round.standing_before, table.tablemates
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
        can_rematch=bool(tablemates and tablemates.can_rematch),
        wanting_rematch=words.listed(tablemates.rematch) if tablemates else "",
        floor=floor
        if floor is not None and min(table.round.standing_after.scores) <= floor
        else None,
        waiting=table.waiting_for_the_viewer,
    )


def message_of(table: BaseTable, tone: str = "", text: str = "", advice: str = "") -> Message:
    """The table's message: its note, or else the text that is given, or else the prompt."""
    counts = table.counting and not table.frame.board.bidding and not table.over
    if table.note:
        tone, text, advice = "note", table.note, ""
    moments = () if tone else table.moments
    if not (text or (moments and not table.players_turn)):
        text = table.prompt
    spades_out = felt.spades_out(table.frame) if counts and not moments else ""
    return Message(tone, text, advice, moments, spades_out)


def _message(table: Table) -> Message:
    tip = (
        ("tip", table.tip_reason, table.tip_advice) if table.tip_advice or table.tip_pending else ()
    )
    offered = {
        PLAY_THE_REST: table.offers_rest,
        TAKE_OVER: table.offers_takeover,
        COME_BACK: table.offers_return,
    }
    action = next(filter(offered.get, offered), None)
    nudge = Link("Prik", f"{table.address}bordet/#prik") if table.offers_takeover else None
    return message_of(table, *tip)._replace(action=action, offer=table.offer, nudge=nudge)


def hand_of(table: BaseTable, tip: Move | None = None, counted: Hand = ()) -> hand.HeldCards:
    if table.over:
        return hand.HeldCards((), 0, "", dealing=False, usable=False)
    return hand.held_cards(table.frame, tip, counted)
