"""Fits every file of weights, in order: each later one is learnt from those before it."""

import json
import shutil
import zlib
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

import numpy as np

from game.ai.heuristic.card_scores import NETWORKS_FILE, Network
from game.ai.heuristic.hand_evaluation import COUNTING_FILE
from game.ai.match_odds import ODDS_FILE
from game.ai.search.weights import read
from game.ai.training.fitting.card_scores import examples, fit_networks
from game.ai.training.fitting.forecasts import fit_forecasts
from game.ai.training.fitting.habits import fit_habits
from game.ai.training.fitting.policy import (
    first_schedule,
    fit_policy,
    second_schedule,
    third_schedule,
)
from game.ai.training.fitting.tables import fit_counting, fit_match_odds, play_rounds
from game.ai.weights import FOLDER

# Each with its number of rounds.
SCHEDULES = {first_schedule: 1_500_000, second_schedule: 1_200_000, third_schedule: 12_000_000}
HABIT_ROUNDS, TABLE_ROUNDS = 300_000, 20_000
TRAIT_ROUNDS, FEWEST_ROUNDS = 40_000, 100

Report = Callable[[str, float], None]


def _policy(folder: Path, seed: int, scale: float, report: Report) -> None:
    policy = None
    for number, (schedule, rounds) in enumerate(SCHEDULES.items()):
        progress = partial(report, f"policy, schedule {number + 1}")
        policy = fit_policy(schedule, policy, int(rounds * scale), seed + number, progress)
    assert policy is not None
    np.savez_compressed(folder / "policy.npz", policy=policy)


def _habits(folder: Path, seed: int, scale: float, report: Report) -> None:
    rounds = int(HABIT_ROUNDS * scale)
    habits = fit_habits(read("policy", folder), rounds, seed, partial(report, "habits"))
    np.savez_compressed(folder / "habits.npz", habits=habits)


def _forecasts(folder: Path, seed: int, scale: float, report: Report) -> None:
    forecasts = fit_forecasts(read("policy", folder), scale, seed, partial(report, "forecasts"))
    np.savez_compressed(folder / "forecasts.npz", forecasts=forecasts)


def _tables(folder: Path, seed: int, scale: float, report: Report) -> None:
    records = play_rounds(read("policy", folder), TABLE_ROUNDS, seed)
    (folder / COUNTING_FILE.name).write_text(json.dumps(fit_counting(records)) + "\n")
    report("counting", 1.0)
    odds = fit_match_odds(records).astype("<i2")
    (folder / ODDS_FILE.name).write_bytes(zlib.compress(odds.tobytes(), 9))
    report("match odds", 1.0)


def _considerations(folder: Path, seed: int, scale: float, report: Report) -> None:
    rounds = max(FEWEST_ROUNDS, int(TRAIT_ROUNDS * scale))
    turns = examples(folder, rounds, seed, partial(report, "considerations"))
    write_networks(folder, fit_networks(turns, seed))


PARTS = {
    "policy": _policy,
    "habits": _habits,
    "forecasts": _forecasts,
    "tables": _tables,
    "considerations": _considerations,
}


def fit_all(
    folder: Path, seed: int, scale: float, report: Report, only: Collection[str] = ()
) -> None:
    """Fits the weights into the folder: all the parts, or `only` those named.

    `scale` is the share of the shipped rounds. Parts left out are taken as they ship.
    """
    for shipped in FOLDER.glob("*.npz") if only else ():
        if not (folder / shipped.name).exists():
            shutil.copy(shipped, folder)
    for name, fit in PARTS.items():
        if name in only or not only:
            fit(folder, seed, scale, report)


def write_networks(folder: Path, networks: dict[str, Network]) -> None:
    text = json.dumps(networks, separators=(",", ":")).replace("]],", "]],\n")
    (folder / NETWORKS_FILE.name).write_text(text + "\n")
