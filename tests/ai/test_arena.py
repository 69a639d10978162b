from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from game.ai.training import arena
from game.ai.training.contestants import parse_team


def test_equal_teams_split_the_matches_on_the_same_deals():
    team = parse_team("medium")
    result = arena.play_both_sides((team, team), 200, "deals")
    assert (result.wins, result.lead) == (1, 0)
    assert result.counts[0] == result.counts[1]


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
    "teams", [["easy"], ["easy", "expert"], ["easy:5", "easy"], ["hard:nan", "easy"]]
)
def test_unknown_teams_are_refused(teams):
    with pytest.raises(CommandError, match="Name two teams"):
        call_command("arena", *teams)
