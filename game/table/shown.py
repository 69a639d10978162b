"""Everything that the table's template asks about one frame of a round."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from game.ai.view import Level
from game.models import Match, Round
from game.preferences import Preferences
from game.rules.board import TRICKS
from game.rules.moves import NIL, Move, parse_moves
from game.rules.seats import MILLE, PLAYER
from game.table import pieces, summary, words
from game.table.frames import Frame

USUAL_BID = 3
# Milliseconds until the next frame, at the normal and at the fast pace.
MOVE_PAUSE = (700, 260)
TRICK_PAUSE = (1350, 750)  # table-motion.css slides the trick away within this time
TIP_PAUSE = 250


class Phase(StrEnum):
    BID = "bid"
    PLAY = "play"
    WAIT = "wait"
    ROUND_OVER = "round-over"
    MATCH_OVER = "match-over"


@dataclass(frozen=True)
class Table:
    round: Round
    frame: Frame
    preferences: Preferences
    note: str = ""
    question: str = ""  # "new" or "level": the confirmation that giving up a match needs
    chosen_bid: int | None = None

    @cached_property
    def match(self) -> Match:
        return self.round.match

    @cached_property
    def phase(self) -> Phase:
        board = self.frame.board
        if self.match.status == Match.Status.GIVEN_UP:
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
        return TIP_PAUSE if self.round.tip_pending else None

    @property
    def can_undo(self) -> bool:
        moved = PLAYER in self.frame.board.movers
        return moved and self.match.playing and not self.round.closed

    @property
    def can_start_again(self) -> bool:
        """Not before a day's first bid, nor while a match's last cards are still being shown."""
        if self.match.playing:
            return not self.match.day or self.match.begun_at is not None
        return self.over

    @property
    def levels(self) -> list[tuple[Level, bool, bool]]:
        """Each level, whether it is the one in play, and whether the next match will have it."""
        wanted = self.preferences.level
        current = wanted if self.phase is Phase.MATCH_OVER else self.match.level
        return [(level, level == current, level == wanted != current) for level in Level]

    @property
    def seats(self) -> list[pieces.Seat]:
        return pieces.seats(self.frame)

    @cached_property
    def pairs(self) -> list[pieces.Pair]:
        standing = self.round.standing_after if self.over else self.round.standing_before
        return pieces.pairs(self.frame.board, standing)

    @cached_property
    def hand(self) -> list[pieces.HandCard]:
        return [] if self.over else pieces.hand(self.frame, self.tip)

    @property
    def trick(self) -> list[pieces.TrickCard]:
        return pieces.trick_cards(self.frame.held_trick or self.frame.board.open_trick)

    @cached_property
    def last_trick(self) -> list[pieces.TrickCard]:
        finished = self.frame.board.finished_tricks
        return pieces.trick_cards(finished[-1] if finished else None)

    @cached_property
    def tip(self) -> Move | None:
        given = self.players_turn and self.round.tip_move
        return parse_moves(self.round.tip_move)[0] if given else None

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
        return TRICKS - (self.frame.board.bids[MILLE] or NIL)

    @property
    def prompt(self) -> str:
        if self.players_turn and self.round.tip_pending:
            return "Svær tænker over et tip …"
        return "" if self.over else words.prompt(self.frame)

    @property
    def why_not_a_card(self) -> str:
        return words.why_not_a_card(self.frame)

    @property
    def summary(self) -> list[summary.Line]:
        return summary.lines(self.round) if self.frame.board.over else []

    @property
    def headline(self) -> str:
        if self.phase is Phase.ROUND_OVER:
            return summary.headline(self.round)
        if self.match.status == Match.Status.GIVEN_UP:
            return "Kampen er opgivet"
        return f"{words.PAIR_NAMES[self.match.status == Match.Status.LOST]} vandt"

    @property
    def announcement(self) -> str:
        """What the live region tells of this frame."""
        if self.over:
            scores = ", ".join(f"{pair.name} har {pair.score} point" for pair in self.pairs)
            state = f"{self.headline.rstrip('!')}. {scores}."
        elif self.tip is not None:
            state = f"Tip: {self.tip_advice} {self.round.tip_reason}"
        elif self.players_turn or self.frame.held_trick or self.frame.dealing:
            state = self.prompt
        else:
            state = ""
        return " ".join(filter(None, [self.note, words.news(self.frame), state]))
