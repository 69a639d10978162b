"""What any table shows of one frame, be it a match's, a lesson's or a puzzle's."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils.functional import cached_property

from game.rules.names import AMONG_COMPUTERS, COMPUTERS_FACES, Face, Names
from game.table import felt, words
from game.table.frames import Frame
from game.table.info import RoundInfo
from game.table.moments import Moment, Mood, moments
from game.table.preferences import Preferences
from game.table.questions import Question
from game.table.tablemates import Tablemates

# Milliseconds until the next frame: at the normal pace, at the fast one, and in Spil resten.
MOVE_PAUSE = (520, 240, 90)
TRICK_PAUSE = (1100, 700, 450)
MOMENT_PAUSE = (700, 450, 450)  # more, for each moment that has to be read


class Phase(StrEnum):
    BLIND = "blind"
    BID = "bid"
    PLAY = "play"
    WAIT = "wait"
    ROUND_OVER = "round-over"
    MATCH_OVER = "match-over"


@dataclass(frozen=True, kw_only=True)
class BaseTable:
    """One frame of a round at one seat: its phase, its pace, and what is said of it."""

    address: str  # below which its forms are posted
    version: int = 0
    target: int
    round: RoundInfo
    frame: Frame
    names: Names = AMONG_COMPUTERS
    faces: tuple[Face, ...] = COMPUTERS_FACES
    preferences: Preferences
    note: str = ""
    question: Question | None = None
    chosen_bid: int | None = None
    fingerprint: str = ""  # of cards that an editor can still change, which its forms send back
    tablemates: Tablemates | None = None

    @cached_property
    def phase(self) -> Phase:
        board = self.frame.board
        if self.frame.waits:
            return Phase.WAIT
        if self.frame.blind:
            return Phase.BLIND
        return Phase.ROUND_OVER if board.over else Phase.BID if board.bidding else Phase.PLAY

    @property
    def players_turn(self) -> bool:
        return self.phase in (Phase.BLIND, Phase.BID, Phase.PLAY)

    @property
    def over(self) -> bool:
        return self.phase in (Phase.ROUND_OVER, Phase.MATCH_OVER)

    @property
    def counting(self) -> bool:
        return self.preferences.counting

    @property
    def tip_pending(self) -> bool:
        return False

    @property
    def plays_itself(self) -> bool:
        """Whether the browser is to play the only legal card."""
        return False

    @property
    def moves_shown(self) -> int:
        board = self.frame.board
        return 4 - board.bids.count(None) + len(board.played)

    @property
    def rounds_shown(self) -> int:
        return self.round.number - (not self.over)

    @cached_property
    def pairs(self) -> list[felt.Pair]:
        standing = self.round.standing_after if self.over else self.round.standing_before
        return felt.pairs(self.frame.board, standing, self.names, scored=self.over)

    @cached_property
    def moments(self) -> tuple[Moment, ...]:
        return moments(self.frame, self.round.standing_before, self.names)

    @property
    def pause(self) -> int | None:
        """How long this frame stays. None while the table waits for its player."""
        if self.question or self.phase is not Phase.WAIT:
            return None
        pace = 2 if self.frame.hurried else self.preferences.fast
        rest = TRICK_PAUSE if self.frame.held_trick else MOVE_PAUSE
        return rest[pace] + MOMENT_PAUSE[pace] * len(self.moments)

    @cached_property
    def prompt(self) -> str:
        return "" if self.over else words.prompt(self.frame, self.names)

    @property
    def announcement(self) -> str:
        """What the live region tells of this frame."""
        if self.question:
            return self.question.spoken
        said = self.note, words.news(self.frame, self.names), *self.remarks
        return " ".join(filter(None, said))

    @property
    def remarks(self) -> list[str]:
        """What the live region tells after the move."""
        happened = [moment.text for moment in self.moments]
        if self.frame.passing:
            return [self.prompt, *happened]
        return [*happened, self.prompt] if self.players_turn else happened

    @property
    def sound(self) -> str:
        """The name of this frame's sound in `static/js/table/sound.js`, if it has one."""
        frame = self.frame
        if not frame.fresh:
            return ""
        if self.moments and self.moments[0].mood is not Mood.PLAIN:
            return self.moments[0].mood
        if frame.board.played:
            return "trump" if self.moments else "card"
        return "deal" if frame.dealing else "bid"
