"""Measures the players' speed in CPU time on one core."""

from dataclasses import dataclass, field
from functools import partial
from time import thread_time

from game.ai.players import choose
from game.ai.search.kernels.table import FIRST_CARD, LANES
from game.ai.search.simulation import Simulation
from game.ai.view import Level, View
from game.rules.dealing import deal
from game.rules.playout import positions
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing

BATCHES = 500


@dataclass
class Timings:
    """Milliseconds for each move that offered a choice, without its reason."""

    bids: list[float] = field(default_factory=list)
    cards: list[float] = field(default_factory=list)


def _views(seed: str, number: int) -> list[View]:
    """Every turn of a round that Mellem plays."""
    view_of = partial(View.of, standing=Standing(), target=LONG_TARGET, seed=number)
    dealt = RoundState.restore(deal(seed, number), number % 4)
    *turns, _ = positions(dealt, lambda state: choose(Level.MEDIUM, view_of(state)))
    return [view_of(state) for state in turns]


def rounds_a_second(seed: str, rounds: int) -> float:
    """Whole rounds of 52 cards that the search plays out and scores, from the opening lead."""
    seconds = 0.0
    for number in range(rounds):
        view = _views(seed, number)[FIRST_CARD]
        simulation = Simulation(view)
        simulation.layouts(BATCHES)
        began = thread_time()
        simulation.results(view.board.legal_cards(view.hand)[0], BATCHES)
        seconds += thread_time() - began
    return rounds * BATCHES * LANES / seconds


def time_decisions(level: Level, seed: str, rounds: int) -> Timings:
    timings = Timings()
    for view in _views(seed, rounds):  # an untimed round, so that all weights have been read
        choose(level, view)
    for number in range(rounds):
        for view in _views(seed, number):
            began = thread_time()
            choose(level, view)
            spent = 1000 * (thread_time() - began)
            if view.board.bidding:
                timings.bids.append(spent)
            elif len(view.board.legal_cards(view.hand)) > 1:
                timings.cards.append(spent)
    return timings
