"""A point of view: a round, and the seat that looks at it or acts in it."""

from dataclasses import dataclass
from uuid import UUID

from game.models.match import Match
from game.models.round import Round
from game.models.status import Status
from game.rules.board import Board
from game.rules.cards import Hand
from game.rules.names import AMONG_COMPUTERS, Names
from game.rules.scoring import PairScore, Standing
from game.rules.seats import pair_of


@dataclass(frozen=True)
class Pov:
    """`round` has the seats' stored numbers. All else is turned, so that `seat` is VIEWER and its
    pair comes first."""

    round: Round
    seat: int

    @classmethod
    def of_player(cls, round: Round, player_id: UUID) -> "Pov | None":
        """None unless the match is that player's own."""
        seat = round.match.people.get(player_id)
        return None if seat is None else cls(round, seat)

    @classmethod
    def of_owner(cls, round: Round) -> "Pov":
        """Of the player whose result, totals and reviews the match stores."""
        return cls(round, round.match.seat)

    def at(self, round: Round) -> "Pov":
        return Pov(round, self.seat)

    @property
    def match(self) -> Match:
        return self.round.match

    @property
    def names(self) -> Names:
        return AMONG_COMPUTERS

    @property
    def in_turn(self) -> bool:
        return self.round.state.board.turn == self.seat

    @property
    def dealt(self) -> Hand:
        """The seat's own thirteen cards."""
        return self.round.state.deal[self.seat]

    @property
    def board(self) -> Board:
        return self.round.state.board.turned(self.seat)

    @property
    def standing_before(self) -> Standing:
        return self.round.standing_before.turned(self.seat)

    @property
    def standing_after(self) -> Standing:
        return self.round.standing_after.turned(self.seat)

    @property
    def scores(self) -> tuple[PairScore, PairScore]:
        """A finished round's arithmetic: ours and theirs."""
        return self.standing_before.score(self.board)

    @property
    def status(self) -> Status:
        status = Status(self.match.status)
        if pair_of(self.seat) == pair_of(self.match.seat):
            return status
        return {Status.WON: Status.LOST, Status.LOST: Status.WON}.get(status, status)
