import pytest

from stats.overview import overview_of
from tests.stats.results import TODAY, add_result, ago, bid, deal_day, new_match, text_of
from tests.support.matches import opening, play_match


@pytest.mark.parametrize(
    ("outcomes", "streak"),
    [("", (0, 0)), ("+", (1, 1)), ("-", (0, 0)), ("+++-+", (1, 3)), ("+-++", (2, 2))],
)
def test_wins_in_a_row(me, outcomes, streak):
    for outcome in outcomes:
        add_result(me, int(f"{outcome}50"))
    assert overview_of(me).winning_streak == streak


@pytest.mark.parametrize("deal", [opening, deal_day])
def test_giving_up_cannot_protect_a_winning_streak(me, clock, deal):
    add_result(me)
    add_result(me)
    clock("2026-12-24 13:00")
    new_match(bid(deal(me)))
    overview = overview_of(me)
    assert overview.winning_streak == (0, 2)
    assert (overview.totals.matches, overview.totals.wins) == (3, 2)


def test_walking_away_from_a_daily_match_cannot_protect_it_either(me, client, clock):
    add_result(me)
    clock("2026-12-24 13:00")
    round = bid(deal_day(me))
    clock("2026-12-24 14:00")
    add_result(me)
    assert overview_of(me).winning_streak == (2, 2)

    clock("2026-12-25 13:01")
    assert overview_of(me).winning_streak == (1, 1)
    assert "24. december er ikke spillet færdig" in text_of(client.get("/statistik/"))

    won = play_match(round).match.status == "won"
    assert overview_of(me).winning_streak == ((3, 3) if won else (0, 2))


@pytest.mark.parametrize(
    ("week", "streak"),
    [
        # The last letter is today: won, lost, given up, playing, late (s), or not played.
        ("wlw", (3, 3)),
        ("ww.", (2, 2)),
        ("wwp", (2, 2)),
        ("ww..", (0, 2)),
        ("www.w", (1, 3)),
        ("wwsw", (1, 2)),
        ("wws.", (0, 2)),
        ("wwg", (0, 2)),
        ("wwp.", (2, 2)),
        ("wwpw", (1, 2)),
        ("wwp..", (0, 2)),
    ],
)
def test_days_in_a_row(me, week, streak):
    statuses = {"w": "won", "s": "won", "l": "lost", "g": "given_up", "p": "playing"}
    for days_ago, letter in enumerate(reversed(week)):
        if letter in statuses:
            add_result(me, day=ago(days_ago), status=statuses[letter], late=letter == "s")
    assert overview_of(me).daily_streak == streak


def test_a_replay_does_not_mend_a_day_that_was_given_up(me):
    play_match(new_match(bid(deal_day(me, TODAY))))
    assert overview_of(me).daily_streak == (0, 0)
