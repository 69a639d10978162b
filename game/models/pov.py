"""A point of view: a round, and the seat that looks at it or acts in it."""

from dataclasses import dataclass
from uuid import UUID

from game.models.match import Match
from game.models.round import Round
from game.models.status import Status
from game.models.taken_seat import TakenSeat
from game.rules.board import Board
from game.rules.cards import Hand
from game.rules.names import AMONG_COMPUTERS, COMPUTERS_FACES, Face, Names, faces_among_people
from game.rules.scoring import PairScore, Standing
from game.rules.seats import VIEWER


@dataclass(frozen=True)
class Pov:
    """A match from one seat's point of view.

    `round` has the seats' stored numbers. All else is turned, so that `seat` is VIEWER and its
    pair comes first.
    """

    round: Round
    seat: int
    taken_id: int | None = None  # the viewer's `TakenSeat`, as a seat can change hands

    @classmethod
    def of_player(cls, round: Round, player_id: UUID) -> "Pov | None":
        """The player's point of view, or None unless they have a seat and may look from it."""
        own = round.match.seat_of(player_id)
        if own is None or round.match.in_the_lobby:
            return None
        may_look = own.viewable or (round.state.board.over and not own.has_left)
        return cls(round, own.number, own.pk) if may_look else None

    @classmethod
    def of_host(cls, round: Round) -> "Pov":
        return cls(round, round.match.host.number)

    def at(self, round: Round) -> "Pov":
        return Pov(round, self.seat, self.taken_id)

    @property
    def match(self) -> Match:
        return self.round.match

    @property
    def names(self) -> Names:
        if self._has_the_usual_names:
            return AMONG_COMPUTERS
        return Names.among_people(self.seat, self._nicknames)

    @property
    def faces(self) -> tuple[Face, ...]:
        if self._has_the_usual_names:
            return COMPUTERS_FACES
        return faces_among_people(self.seat, self._nicknames)

    @property
    def _has_the_usual_names(self) -> bool:
        """Whether the seats are named as at a table with only computers."""
        # In a practice from a guest's seat, the computers keep the shared table's names.
        origin = self.match.practice_of if self.seat != VIEWER else None
        return not (origin.match if origin else self.match).traits.shared

    @property
    def _nicknames(self) -> dict[int, str]:
        seats = self.match.seats
        return {each.number: each.name for each in seats if each.sat_in(self.round.number)}

    @property
    def taken(self) -> TakenSeat:
        """The viewer's own seat. A computer's point of view has none."""
        held = (each for each in self.match.seats if each.number == self.seat)
        return next(each for each in held if self.taken_id in (None, each.pk))

    @property
    def player_id(self) -> UUID:
        return self.taken.player_id

    @property
    def away(self) -> bool:
        return any(each.away for each in self.match.seats if each.number == self.seat)

    @property
    def in_turn(self) -> bool:
        return self.round.state.board.turn == self.seat

    @property
    def is_blind(self) -> bool:
        """Whether the seat's cards are face down: from the deal, while it may still bid blind."""
        return self.round.may_bid_blind(self.round.state.board, self.seat)

    @property
    def dealt(self) -> Hand:
        """The seat's own thirteen cards, or none while it is blind."""
        return () if self.is_blind else self.round.state.deal[self.seat]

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
        return Status(self.match.status).for_seat(self.seat)
