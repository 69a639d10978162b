from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from game.friends.models import Member
from game.models import Match, Player, Round
from game.services import play, players
from game.services.matches import start_practice
from spades_site.privacy import retention
from spades_site.privacy.models import TransferCode
from tests.friends.people import Person, started, until_turn_of
from tests.friends.test_circles import circle_of
from tests.support import matches
from tests.support.matches import own

pytestmark = pytest.mark.django_db
DAY = timedelta(days=1)


def clean_up(*options):
    return call_command("clean_up", *options, stdout=(told := StringIO())) or told.getvalue()


def player_who_left(ago, *, finished_a_round=True):
    round = matches.opening(target=500)
    play.make_move(own(round), 3, 0)
    if finished_a_round:
        play.next_round(own(matches.play_round(round)), round.match.version)
    Match.objects.filter(pk=round.match.pk).update(moved_at=timezone.now() - ago)
    round.match.taken_seats.update(taken_at=timezone.now() - ago)
    Player.objects.filter(pk=round.match.host.player_id).update(
        created_at=timezone.now() - 999 * DAY
    )
    return round.match.host.player_id


def remaining():
    return set(Player.objects.values_list("pk", flat=True))


def test_players_go_when_their_time_is_up(monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 1)
    kept = {
        player_who_left(retention.PLAYERS - DAY),
        player_who_left(retention.PASSERS_BY - DAY, finished_a_round=False),
    }
    player_who_left(retention.PLAYERS + DAY)
    player_who_left(retention.PLAYERS + DAY)
    player_who_left(retention.PASSERS_BY + DAY, finished_a_round=False)
    assert clean_up().startswith("Deleted: idle players 2, passers-by 1, practice rounds 0")
    assert remaining() == kept == set(Round.objects.values_list("match__players", flat=True))


def test_one_recent_move_keeps_the_old_matches_and_the_old_cookie():
    old, active = player_who_left(retention.PLAYERS + DAY), player_who_left(DAY)
    players.merge(old, active)
    clean_up()
    assert (remaining(), Match.objects.count()) == ({old, active}, 2)


def test_an_old_practice_round_goes_and_its_match_stays():
    player_who_left(DAY)
    practice = start_practice(own(Round.objects.get(number=1))).match
    long_ago = timezone.now() - retention.PRACTICE_ROUNDS - DAY
    Match.objects.filter(pk=practice.pk).update(moved_at=long_ago)
    clean_up()
    assert Match.objects.get().kind == Match.Kind.ORDINARY


def test_expired_codes_and_sessions_go():
    for number, ends in enumerate([timezone.now() - DAY, timezone.now() + DAY]):
        TransferCode.objects.create(player=Player.objects.create(), digest=number, expires_at=ends)
        Session.objects.create(session_key=number, expire_date=ends)
    clean_up()
    assert (TransferCode.objects.get().digest, Session.objects.get().pk) == ("1", "1")


def test_a_dry_run_only_counts():
    gone = player_who_left(retention.PLAYERS + DAY)
    assert clean_up("--dry-run").startswith("Would delete: idle players 1")
    assert remaining() == {gone}


def test_a_dry_run_counts_what_a_real_one_deletes():
    player_who_left(retention.PLAYERS + DAY, finished_a_round=False)
    player_who_left(retention.PLAYERS + DAY)
    practice = start_practice(own(Round.objects.get(number=1, match__round_number=2))).match
    Match.objects.filter(pk=practice.pk).update(moved_at=timezone.now() - 999 * DAY)
    assert clean_up("--dry-run").replace("Would delete", "Deleted") == clean_up()


def test_the_computers_move_for_one_idle_player_does_not_keep_the_other(time_machine):
    for _ in range(3):
        people = started("Anna", "Bo")
        until_turn_of(people[0], people)
    time_machine.move_to(timezone.now() + retention.PLAYERS + DAY)
    assert clean_up().startswith("Deleted: idle players 6, passers-by 0")
    assert remaining() == set()


def test_one_who_came_back_meanwhile_is_not_reported_as_deleted(monkeypatch):
    back = player_who_left(retention.PLAYERS + DAY)
    forget = players.forget

    def after_a_visit(player_id, **options):
        Person("Anna", back).get("/statistik/")
        return forget(player_id, **options)

    monkeypatch.setattr(players, "forget", after_a_visit)
    assert clean_up().startswith("Deleted: idle players 0")
    assert remaining() == {back}


@pytest.mark.parametrize("page", ["the circle", "/regler/", "/"])
def test_nobody_who_visits_is_deleted(time_machine, page):
    circle, _, (founder, absent) = circle_of("Anna", "Bo")
    for _ in range(4):
        time_machine.move_to(timezone.now() + 30 * DAY)
        founder.get(circle if page == "the circle" else page)
        clean_up()
    assert [member.player_id for member in Member.objects.all()] == [founder.id]
    assert absent.id not in remaining()


def test_an_act_in_a_tab_that_stays_open_is_a_visit_and_its_polls_are_not(time_machine, jobs):
    anna, bo = started("Anna", "Bo")
    time_machine.move_to(timezone.now() + retention.PASSERS_BY + DAY)
    anna.post("hilsen", phrase="hej")
    bo.look()
    clean_up()
    assert remaining() & {anna.id, bo.id} == {anna.id}
