from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from game.models import Match, Player, Round
from game.services import play, players
from game.services.matches import start_practice
from spades_site.privacy import retention
from spades_site.privacy.models import TransferCode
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
    Player.objects.filter(pk=round.match.player_id).update(created_at=timezone.now() - 999 * DAY)
    return round.match.player_id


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
    assert remaining() == kept == set(Round.objects.values_list("match__player", flat=True))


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
