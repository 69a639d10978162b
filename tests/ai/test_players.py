import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from game.ai.players import choose, decide
from game.ai.view import Level, View
from tests.ai.positions import turns, with_hidden_cards_exchanged

QUICK = 0.02


@pytest.mark.parametrize("level", Level)
def test_every_move_is_legal_and_has_a_reason(level):
    for state, view in turns(6 if level is Level.HARD else 40):
        decision = decide(level, view, effort=QUICK)
        assert decision.move in state.legal_moves()
        assert decision.reason[0].isupper()
        assert decision.reason.endswith(".")


@pytest.mark.parametrize("level", Level)
def test_exchanging_the_hidden_cards_changes_neither_move_nor_reason(level):
    exchanged = 0
    for state, view in turns(3):
        other = with_hidden_cards_exchanged(state, view)
        exchanged += other.deal != state.deal
        other_view = View.of(other, view.standing, view.target, view.seed)
        assert decide(level, other_view, effort=QUICK) == decide(level, view, effort=QUICK)
    assert exchanged > 130


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_of_neighbouring_cards_the_lowest_is_played(level):
    """As the help says, and as Svær reads a computer's cards."""
    for _, view in turns(6 if level is Level.HARD else 40):
        if not view.board.bidding:
            suit, rank = choose(level, view, effort=QUICK)
            assert (suit, rank - 1) not in view.hand


def test_mellem_ignores_the_seed():
    for state, view in turns(4):
        other = View.of(state, view.standing, view.target, view.seed + 1)
        assert decide(Level.MEDIUM, other) == decide(Level.MEDIUM, view)


def test_threads_do_not_disturb_each_other():
    views = Random(1).sample([view for _, view in turns(2)], 40)

    def think(view):
        return decide(Level.HARD, view, effort=0.05)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(think, views)) == [think(view) for view in views]


def test_even_no_time_to_think_gives_a_legal_move():
    for state, view in turns(1):
        assert decide(Level.HARD, view, think_ms=0.001).move in state.legal_moves()


def test_after_the_warm_up_no_move_waits_for_the_compiler():
    program = """
import gc
from numba.core.dispatcher import Dispatcher
from game.ai import appraisal, players
from tests.ai.positions import turns
def loaded():
    return sum(len(each.signatures) for each in gc.get_objects() if isinstance(each, Dispatcher))
players.warm_up()
before = loaded()
for _, view in turns(1):
    appraisal.appraise(view, effort=0.0)
assert loaded() == before
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[2])


def test_a_web_process_loads_neither_numba_nor_numpy():
    program = """
import sys
from game.ai.search import outcomes
from game.ai import match_odds, players, reasons
from tests.ai.positions import turns
for _, view in turns(1):
    reasons.explain(view, players.decide("easy", view).move)
    match_odds.win_chance(view.standing, view.target)
assert not {"numba", "numpy", "django"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[2])
