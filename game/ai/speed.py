"""Measures the players' speed in CPU time on one core."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from time import thread_time

from game.ai.players import decide
from game.ai.search.table import FIRST_CARD, LANES
from game.ai.trials import Trials
from game.ai.view import Level, View
from game.rules.dealing import deal
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing

BATCHES = 500


@dataclass
class Timings:
    """Milliseconds for each decision that offered a choice."""

    bids: list[float] = field(default_factory=list)
    cards: list[float] = field(default_factory=list)


def _views(seed: str, number: int) -> Iterator[View]:
    state = RoundState.restore(deal(seed, number), number % 4)
    while not state.board.over:
        view = View.of(state, Standing(), LONG_TARGET, number)
        yield view
        state = state.after(decide(Level.MEDIUM, view).move)


def rounds_a_second(seed: str, rounds: int) -> float:
    """Whole rounds of 52 cards that the search plays out and scores, from the opening lead."""
    seconds = 0.0
    for number in range(rounds):
        view = list(_views(seed, number))[FIRST_CARD]
        trials = Trials(view)
        trials.layouts(BATCHES)
        began = thread_time()
        trials.facts(view.board.legal_cards(view.hand)[0], BATCHES)
        seconds += thread_time() - began
    return rounds * BATCHES * LANES / seconds


def time_decisions(level: Level, seed: str, rounds: int) -> Timings:
    timings = Timings()
    for number in range(rounds):
        for view in list(_views(seed, number)):
            began = thread_time()
            decide(level, view)
            spent = 1000 * (thread_time() - began)
            if view.board.bidding:
                timings.bids.append(spent)
            elif len(view.board.legal_cards(view.hand)) > 1:
                timings.cards.append(spent)
    return timings
