"""Holds the endgame solver to a plain search over the rules."""

from functools import cache

import numpy as np
import pytest

from game.ai.match_odds import win_chance
from game.ai.search.kernels import rollouts
from game.ai.search.kernels.table import LANES
from game.ai.search.simulation import Simulation
from game.rules.cards import DECK
from tests.ai.positions import turns


def true_layout(state, view):
    """One batch that has the real hidden cards in every lane."""
    layout = np.zeros((1, 3, 4, LANES), np.int16)
    for suit in range(4):
        unplayed = [c for c in reversed(DECK) if c.suit == suit and c not in view.board.played]
        for steps in range(3):
            hand = state.hand((view.seat + 1 + steps) % 4)
            layout[0, steps, suit] = sum(1 << n for n, card in enumerate(unplayed) if card in hand)
    return layout


def best_play(state, view):
    """The chance that the seat in the view wins the match when all play the open cards best."""

    @cache
    def chance(won):
        chance = win_chance(view.standing.after(finished[won]), view.target)
        return 1 - chance if view.seat % 2 else chance

    def search(state, floor=0, ceiling=1):
        if state.board.over:
            finished[won := tuple(state.board.won)] = state.board
            return chance(won)
        theirs = (state.board.turn - view.seat) % 2
        for card in state.legal_moves():
            if floor < ceiling:
                found = search(state.after(card), floor, ceiling)
                floor, ceiling = (
                    (floor, min(ceiling, found)) if theirs else (max(floor, found), ceiling)
                )
        return ceiling if theirs else floor

    finished = {}
    return search(state)


class Solving(Simulation):
    def _shares(self):
        return np.eye(rollouts.WAYS_TO_END)[rollouts.SOLVED]


def solved_chance(simulation, state, card):
    simulation.layouts = lambda batches: true_layout(state, simulation.view)
    return simulation.results(card, 1)[0, rollouts.WIN]


def test_the_solver_finds_what_best_play_leads_to(monkeypatch):
    monkeypatch.setattr("game.ai.search.encoding.POINT_IN_WINS", 0)
    decisive = 0
    for state, view in turns(24, "endgames"):
        if not 37 <= len(view.board.played) < 48:
            continue
        chances, simulation = set(), Solving(view)  # its memory serves every card
        for card in state.legal_moves():
            expected = best_play(state.after(card), view)
            assert solved_chance(simulation, state, card) == pytest.approx(expected, abs=1e-6)
            chances.add(expected)
        decisive += len(chances) > 1
    assert decisive > 20
