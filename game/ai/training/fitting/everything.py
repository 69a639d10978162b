"""Fits every file of weights, in order: each later one is learnt from those before it."""

import json
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from game.ai.heuristic.card_scores import NETWORKS_FILE, Network
from game.ai.heuristic.hand_evaluation import COUNTING_FILE
from game.ai.match_odds import ODDS_FILE
from game.ai.search.weights import read
from game.ai.training.fitting.card_scores import examples, fit_networks
from game.ai.training.fitting.habits import fit_habits
from game.ai.training.fitting.policy import (
    first_schedule,
    fit_policy,
    second_schedule,
    third_schedule,
)
from game.ai.training.fitting.tables import fit_counting, fit_match_odds, play_rounds

# Each with its number of rounds.
SCHEDULES = {first_schedule: 1_500_000, second_schedule: 1_200_000, third_schedule: 12_000_000}
HABIT_ROUNDS, TABLE_ROUNDS = 300_000, 20_000
TRAIT_ROUNDS, FEWEST_ROUNDS = 40_000, 100

Report = Callable[[str, float], None]


def fit_all(folder: Path, seed: int, scale: float, report: Report) -> None:
    """`scale` is the share of the shipped number of rounds."""
    policy = None
    for number, (schedule, rounds) in enumerate(SCHEDULES.items()):
        progress = partial(report, f"policy, schedule {number + 1}")
        policy = fit_policy(schedule, policy, int(rounds * scale), seed + number, progress)
    assert policy is not None
    np.savez_compressed(folder / "policy.npz", policy=policy)
    fit_from_policy(folder, seed, scale, report)


def fit_from_policy(folder: Path, seed: int, scale: float, report: Report) -> None:
    policy = read("policy", folder)
    habits = fit_habits(policy, int(HABIT_ROUNDS * scale), seed, partial(report, "habits"))
    np.savez_compressed(folder / "habits.npz", habits=habits)
    records = play_rounds(policy, TABLE_ROUNDS, seed)
    (folder / COUNTING_FILE.name).write_text(json.dumps(fit_counting(records)) + "\n")
    report("counting", 1.0)
    odds = fit_match_odds(records).astype("<i2")
    (folder / ODDS_FILE.name).write_bytes(zlib.compress(odds.tobytes(), 9))
    report("match odds", 1.0)
    rounds = max(FEWEST_ROUNDS, int(TRAIT_ROUNDS * scale))
    turns = examples(folder, rounds, seed, partial(report, "considerations"))
    write_networks(folder, fit_networks(turns, seed))


def write_networks(folder: Path, networks: dict[str, Network]) -> None:
    text = json.dumps(networks, separators=(",", ":")).replace("]],", "]],\n")
    (folder / NETWORKS_FILE.name).write_text(text + "\n")
