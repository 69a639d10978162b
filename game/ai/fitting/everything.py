"""Fits every file of weights, in order: each later one is learnt from the quick player."""

import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from game.ai.fitting.habits import fit_habits
from game.ai.fitting.policy import fit_policy
from game.ai.fitting.tables import fit_bidding, fit_match_odds, play_rounds
from game.ai.match_odds import ODDS_FILE
from game.ai.search.weights import read

POLICY_ROUNDS, HABIT_ROUNDS, TABLE_ROUNDS = 1_500_000, 400_000, 20_000

Report = Callable[[str, float], None]


def fit_all(folder: Path, seed: int, scale: float, report: Report) -> None:
    """`scale` is the share of the shipped number of rounds."""
    policy = fit_policy(int(POLICY_ROUNDS * scale), seed, partial(report, "policy"))
    np.savez_compressed(folder / "policy.npz", policy=policy)
    fit_from_policy(folder, seed, scale, report)


def fit_from_policy(folder: Path, seed: int, scale: float, report: Report) -> None:
    policy = read("policy", folder)
    habits = fit_habits(policy, int(HABIT_ROUNDS * scale), seed, partial(report, "habits"))
    np.savez_compressed(folder / "habits.npz", habits=habits)
    records = play_rounds(policy, TABLE_ROUNDS, seed)
    np.savez_compressed(folder / "bidding.npz", bidding=fit_bidding(records))
    report("bidding", 1.0)
    odds = fit_match_odds(records).astype("<i2")
    (folder / ODDS_FILE.name).write_bytes(zlib.compress(odds.tobytes(), 9))
    report("match odds", 1.0)
