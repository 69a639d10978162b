"""One frame of a round at one seat: its phase, its pace, and what is said of it."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils.functional import cached_property

from game.common.links import Link
from game.models.status import Status
from game.rules.moves import Move
from game.rules.names import COMPUTERS_FACES, Face, Names
from game.rules.seats import VIEWER
from game.rules.settled import is_settled
from game.table import felt, summary, words
from game.table.company import Company
from game.table.frames import Frame
from game.table.info import MatchInfo, RoundInfo, Tip
from game.table.moments import Moment, Mood, moments
from game.table.preferences import Preferences
from game.table.questions import Question

# Milliseconds until the next frame: at the normal pace, at the fast one, and in Spil resten.
MOVE_PAUSE = (520, 240, 90)
TRICK_PAUSE = (1100, 700, 450)
MOMENT_PAUSE = (700, 450, 450)  # more, for each moment that has to be read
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
    question: Question | None = None
    chosen_bid: int | None = None
    offer: Link | None = None
    company: Company | None = None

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

    @property
    def players_turn(self) -> bool:
        return self.phase in (Phase.BID, Phase.PLAY)

    @property
    def over(self) -> bool:
        return self.phase in (Phase.ROUND_OVER, Phase.MATCH_OVER)

    @property
    def can_undo(self) -> bool:
        last = self.frame.board.last_move_of(VIEWER)
        has_moved = last is not None and last >= self.round.begins_at
        return has_moved and self.match.playing and not self.round.is_final

    @property
    def counting(self) -> bool:
        return self.preferences.counting

    @property
    def moves_shown(self) -> int:
        board = self.frame.board
        return 4 - board.bids.count(None) + len(board.played)

    @property
    def rounds_shown(self) -> int:
        return self.round.number - (not self.over)

    @property
    def pause(self) -> int | None:
        """How long this frame stays. None while the table waits for its player."""
        if self.question:
            return None
        if self.phase is not Phase.WAIT:
            return TIP_PAUSE if self.tip_pending else None
        pace = 2 if self.frame.hurried else self.preferences.fast
        rest = TRICK_PAUSE if self.frame.held_trick else MOVE_PAUSE
        return rest[pace] + MOMENT_PAUSE[pace] * len(self.moments)

    @property
    def page_seconds(self) -> int:
        """The pause where there is no JavaScript, and each frame is a page."""
        return 1 if self.preferences.fast or self.tip_pending else 2

    @cached_property
    def pairs(self) -> list[felt.Pair]:
        standing = self.round.standing_after if self.over else self.round.standing_before
        return felt.pairs(self.frame.board, standing, self.names, scored=self.over)

    @cached_property
    def moments(self) -> tuple[Moment, ...]:
        return moments(self.frame, self.round.standing_before, self.names)

    @cached_property
    def offers_rest(self) -> bool:
        alone = self.phase is Phase.PLAY and not self.company
        return alone and is_settled(self.frame.board, self.frame.hand)

    @property
    def up_to_date(self) -> bool:
        """Whether this frame is where a shared table rests until something happens."""
        made = self.company and self.company.moves_made
        return self.moves_shown == made and not self.frame.passing

    @property
    def offers_takeover(self) -> bool:
        company = self.company
        return bool(company and company.overdue and self.up_to_date and self.frame.waits)

    @property
    def offers_return(self) -> bool:
        return self.frame.away and not self.over

    @property
    def faces(self) -> tuple[Face, ...]:
        return self.company.faces if self.company else COMPUTERS_FACES

    @property
    def plays_itself(self) -> bool:
        """Whether the browser is to play the only legal card."""
        wanted = self.preferences.lone_cards and self.phase is Phase.PLAY and not self.question
        return wanted and len(self.frame.board.legal_cards(self.frame.hand)) == 1

    @property
    def tip(self) -> Move | None:
        return self.asked_tip.move if self.asked_tip and self.players_turn else None

    @property
    def tip_pending(self) -> bool:
        return self.asked_tip is not None and self.asked_tip.move is None and self.players_turn

    @property
    def tip_reason(self) -> str:
        return self.asked_tip.reason if self.asked_tip else ""

    @property
    def tip_advice(self) -> str:
        return "" if self.tip is None else words.advice(self.tip)

    @cached_property
    def prompt(self) -> str:
        if self.tip_pending:
            return "Tippet er på vej …"
        if self.over:
            return ""
        among_people = self.company and words.waiting_for(self.frame, self.names, self.company)
        return among_people or words.prompt(self.frame, self.names)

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
        said = [self.note, words.news(self.frame, self.names)]
        if self.over:
            scores = ", ".join(f"{pair.name} har {pair.score} point" for pair in self.pairs)
            said.append(f"{self.headline.rstrip('!')}. {scores}.")
        elif self.tip is not None:
            said.append(f"Tip: {self.tip_advice} {self.tip_reason}")
        elif self.frame.held_trick or self.frame.dealing:
            said += [self.prompt, *(moment.text for moment in self.moments)]
        else:
            said += [moment.text for moment in self.moments]
            said.append(self.prompt if self.players_turn else "")
        said.append("Du kan vælge Spil resten." if self.offers_rest else "")
        said.append(f"{self.prompt} Du kan lade computeren spille." if self.offers_takeover else "")
        said.append(self.prompt if self.offers_return and not self.frame.fresh else "")
        return " ".join(filter(None, said))

    @property
    def sound(self) -> str:
        """The name of this frame's sound in `static/js/table/sound.js`, if it has one."""
        frame = self.frame
        if self.phase is Phase.MATCH_OVER:
            return {Status.WON: "won", Status.LOST: "lost"}.get(self.match.status, "")
        if not frame.fresh:
            return ""
        if self.moments and self.moments[0].mood is not Mood.PLAIN:
            return self.moments[0].mood
        if frame.board.played:
            return "trump" if self.moments else "card"
        return "deal" if frame.dealing else "bid"
