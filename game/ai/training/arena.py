"""Duplicate matches between two players: each set of deals is played from both sides."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from math import sqrt
from random import Random
from statistics import mean, stdev

from game.ai.training.contestants import Contestant, Team
from game.ai.view import View
from game.rules import playout
from game.rules.board import Board
from game.rules.moves import BLIND_NIL, Move
from game.rules.round import RoundState
from game.rules.rule_set import STANDARD, RuleSet
from game.rules.scoring import Standing
from game.rules.seats import PAIRS, SEATS, left_of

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


def play_match(
    players: Sequence[Contestant],
    deals: str,
    target: int,
    *,
    as_people: bool = False,
    rules: RuleSet = STANDARD,
) -> Iterator[tuple[Standing, Board]]:
    """Each finished round, with the standing that it began from.

    With `as_people`, every player is told that its opponents are people.
    """
    rng = Random(f"{deals}:moves")

    def choose(standing: Standing, state: RoundState) -> Move:
        view = View.of(state, standing, target, rng.getrandbits(31))
        if as_people:
            view = replace(view, people=frozenset({left_of(view.seat), left_of(view.seat, 3)}))
        player = players[view.seat]
        blind = view.may_bid_blind and player.bids_blind(view.before_looking())
        return BLIND_NIL if blind else player.move(view)

    return islice(playout.play_match(deals, target, choose, rules), MOST_ROUNDS)


def play_both_sides(
    teams: tuple[Team, Team],
    target: int,
    deals: str,
    *,
    as_people: bool = False,
    rules: RuleSet = STANDARD,
) -> Result:
    result = Result()
    for side in PAIRS:
        players = [teams[(seat + side) % 2][seat // 2] for seat in SEATS]
        lead = 0
        for standing, board in play_match(players, deals, target, as_people=as_people, rules=rules):
            result.rounds += 1
            for pair, score in enumerate(standing.score(board)):
                lead += score.points if pair == side else -score.points
                result.counts[(pair + side) % 2].update(
                    made=int(score.made),
                    bags=score.new_bags,
                    nils=len(score.nils),
                    held=sum(score.nils),
                )
        result.lead += lead
        result.wins += (lead > 0) + (lead == 0) / 2
    return result


def win_interval(results: Sequence[Result]) -> tuple[float, float, float]:
    """The share of wins with its 95% Wilson interval.

    Two matches on the same deals are not independent, so the number of matches is replaced by
    the number of independent ones that would vary as much.
    """
    shares = [result.wins / 2 for result in results]
    share, spread = mean(shares), stdev(shares) ** 2 / len(shares)
    matches = share * (1 - share) / spread if spread else len(shares)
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
