"""Holds the endgame solver to a plain search over the rules, and the forecasts to the solver."""

from functools import cache

import numpy as np
import pytest

from game.ai.facts import TurnFacts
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


def ending_by(way, state, view):
    """A search that has the true layout alone, and one way to end it."""

    class OneWay(Simulation):
        def _shares(self):
            return np.eye(rollouts.WAYS_TO_END)[way]

        def layouts(self, batches):
            return true_layout(state, view)

    return OneWay(view)


def test_the_solver_finds_what_best_play_leads_to(monkeypatch):
    monkeypatch.setattr("game.ai.search.encoding.POINT_IN_WINS", 0)
    decisive = 0
    for state, view in turns(24, "endgames"):
        if not 37 <= len(view.board.played) < 48:
            continue
        chances, simulation = set(), ending_by(rollouts.SOLVED, state, view)
        for card in state.legal_moves():
            expected = best_play(state.after(card), view)
            assert simulation.results(card, 1)[0, rollouts.WIN] == pytest.approx(expected, abs=1e-6)
            chances.add(expected)
        decisive += len(chances) > 1
    assert decisive > 20


def test_a_forecast_lies_nearer_to_the_solver_than_a_rollout_does():
    misses = {4: [], rollouts.PLAYED: []}
    for state, view in turns(300, "forecasts", moves=40):
        if len(view.board.played) == 35:  # the last card before the last four tricks
            found = {}
            for way in (rollouts.SOLVED, *misses):
                simulation = ending_by(way, state, view)
                found[way] = simulation.root.points(simulation.results(state.legal_moves()[0], 1))
            for way, each in misses.items():
                each.append((found[way] - found[rollouts.SOLVED]) ** 2)
    assert np.mean(misses[4]) < 0.7 * np.mean(misses[rollouts.PLAYED])


def test_a_forecast_keeps_what_is_already_settled():
    settled = 0
    for state, view in turns(100, "settled", moves=36):
        board = view.board
        if len(board.played) != 31:
            continue
        outcome = ending_by(5, state, view).outcome(state.legal_moves()[0], 1)
        for seat, bid in enumerate(board.bids):
            if bid == 0 and board.won[seat]:
                assert outcome.nil_chances[seat] == 0
        need = TurnFacts(view).need
        if not 0 < need <= len(view.hand):
            assert outcome.contract_chance == pytest.approx(float(need <= 0))
            settled += 1
    assert settled > 20
