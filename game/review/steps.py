"""One step of a finished round as it is shown: the four open hands, and what each seat did."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse

from game.ai.facts import TurnFacts
from game.ai.reasons import explain
from game.models import Round
from game.review.coach.verdicts import Verdict, move_name
from game.rules.board import TRICKS
from game.rules.cards import Card, Suit
from game.rules.moves import NIL, Move
from game.rules.scoring import PairScore
from game.rules.seats import OSKAR, PLAYER, SEAT_NAMES, SEATS, pair_of
from game.table.pieces import SUIT_ORDER

OVERVIEW, BIDDING = -1, 0  # the tricks follow, from 1


class HeldCard(NamedTuple):
    card: Card
    mark: str  # "played", "better", "illegal" or nothing


class Play(NamedTuple):
    seat: int
    move: Move
    words: str
    reason: str  # a computer's
    stand_in: bool
    wins: bool


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    bid: int
    won: int
    deals: bool
    suits: list[tuple[int, list[HeldCard]]]


def step_url(round: Round, number: int) -> str:
    place = [round.match_id, round.number]
    if number == OVERVIEW:
        return reverse("review:round", args=place)
    if number == BIDDING:
        return reverse("review:bids", args=place)
    return reverse("review:trick", args=[*place, number])


def step_name(number: int) -> str:
    return {OVERVIEW: "Overblik", BIDDING: "Buddene"}.get(number, f"Stik {number}")


class Step:
    """The hands are as they were before the step, and the tricks are counted after it."""

    def __init__(self, round: Round, number: int, verdicts: list[Verdict]) -> None:
        self.round, self.number = round, number
        self.name, self.url = step_name(number), step_url(round, number)
        self.previous_url = step_url(round, number - 1) if number > OVERVIEW else None
        self.next_url = step_url(round, number + 1) if number < TRICKS else None
        self.verdict = next((each for each in verdicts if each.trick == number), None)
        self._board = board = round.state.board
        self.trick = board.tricks[number - 1] if number > BIDDING else None
        self._places = range(4 * number, 4 * number + 4) if number > OVERVIEW else range(0)

    @property
    def is_overview(self) -> bool:
        return self.number == OVERVIEW

    @property
    def scores(self) -> tuple[PairScore, PairScore]:
        return self.round.standing_before.score(self._board)

    @property
    def first_scores(self) -> tuple[PairScore, PairScore] | None:
        """For a practice round, the arithmetic of the round that it repeats."""
        first = self.round.match.practice_of
        return first.standing_before.score(first.state.board) if first else None

    @cached_property
    def plays(self) -> list[Play]:
        return [self._play(place) for place in self._places]

    @cached_property
    def seats(self) -> list[Seat]:
        board = self._board
        won = (
            board.won if self.is_overview else self.round.state.rewound(self._places.stop).board.won
        )
        return [
            Seat(
                seat,
                SEAT_NAMES[seat],
                board.bids[seat] or NIL,
                won[seat],
                seat == board.dealer,
                self._suits(seat),
            )
            for seat in SEATS
        ]

    @property
    def result(self) -> str:
        if self.trick is None:
            return ""
        return f"{SEAT_NAMES[self.trick.winner]} tog stikket med {self.trick.best.danish}."

    @property
    def needs(self) -> str:
        """What the contracts lacked when the player was to move."""
        if self.trick is None:
            ours, theirs = (pair.contract for pair in self.scores)
            return f"I bød {ours} stik i alt, og modstanderne bød {theirs}."
        now = self._own_turn
        if now.lacks_tricks and now.can_set:
            return f"I manglede {now.need} stik, modstanderne {now.their_need}."
        ours_needed = _need(now, PLAYER, now.need, "I", "jeres")
        their_needed = _need(now, OSKAR, now.their_need, "modstanderne", "modstandernes")
        return f"{ours_needed[0].upper()}{ours_needed[1:]}, og {their_needed}."

    @property
    def forced(self) -> bool:
        return self.trick is not None and len(self._own_turn.legal) == 1

    @cached_property
    def _own_turn(self) -> TurnFacts:
        place = next(place for place in self._places if self._board.movers[place] == PLAYER)
        return TurnFacts(self.round.view(self.round.state.rewound(place)))

    def _suits(self, seat: int) -> list[tuple[int, list[HeldCard]]]:
        hand = self.round.state.rewound(self._places.start).hand(seat)
        return [
            (int(suit), [HeldCard(c, self._mark(seat, c)) for c in hand if c.suit is suit])
            for suit in SUIT_ORDER
        ]

    def _mark(self, seat: int, card: Card) -> str:
        if self.trick is None:
            return ""
        if card in self.trick.cards:
            return "played"
        if self.verdict and self.verdict.is_mistake and card == self.verdict.other:
            return "better"
        return "illegal" if seat == PLAYER and card not in self._own_turn.legal else ""

    def _play(self, place: int) -> Play:
        seat, move = self._board.movers[place], self._board.moves[place]
        view = self.round.view(self.round.state.rewound(place))
        return Play(
            seat,
            move,
            f"{SEAT_NAMES[seat]} {self._deed(move)}",
            "" if seat == PLAYER else explain(view, move),
            stand_in=place in self.round.stand_in_places,
            wins=self.trick is not None and self.trick.winner == seat,
        )

    def _deed(self, move: Move) -> str:
        if self.trick is None or not isinstance(move, Card):
            return f"bød {move_name(move)}"
        if move == self.trick.cards[0]:
            return f"spillede {move.danish} ud"
        if move.suit is self.trick.led:
            return f"spillede {move.danish}"
        return f"{'trumfede med' if move.suit is Suit.SPADES else 'kastede'} {move.danish}"


def _need(now: TurnFacts, seat: int, need: int, who: str, whose: str) -> str:
    if not any(now.bids[pair_of(seat) :: 2]):
        return f"{who} havde to nulbud"
    if need > now.tricks_left:
        return f"{whose} kontrakt var tabt"
    return f"{who} manglede {need} stik" if need > 0 else f"{whose} kontrakt var hjemme"
