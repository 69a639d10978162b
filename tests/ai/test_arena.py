import shutil
import sys
from io import StringIO
from pathlib import Path

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from game.ai.search.weights import read
from game.ai.training import arena
from game.ai.training.contestants import parse_team
from game.ai.weights import FOLDER
from tests.ai.positions import turns

ROOT = Path(__file__).parents[2]


def test_equal_teams_split_the_matches_on_the_same_deals():
    team = parse_team("medium")
    result = arena.play_both_sides((team, team), 200, "deals")
    assert (result.wins, result.lead) == (1, 0)
    assert result.counts[0] == result.counts[1]


def test_an_engine_plays_as_the_level_that_it_runs():
    engine = f"engine:{sys.executable} {ROOT / 'manage.py'} engine --level medium"
    out = StringIO()
    call_command("arena", engine, "medium", matches=4, target=100, stdout=out, stderr=StringIO())
    assert "wins 50.0% of 4 matches" in out.getvalue()
    assert "+0.0 ± 0.0 points" in out.getvalue()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("no-such-program", "No such file"),
        ("cat", "cat answered"),
        ("sed -u 's/.*/{\"bid\": 14}/'", "A player failed"),
    ],
)
def test_an_engine_that_fails_is_named(command, message):
    with pytest.raises(CommandError, match=message):
        call_command("arena", f"engine:{command}", "easy", matches=4)


def test_svaer_can_play_with_the_weights_in_a_folder(tmp_path):
    for name in ("habits", "forecasts"):
        shutil.copy(FOLDER / f"{name}.npz", tmp_path)
    np.savez(tmp_path / "policy.npz", policy=-read("policy"))
    views = [view for _, view in turns(1, moves=8)]
    own, same, other = (
        [parse_team(team)[0].move(view) for view in views]
        for team in ("hard", f"hard@{FOLDER}", f"hard@{tmp_path}")
    )
    assert own == same != other


def test_the_interval_narrows_with_more_matches_and_never_collapses():
    few, many = ([arena.Result(wins=wins) for wins in (2, 1, 2, 1)] * n for n in (5, 500))
    (share, low, high), (_, close_low, close_high) = map(arena.win_interval, (few, many))
    assert low < close_low < share == 0.75 < close_high < high
    assert arena.win_interval([arena.Result(wins=2)] * 10)[1] < 0.8


def test_the_command_shows_progress_and_a_result():
    out, progress = StringIO(), StringIO()
    call_command(
        "arena", "medium+easy", "random", matches=4, target=200, stdout=out, stderr=progress
    )
    assert "medium+easy wins 100.0% of 4 matches (95%: " in out.getvalue()
    assert "4 of 4 matches" in progress.getvalue()


def test_the_command_measures_speed():
    out = StringIO()
    call_command("arena", speed=True, rounds=1, stdout=out)
    assert "whole rounds a second" in out.getvalue()


@pytest.mark.parametrize(
    "teams",
    [
        ["easy"],
        ["easy", "expert"],
        ["easy:5", "easy"],
        ["hard:nan", "easy"],
        ["hard@nowhere", "easy"],
        ["engine:", "easy"],
    ],
)
def test_unknown_teams_are_refused(teams):
    with pytest.raises(CommandError, match="Name two teams"):
        call_command("arena", *teams)
