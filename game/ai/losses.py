"""What a move gives away against the search, for Spillestyrke. Importing this loads Numba.

The search picks its move on one set of layouts, and the gap is measured on another. On the same
ones its pick would be the luckiest of several noisy values, and every other move would look worse.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.ai.facts import TurnFacts
from game.ai.players import choose
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.measured import stakes
from game.ai.search.race import Race, wins_to_points
from game.ai.search.simulation import Simulation
from game.ai.view import Level, View
from game.rules.cards import Card
from game.rules.moves import Move

EFFORT = 0.1  # of Svær's, for the pick
BATCHES = 24  # for the gap
MOST_POINTS = 50  # a move, or one lost nil would outweigh ten rounds


class Loss(NamedTuple):
    """What a move gives away, in points.

    Where the match is at stake, its chance is scaled to be as large as the points are.
    """

    own: float = 0.0
    usual: float = 0.0  # the mean of Let's and Mellem's in the same position
    reason: Reason | None = None  # what the search's move gains on the one made


def loss_of(view: View, move: Move) -> Loss:
    """What the move gives away against the search's pick, which can be a little below 0.

    The same view and move always give the same loss.
    """
    picking, measuring = (replace(view, seed=view.seed ^ salt) for salt in (0x5A5A, 0xA5A5))
    race = Race(picking, EFFORT)
    if len(race.moves) == 1:
        return Loss()
    made = [race.run(), move, choose(Level.EASY, view), choose(Level.MEDIUM, view)]
    if not view.board.bidding:
        facts = TurnFacts(view)
        made = [facts.equals_of(card)[0] for card in made if isinstance(card, Card)]
    if len(set(made)) == 1:
        return Loss()
    simulation = Simulation(measuring)
    results = np.array([simulation.results(each, BATCHES) for each in made])
    points, wins = simulation.root.points_and_wins(results[0] - results)
    gaps = wins.mean(axis=1) * wins_to_points(points, wins)
    _, own, easy, medium = gaps.clip(-MOST_POINTS, MOST_POINTS).tolist()
    if made[0] == made[1]:
        return Loss(0.0, (easy + medium) / 2)
    lines = stakes.by_line(simulation.root, results[0], results[1])
    weightiest = stakes.candidates(lines, view.rules)[0]
    for_the_match = bool(points[1].mean() < own / 3)
    reason = Reason(Kind.GAIN, made[0], move, weightiest.stake, for_the_match)
    return Loss(own, (easy + medium) / 2, reason)
