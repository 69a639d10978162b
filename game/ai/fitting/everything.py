"""Fits every file of weights, in order: each later one is learnt from those before it."""

import json
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from game.ai.counting import COUNTING_FILE
from game.ai.fitting.considerations import fit_considerations, judge_rounds
from game.ai.fitting.habits import fit_habits
from game.ai.fitting.policy import first_course, fit_policy, second_course, third_course
from game.ai.fitting.tables import fit_counting, fit_match_odds, play_rounds
from game.ai.match_odds import ODDS_FILE
from game.ai.medium import VALUES_FILE
from game.ai.search.weights import read

COURSES = {first_course: 1_500_000, second_course: 1_200_000, third_course: 12_000_000}  # rounds
HABIT_ROUNDS, TABLE_ROUNDS = 300_000, 20_000
CONSIDERATION_ROUNDS, FEWEST_ROUNDS = 8000, 100

Report = Callable[[str, float], None]


def fit_all(folder: Path, seed: int, scale: float, report: Report) -> None:
    """`scale` is the share of the shipped number of rounds."""
    policy = None
    for number, (course, rounds) in enumerate(COURSES.items()):
        progress = partial(report, f"policy, course {number + 1}")
        policy = fit_policy(course, policy, int(rounds * scale), seed + number, progress)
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
    rounds = max(FEWEST_ROUNDS, int(CONSIDERATION_ROUNDS * scale))
    turns = judge_rounds(folder, rounds, seed, partial(report, "considerations"))
    values = fit_considerations(turns)
    (folder / VALUES_FILE.name).write_text(json.dumps(values).replace("], ", "],\n") + "\n")
