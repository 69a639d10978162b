"""Milepæle follow from what is stored, and are told once."""

from uuid import uuid4

import pytest
from django.utils import timezone

from game.learn import course
from game.learn.models import Answer, LessonProgress, Puzzle
from game.models import Player, Round, TakenSeat
from game.rules.scoring import Standing
from game.services import play, players
from stats import milestones
from tests.game.conftest import Seat
from tests.stats.results import add_result, ago, text_of
from tests.support.matches import opening, own, play_match, play_round

IN_A_ROUND = {"nil", "set", "cover", "break"}


def reached(player_id):
    told = milestones.tell(player_id, 0)
    return {key for key, each in zip(milestones.MILESTONES, told, strict=True) if each.reached}


@pytest.mark.parametrize(
    ("result", "keys"),
    [
        ({"margin": -10, "contracts_bid": 5, "contracts_made": 4}, set()),
        ({"level": "easy"}, {"win"}),
        ({"level": "medium"}, {"win", "medium"}),
        ({"level": "hard"}, {"win", "hard"}),
        ({"level": "hard", "helped": True}, {"win"}),
        ({"level": "hard", "kind": "shared"}, {"win", "friends"}),
        ({"kind": "shared", "status": "given_up"}, set()),
        ({"kind": "replay", "day": ago(1), "nils_made": 1}, set()),
        ({"margin": -10, "nils_made": 1}, {"nil"}),
        ({"kind": "shared", "status": "given_up", "nils_made": 1}, set()),
        ({"margin": -10, "contracts_bid": 5, "contracts_made": 5}, {"steady"}),
        ({"status": "given_up", "contracts_bid": 1, "contracts_made": 1}, set()),
    ],
)
def test_what_a_match_reaches(me, result, keys):
    add_result(me, **result)
    add_result(level="hard", nils_made=1)  # somebody else's
    assert reached(me) == keys


def test_what_the_rounds_reach_is_what_their_scores_say(db):
    seen = set()
    while seen != {"set", "cover", "break"}:
        play_match(opening(player_id := uuid4(), target=500))
        expected = set()
        for round in Round.objects.filter(match__players=player_id):
            board = round.state.board
            ours, theirs = Standing().score(board)
            expected |= {"set"} if theirs.contract_points < 0 else set()
            expected |= {"cover"} if board.bids[2] == 0 and ours.nils[-1] else set()
            expected |= {"break"} if False in theirs.nils else set()
        assert reached(player_id) & {"set", "cover", "break"} == expected
        seen |= expected


@pytest.mark.parametrize(
    ("by_people", "counts"), [(range(56), True), (range(4, 56), False), (range(20), False)]
)
def test_among_friends_a_round_counts_only_for_one_who_played_it(db, by_people, counts):
    player_id = uuid4()
    while not reached(player_id) & IN_A_ROUND:
        play_match(opening(player_id := uuid4(), target=500))
    Player.objects.update(milestones="")
    TakenSeat.objects.update(kind="shared")
    Round.objects.update(by_people=" ".join(map(str, by_people)))
    assert bool(reached(player_id) & IN_A_ROUND) == counts


def test_among_friends_a_steady_match_is_one_whose_every_round_the_person_played(db):
    play_match(opening(player_id := uuid4()))
    TakenSeat.objects.update(kind="shared", contracts_bid=3, contracts_made=3)
    whole = " ".join(map(str, range(56)))
    Round.objects.exclude(number=2).update(by_people=whole)
    assert "steady" not in reached(player_id)
    Round.objects.update(by_people=whole)
    assert "steady" in reached(player_id)


def test_a_round_that_fortryd_can_still_change_reaches_nothing(db):
    while own(round := play_round(opening(player_id := uuid4()))).scores[1].made:
        pass
    assert reached(player_id) == set()
    play.next_round(own(round), round.match.version)
    assert "set" in reached(player_id)


def test_lessons_puzzles_and_days_count_from_the_last_one_that_is_needed(me, client):
    player = Player.objects.create(pk=me)
    steps = {
        "Udlært": [
            lambda each=each: LessonProgress.objects.create(
                player=player, lesson=each.slug, finished_at=timezone.now()
            )
            for each in reversed(course.lessons())
        ],
        "Ti opgaver": [
            lambda each=each: Answer.objects.create(player=player, puzzle=each, right=True)
            for each in Puzzle.objects.all()[:10]
        ],
        "En uge i træk": [lambda n=n: add_result(me, -10, ago(n + 30)) for n in range(7)],
    }
    for name, (*earlier, last) in steps.items():
        for step in earlier:
            step()
        assert f"{name}, ikke nået" in text_of(client.get("/statistik/"))
        last()
        assert f"{name}, nået. Ny" in text_of(client.get("/statistik/"))


def test_one_is_told_once_on_the_end_sheet_and_not_again_after_a_merge(db):
    while (last := play_match(opening())).match.status != "won":
        pass
    seat = Seat(last)
    assert "nye milepæle" in seat.html
    assert "milepæl" not in seat.open(seat.address).text.lower()
    players.merge(last.match.host.player_id, add_result(margin=-10).host.player_id)
    text = text_of(seat.client.get("/statistik/"))
    assert "Første sejr, nået. Vind" in text


def test_a_reader_has_none_and_gets_no_row(me, client):
    assert "Milepæle 0 af 12" in text_of(client.get("/statistik/"))
    assert not Player.objects.exists()
