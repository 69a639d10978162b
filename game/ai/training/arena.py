"""Duplicate matches between two players: each set of deals is played from both sides."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from math import sqrt
from random import Random
from statistics import mean, stdev

from game.ai.match_odds import win_chance
from game.ai.training.contestants import Contestant, Team
from game.ai.view import View
from game.rules import dealing, playout
from game.rules.board import Board
from game.rules.moves import Move
from game.rules.round import RoundState
from game.rules.scoring import Standing
from game.rules.seats import PAIRS, SEATS

MOST_ROUNDS = 60  # then the higher score wins: two poor players may never reach the target
_Z = 1.96


@dataclass
class Result:
    """Two matches on the same deals, seen from the first team."""

    wins: float = 0
    lead: int = 0
    rounds: int = 0
    counts: tuple[Counter[str], Counter[str]] = field(
        default_factory=lambda: (Counter(), Counter())
    )

    def add(self, standing: Standing, board: Board, side: int) -> None:
        """A finished round, with the first team as pair `side`."""
        self.rounds += 1
        for pair, score in enumerate(standing.score(board)):
            self.lead += score.points if pair == side else -score.points
            self.counts[(pair + side) % 2].update(
                made=int(score.made),
                bags=score.new_bags,
                nils=len(score.nils),
                held=sum(score.nils),
            )


def play_match(
    players: Sequence[Contestant], deals: str, target: int
) -> Iterator[tuple[Standing, Board]]:
    """Each finished round, with the standing that it began from."""
    choose = partial(_move, players, Random(f"{deals}:moves"), target)
    return islice(playout.play_match(deals, target, choose), MOST_ROUNDS)


def _move(
    players: Sequence[Contestant], rng: Random, target: int, standing: Standing, state: RoundState
) -> Move:
    view = View.of(state, standing, target, rng.getrandbits(31))
    return players[view.seat].move(view)


def _seated(teams: tuple[Team, Team], side: int) -> list[Contestant]:
    return [teams[(seat + side) % 2][seat // 2] for seat in SEATS]


def play_both_sides(teams: tuple[Team, Team], target: int, deals: str) -> Result:
    result = Result()
    for side in PAIRS:
        before = result.lead
        for standing, board in play_match(_seated(teams, side), deals, target):
            result.add(standing, board, side)
        result.wins += (result.lead > before) + (result.lead == before) / 2
    return result


def play_paired(teams: tuple[Team, Team], target: int, deals: str) -> Result:
    """One match, with each round played again from the other side at the same score.

    The wins are an estimate: the sum of what the first team added to the chance of the match,
    beside what the second made of the same cards. The scores never drift apart, so less is luck.
    """
    result, rng = Result(wins=1), Random(f"{deals}:moves")
    for number, (standing, board) in enumerate(play_match(_seated(teams, 0), deals, target), 1):
        dealt = RoundState.restore(dealing.deal(deals, number), board.dealer)
        swapped = playout.play_out(dealt, partial(_move, _seated(teams, 1), rng, target, standing))
        for side, played in enumerate((board, swapped.board)):
            result.add(standing, played, side)
            result.wins += (-1) ** side * win_chance(standing.after(played), target)
    return result


def win_interval(results: Sequence[Result]) -> tuple[float, float, float]:
    """The share of wins with its 95% Wilson interval.

    Two matches on the same deals are not independent, so the number of matches is replaced by
    the number of independent ones that would vary as much.
    """
    shares = [result.wins / 2 for result in results]
    share, spread = min(max(mean(shares), 0), 1), stdev(shares) ** 2 / len(shares)
    matches = share * (1 - share) / spread if spread and 0 < share < 1 else len(shares)
    centre = (share + _Z**2 / (2 * matches)) / (1 + _Z**2 / matches)
    margin = (
        _Z * sqrt(share * (1 - share) / matches + (_Z / (2 * matches)) ** 2) / (1 + _Z**2 / matches)
    )
    return share, max(0.0, centre - margin), min(1.0, centre + margin)


def lead_a_round(results: Sequence[Result]) -> tuple[float, float]:
    """The first team's lead in points a round, and its 95% margin."""
    rounds = mean(result.rounds for result in results)
    lead = mean(result.lead for result in results) / rounds
    misses = [result.lead - lead * result.rounds for result in results]
    return lead, _Z * stdev(misses) / sqrt(len(results)) / rounds
