"""Measures what knowing a house rule is worth to Svær, and whether the match's chance is true.

python -m benchmarks.house_rules knowing RULES [--count 1000] [--effort 0.05] [--seed house]
python -m benchmarks.house_rules odds RULES [--count 1000] [--seed house]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from game.ai.match_odds import win_chance
from game.ai.players import choose, warm_up
from game.ai.training import arena
from game.ai.training.contestants import Player
from game.ai.view import Level, View
from game.rules.dealing import deal
from game.rules.moves import Move
from game.rules.playout import play_out
from game.rules.round import RoundState
from game.rules.rule_set import STANDARD, RuleSet, named_or_parsed
from game.rules.scoring import LONG_TARGET, SHORT_TARGET, Standing
from game.rules.seats import PAIRS, pair_of

BANDS = (0.5, 0.65, 0.8, 0.95, 1.0)  # of the favourite's chance


def lead_of_the_knowing(rules: RuleSet, effort: float, seed: str) -> float:
    """A round's points, over one deal that is played from both sides at a level score."""
    rng, (_, limit, penalty) = Random(seed), rules.bag
    before = Standing(bags=(rng.randrange(limit or 1), rng.randrange(limit or 1)))
    dealt, view_seed = RoundState.restore(deal(seed, 1), 0, (), rules), rng.getrandbits(31)

    def move(knowing: int, state: RoundState) -> Move:
        view = View.of(state, before, LONG_TARGET, view_seed)
        if pair_of(view.seat) != knowing:
            view = replace(view, board=replace(view.board, rules=STANDARD))
        return choose(Level.HARD, view, effort=effort)

    def lead(knowing: int) -> float:
        after = before.after(play_out(dealt, partial(move, knowing)).board)
        # A bag that is carried over costs its share of the penalty.
        worth = [after.scores[pair] - penalty * after.bags[pair] / (limit or 1) for pair in PAIRS]
        return worth[knowing] - worth[1 - knowing]

    return fmean(map(lead, PAIRS))


def favourites(rules: RuleSet, seed: str) -> list[tuple[float, bool]]:
    """Before each round of Mellem's match but the first: the favourite's chance, and if it won."""
    rounds = list(arena.play_match([Player(Level.MEDIUM)] * 4, seed, SHORT_TARGET, rules=rules))
    us, them = rounds[-1][0].after(rounds[-1][1]).scores
    chances = (win_chance(standing, SHORT_TARGET, rules) for standing, _ in rounds[1:])
    return [(max(chance, 1 - chance), (chance > 0.5) == (us > them)) for chance in chances]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("knowing", "odds"))
    parser.add_argument("rules", type=named_or_parsed, help="as for manage.py arena")
    parser.add_argument("--count", type=int, default=1000, help="deals, or matches")
    parser.add_argument("--effort", type=float, default=0.05, help="share of the shipped budget")
    parser.add_argument("--seed", default="house")
    chosen = parser.parse_args()
    rules, seeds = chosen.rules, [f"{chosen.seed}/{number}" for number in range(chosen.count)]
    warm_up()
    with ProcessPoolExecutor() as pool:
        if chosen.measure == "knowing":
            leads = list(pool.map(partial(lead_of_the_knowing, rules, chosen.effort), seeds))
            margin = 1.96 * stdev(leads) / len(leads) ** 0.5
            print(f"Knowing {rules.text} gives {fmean(leads):+.1f} ± {margin:.1f} points a round")
            return
        found = [each for match in pool.map(partial(favourites, rules), seeds) for each in match]
    for low, high in pairwise(BANDS):
        if band := [each for each in found if low < each[0] <= high]:
            said, won = map(fmean, zip(*band, strict=True))
            print(f"{len(band)} favourites were given {said:.0%}, and won {won:.0%}")


if __name__ == "__main__":
    main()
