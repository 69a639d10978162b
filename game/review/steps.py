"""One step of a finished round as it is shown: the four open hands, and what each seat did."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse
from django.utils.text import capfirst

from game.ai.facts import TurnFacts
from game.ai.reasons import Voice, explain, say
from game.ai.view import Level, View
from game.models import Pov, Round
from game.review.coach.verdicts import move_name
from game.review.models import Analysis
from game.review.open_hands import OpenSeat, open_seats
from game.review.queries import computer_at
from game.rules.board import TRICKS
from game.rules.cards import Card, Suit
from game.rules.moves import Move
from game.rules.names import Face, Monogram
from game.rules.scoring import PairScore
from game.rules.seats import VIEWER, pair_of

OVERVIEW, BIDDING = -1, 0  # the tricks follow, from 1
StepUrl = Callable[[Round, int], str]


class Play(NamedTuple):
    seat: int
    face: Face
    move: Move
    words: str
    by_a_computer: bool  # we know only the computers' reasons
    reason: str  # empty while the coach's job is measuring it
    stand_in: bool
    for_a_person: bool  # the seat is a friend's, so a reason is the computer's that stood in
    wins: bool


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
    """One step of a round under review: the overview, the bidding or a trick.

    The hands are as they were before the step, and the tricks are counted after it.

    Seats are turned to the viewer. Only a `View` has their stored numbers.
    """

    def __init__(
        self, pov: Pov, number: int, analysis: Analysis | None = None, url: StepUrl = step_url
    ) -> None:
        round = pov.round
        self.pov, self.number = pov, number
        self.name, self.url = step_name(number), url(round, number)
        self.previous_url = url(round, number - 1) if number > OVERVIEW else None
        self.next_url = url(round, number + 1) if number < TRICKS else None
        self._analysis, verdicts = analysis, analysis.verdicts if analysis else []
        self.verdict = next((each for each in verdicts if each.trick == number), None)
        self._state = round.state.turned(pov.seat)
        self._board = board = self._state.board
        self.trick = board.tricks[number - 1] if number > BIDDING else None
        self._places = range(4 * number, 4 * number + 4) if number > OVERVIEW else range(0)

    @property
    def is_overview(self) -> bool:
        return self.number == OVERVIEW

    @property
    def is_bidding(self) -> bool:
        return self.number == BIDDING

    @property
    def scores(self) -> tuple[PairScore, PairScore]:
        return self.pov.scores

    @property
    def first_scores(self) -> tuple[PairScore, PairScore] | None:
        """For a practice round, the arithmetic of the round that it repeats."""
        first = self.pov.match.practice_of
        return self.pov.at(first).scores if first else None

    @cached_property
    def plays(self) -> list[Play]:
        return [self._play(place) for place in self._places]

    @cached_property
    def seats(self) -> list[OpenSeat]:
        board = self._board
        won = (board if self.is_overview else board.rewound(self._places.stop)).won
        held = self._state.rewound(self._places.start)
        return open_seats(held, board, won, self.pov.names, self._mark, self.pov.faces)

    @property
    def result(self) -> str:
        if self.trick is None:
            return ""
        return f"{self.pov.names[self.trick.winner]} tog stikket med {self.trick.best.danish}."

    @property
    def needs(self) -> str:
        """What the contracts lacked when the player was to move."""
        if self.trick is None:
            ours, theirs = (pair.contract for pair in self.scores)
            return f"I bød {ours} stik i alt, og modstanderne bød {theirs}."
        facts = self._own_turn
        if facts.lacks_tricks and facts.can_set:
            return f"I manglede {facts.need} stik, modstanderne {facts.their_need}."
        ours_needed = _need(facts, facts.seat, facts.need, "I", "jeres")
        their_needed = _need(
            facts, facts.opponents[0], facts.their_need, "modstanderne", "modstandernes"
        )
        return f"{capfirst(ours_needed)}, og {their_needed}."

    @property
    def forced(self) -> bool:
        return self.trick is not None and len(self._own_turn.legal) == 1

    @property
    def bid_blind(self) -> bool:
        return self.is_bidding and VIEWER in self._board.blind

    @property
    def before_the_practice(self) -> bool:
        return self.own_place < self.pov.round.begins_at

    @property
    def played_for_the_player(self) -> bool:
        rest_from = self.pov.round.rest_from
        return self.trick is not None and rest_from is not None and self.own_place >= rest_from

    @property
    def played_by_the_computer(self) -> bool:
        pov = self.pov
        return pov.match.traits.shared and self.own_place not in pov.round.chosen_places

    @property
    def own_place(self) -> int:
        return next(place for place in self._places if self._board.movers[place] == VIEWER)

    @cached_property
    def _own_turn(self) -> TurnFacts:
        return TurnFacts(self._view_at(self.own_place))

    def _view_at(self, place: int) -> View:
        round = self.pov.round
        return round.view(round.state.rewound(place))

    def _mark(self, seat: int, card: Card) -> str:
        if self.trick is None:
            return ""
        if card in self.trick.cards:
            return "played"
        if self.verdict and self.verdict.is_mistake and card == self.verdict.other:
            return "better"
        return "illegal" if seat == VIEWER and card not in self._own_turn.legal else ""

    def _play(self, place: int) -> Play:
        seat, move = self._board.movers[place], self._board.moves[place]
        level = computer_at(self.pov, place)
        return Play(
            seat,
            self.pov.faces[seat],
            move,
            f"{self.pov.names[seat]} {self._in_words(move)}",
            by_a_computer=level is not None,
            reason=self._why(level, place) if level else "",
            stand_in=place in self.pov.round.stand_in_places,
            for_a_person=isinstance(self.pov.faces[seat], Monogram),
            wins=self.trick is not None and self.trick.winner == seat,
        )

    def _why(self, level: Level, place: int) -> str:
        voice, analysis = Voice.of_seat(self._board.movers[place], self.pov.names), self._analysis
        if analysis and (measured := analysis.why(place)):
            return say(measured, voice)
        if analysis and not analysis.finished and level is not Level.EASY:
            return ""
        # Let's needs no search, and an analysis may have been stored without the reasons.
        return explain(self._view_at(place), self._board.moves[place], voice, level)

    def _in_words(self, move: Move) -> str:
        if self.trick is None or not isinstance(move, Card):
            return f"bød {move_name(move)}"
        if move == self.trick.cards[0]:
            return f"spillede {move.danish} ud"
        if move.suit is self.trick.led:
            return f"spillede {move.danish}"
        return f"{'trumfede med' if move.suit is Suit.SPADES else 'kastede'} {move.danish}"


def _need(facts: TurnFacts, seat: int, need: int, who: str, whose: str) -> str:
    if not any(facts.bids[pair_of(seat) :: 2]):
        return f"{who} havde to nulbud"
    if need > facts.tricks_left:
        return f"{whose} kontrakt var tabt"
    return f"{who} manglede {need} stik" if need > 0 else f"{whose} kontrakt var hjemme"
