"""Puts known players in the player's seat, and sees whether Spillestyrke tells them apart.

python -m benchmarks.strength [--trials 100] [--seed TEXT] [--keep FILE]
"""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import correlation, fmean
from typing import NamedTuple

from game.ai.facts import TurnFacts
from game.ai.heuristic import medium
from game.ai.heuristic.hand_evaluation import hand_worth
from game.ai.players import choose, warm_up
from game.ai.view import Level, View
from game.rules import playout
from game.rules.moves import Move
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing
from game.rules.seats import VIEWER
from stats.strength.figures import (
    LATEST_ROUNDS,
    LEAST_ROUNDS,
    TOP,
    RoundLoss,
    Strength,
    strength_of,
)
from stats.strength.measuring import measure

BLUNDERER = "blunderer"  # Mellem, but once a round with the card that it ranks last
PLAYERS = (*Level, BLUNDERER)
OTHERS_EFFORT = 0.05  # where the three others are Svær
LEAST_IN_ORDER = 0.95


class Trial(NamedTuple):
    player: str
    others: str
    hands: list[float]  # each round's, in tricks
    rounds: list[RoundLoss]


def play_trial(player: str, others: str, seed: str) -> Trial:
    """Whole matches on deals that no other trial has."""
    matches = (_match(player, others, f"{seed}:{number}") for number in count())
    played = list(islice((each for match in matches for each in match), LATEST_ROUNDS))
    return Trial(player, others, [hand for hand, _ in played], [loss for _, loss in played])


def _match(player: str, others: str, seed: str) -> Iterator[tuple[float, RoundLoss]]:
    rng, turns = Random(seed), list[tuple[View, Move]]()
    blunder_from: int | None = None

    def move_in(standing: Standing, state: RoundState) -> Move:
        nonlocal blunder_from
        view = View.of(state, standing, LONG_TARGET, rng.getrandbits(31), [VIEWER])
        if view.seat != VIEWER:
            return choose(others, view, effort=OTHERS_EFFORT)
        move = choose(Level.MEDIUM if player == BLUNDERER else player, view)
        if player == BLUNDERER and view.board.bidding:
            blunder_from = rng.randrange(1, 11)
        elif blunder_from and len(turns) >= blunder_from:
            ranked = medium.ranked_cards(TurnFacts(view))
            move, blunder_from = (ranked[-1], None) if ranked[1:] else (move, blunder_from)
        turns.append((view, move))
        return move

    for _ in playout.play_match(seed, LONG_TARGET, move_in):
        yield hand_worth(turns[0][0].hand, ()).tricks, measure(turns)
        turns.clear()


def trials_of(seed: str, number: int, kept: Path | None) -> list[Trial]:
    """The others' level takes turns, so that players are compared across it."""
    lines = kept.read_text().splitlines() if kept and kept.exists() else []
    trials = [Trial(*row[:3], [RoundLoss(*e) for e in row[3]]) for row in map(json.loads, lines)]
    wanted = [
        (player, list(Level)[(trial + place) % len(Level)], f"{seed}:{player}:{trial}")
        for trial in range(number)
        for place, player in enumerate(PLAYERS)
    ]
    with ProcessPoolExecutor() as pool:
        for job in [pool.submit(play_trial, *each) for each in wanted[len(trials) :]]:
            trials.append(job.result())
            if kept:
                kept.write_text("".join(json.dumps(each) + "\n" for each in trials))
    return trials[: len(wanted)]


def report(player: str, trials: list[Trial]) -> None:
    long_run = strength_of([each for trial in trials for each in trial.rounds])
    print(f"\n{player}: {long_run.figure}, with bids {long_run.bids.loss:.1f}", end="")
    print(f" and cards {long_run.cards.loss:.1f}")
    for size in (LEAST_ROUNDS, LATEST_ROUNDS):
        spans = [slice(at, at + size) for at in range(0, LATEST_ROUNDS, size)]
        runs = [(trial, span) for trial in trials for span in spans]
        found = [strength_of(trial.rounds[span]) for trial, span in runs]
        covered = [sum(part) for part in zip(*(_covers(e, long_run) for e in found), strict=True)]
        figures = [-each.total.loss for each in found]  # not rounded, as Svær's is always 100
        by_hand = correlation(figures, [sum(trial.hands[span]) for trial, span in runs])
        by_level = correlation(figures, [list(Level).index(trial.others) for trial, _ in runs])
        print(
            f"  {size} rounds: ±{sum(each.total.give_or_take for each in found) / len(found):.1f};"
            f" covers {', '.join(f'{each / len(found):.0%}' for each in covered)}"
            f" (total, bids, cards); r {by_hand:+.2f} with hands, {by_level:+.2f} with level"
        )


def correlations(by_player: dict[str, list[Trial]]) -> tuple[float, float]:
    """Of each trial's figure, less its player's mean, with the hands and the others' level."""
    strays: list[float] = []
    for trials in by_player.values():
        figures = [strength_of(trial.rounds).figure for trial in trials]
        strays += [figure - fmean(figures) for figure in figures]
    every = [trial for trials in by_player.values() for trial in trials]
    hands, levels = [sum(t.hands) for t in every], [list(Level).index(t.others) for t in every]
    return correlation(strays, hands), correlation(strays, levels)


def _covers(shown: Strength, long_run: Strength) -> list[bool]:
    """By the whole numbers that a player reads."""
    points = TOP - shown.figure, shown.bids.points, shown.cards.points
    parts = zip(points, shown[:3], long_run[:3], strict=True)
    return [abs(lost - max(true.loss, 0)) <= own.give_or_take for lost, own, true in parts]


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks Spillestyrke. Status 1 is a miss.")
    parser.add_argument("--trials", type=int, default=100)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--keep", type=Path, help="a file that a stopped run goes on from")
    chosen = parser.parse_args()
    warm_up()
    by_player = defaultdict(list)
    for trial in trials_of(chosen.seed, chosen.trials, chosen.keep):
        by_player[trial.player].append(trial)
    for player in PLAYERS:
        report(player, by_player[player])
    usual = [each.usual for trial in by_player[Level.MEDIUM] for each in trial.rounds]
    print(f"\nAn ordinary round: {sum(usual) / len(usual):.1f}")
    print("All together: r {:+.2f} with hands, {:+.2f} with level".format(*correlations(by_player)))
    figures = ([strength_of(t.rounds).figure for t in by_player[p]] for p in PLAYERS)
    rows = list(zip(*figures, strict=True))
    in_order = sum(easy < middle < hard for easy, middle, hard, _ in rows)
    below = sum(blunderer < middle for _, middle, _, blunderer in rows)
    print(f"Of {len(rows)} trials: in order {in_order}, the blunderer below Mellem {below}")
    return int(min(in_order, below) < LEAST_IN_ORDER * len(rows))


if __name__ == "__main__":
    sys.exit(main())
