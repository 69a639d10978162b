"""Everything that the table's template asks about one frame of a round."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from game.ai.view import Level
from game.models.status import Status
from game.rules.board import TRICKS
from game.rules.moves import NIL, Move
from game.rules.names import Names
from game.rules.seats import PARTNER, VIEWER
from game.table import pieces, summary, words
from game.table.frames import Frame
from game.table.info import MatchInfo, RoundInfo, Tip
from game.table.preferences import Preferences

USUAL_BID = 3
# Milliseconds until the next frame, at the normal and at the fast pace.
MOVE_PAUSE = (700, 260)
TRICK_PAUSE = (1350, 750)  # table-motion.css slides the trick away within this time
TIP_PAUSE = 120


class Phase(StrEnum):
    BID = "bid"
    PLAY = "play"
    WAIT = "wait"
    ROUND_OVER = "round-over"
    MATCH_OVER = "match-over"


@dataclass(frozen=True)
class Table:
    match: MatchInfo
    round: RoundInfo
    frame: Frame
    names: Names
    preferences: Preferences
    asked_tip: Tip | None = None
    note: str = ""
    question: str = ""  # "new" or "level": the confirmation that giving up a match needs
    chosen_bid: int | None = None

    @cached_property
    def phase(self) -> Phase:
        board = self.frame.board
        if self.match.status is Status.GIVEN_UP:
            return Phase.MATCH_OVER
        if self.frame.waits:
            return Phase.WAIT
        if board.over:
            return Phase.ROUND_OVER if self.match.playing else Phase.MATCH_OVER
        return Phase.BID if board.bidding else Phase.PLAY

    @cached_property
    def players_turn(self) -> bool:
        return self.phase in (Phase.BID, Phase.PLAY)

    @cached_property
    def over(self) -> bool:
        return self.phase in (Phase.ROUND_OVER, Phase.MATCH_OVER)

    @property
    def moves_shown(self) -> int:
        return len(self.frame.board.moves)

    @property
    def rounds_shown(self) -> int:
        return self.round.number - (not self.over)

    @cached_property
    def pause(self) -> int | None:
        """How long until the browser asks for more. None while the table waits for its player."""
        if self.question:
            return None
        if self.phase is Phase.WAIT:
            return (TRICK_PAUSE if self.frame.held_trick else MOVE_PAUSE)[self.preferences.fast]
        return TIP_PAUSE if self.tip_pending else None

    @property
    def can_undo(self) -> bool:
        moved = VIEWER in self.frame.board.movers
        return moved and self.match.playing and not self.round.is_final

    @property
    def can_start_again(self) -> bool:
        """Not before a day's first bid, nor while a match's last cards are still being shown."""
        if self.match.playing:
            return self.match.begun or not self.match.traits.dated
        return self.over

    @property
    def levels(self) -> list[tuple[Level, bool, bool]]:
        """Each level, whether it is the one in play, and whether the next match will have it."""
        wanted = self.preferences.level
        current = wanted if self.phase is Phase.MATCH_OVER else self.match.level
        return [(level, level == current, level == wanted != current) for level in Level]

    @property
    def seats(self) -> list[pieces.Seat]:
        return pieces.seats(self.frame, self.names)

    @cached_property
    def pairs(self) -> list[pieces.Pair]:
        standing = self.round.standing_after if self.over else self.round.standing_before
        return pieces.pairs(self.frame.board, standing, self.names)

    @cached_property
    def hand(self) -> list[pieces.HandCard]:
        counted = self.asked_tip.counted if self.asked_tip and self.players_turn else ()
        return [] if self.over else pieces.hand(self.frame, self.tip, counted)

    @property
    def trick(self) -> list[pieces.TrickCard]:
        return pieces.trick_cards(self.frame.held_trick or self.frame.board.open_trick, self.names)

    @cached_property
    def last_trick(self) -> list[pieces.TrickCard]:
        finished = self.frame.board.finished_tricks
        return pieces.trick_cards(finished[-1] if finished else None, self.names)

    @cached_property
    def tip(self) -> Move | None:
        return self.asked_tip.move if self.asked_tip and self.players_turn else None

    @property
    def tip_pending(self) -> bool:
        return self.players_turn and self.asked_tip is not None and self.asked_tip.move is None

    @property
    def tip_reason(self) -> str:
        return self.asked_tip.reason if self.asked_tip else ""

    @property
    def tip_advice(self) -> str:
        return "" if self.tip is None else words.advice(self.tip)

    @cached_property
    def bid(self) -> int:
        """The number between minus and plus."""
        if self.chosen_bid is not None:
            return self.chosen_bid
        return self.tip if isinstance(self.tip, int) else USUAL_BID

    @property
    def highest_possible_bid(self) -> int:
        """A higher one is legal, but asks the pair for more tricks than there are."""
        return TRICKS - (self.frame.board.bids[PARTNER] or NIL)

    @property
    def prompt(self) -> str:
        if self.tip_pending:
            return "Tippet er på vej …"
        return "" if self.over else words.prompt(self.frame, self.names)

    @property
    def why_not_a_card(self) -> str:
        return words.why_not_a_card(self.frame)

    @property
    def summary(self) -> list[summary.Line]:
        board = self.frame.board
        return summary.lines(board, self.round.standing_before, self.names) if board.over else []

    @property
    def headline(self) -> str:
        if self.phase is Phase.ROUND_OVER:
            return summary.headline(self.frame.board, self.round.standing_before, self.names)
        if self.match.status is Status.GIVEN_UP:
            return "Kampen er opgivet"
        return f"{self.names.pairs[self.match.status is Status.LOST]} vandt"

    @property
    def announcement(self) -> str:
        """What the live region tells of this frame."""
        if self.over:
            scores = ", ".join(f"{pair.name} har {pair.score} point" for pair in self.pairs)
            state = f"{self.headline.rstrip('!')}. {scores}."
        elif self.tip is not None:
            state = f"Tip: {self.tip_advice} {self.tip_reason}"
        elif self.players_turn or self.frame.held_trick or self.frame.dealing:
            state = self.prompt
        else:
            state = ""
        return " ".join(filter(None, [self.note, words.news(self.frame, self.names), state]))
