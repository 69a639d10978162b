from datetime import datetime, time, timedelta

import pytest
from django.contrib.auth.models import Permission, User
from django.urls import reverse
from django.utils import timezone

from game import days
from game.friends.models import Circle
from game.learn.models import Answer, LessonProgress, Puzzle
from game.models import Match, Player
from game.services import players
from spades_site.operations import queries, use
from tests.friends import people
from tests.stats.results import TODAY, add_result, ago

pytestmark = pytest.mark.django_db
ADDRESS = "admin:operations_overview_changelist"


def begin(when, **fields):
    match = Match.objects.create(target=500, begun_at=when, **fields)
    for number in (0, 1):
        match.taken_seats.create(number=number, player=Player.objects.create())


@pytest.fixture
def played():
    midnight = timezone.make_aware(datetime.combine(days.today(), time()))
    begin(midnight, level="hard", hard_moves=30, hard_wait_ms=3000)
    begin(midnight, level="hard", hard_moves=10, hard_wait_ms=5000, stand_in_moves=1)
    begin(midnight - timedelta(seconds=1), level="easy", moved_at=midnight - timedelta(hours=1))


def test_the_days_are_copenhagens(played):
    today, yesterday, earlier, *_ = queries.recent_days()
    assert (today.matches, today.hard, today.mean_wait_ms, today.stand_ins) == (2, 2, 200, 1)
    assert today.moves == 40
    assert (yesterday.matches, yesterday.mean_wait_ms, earlier.matches) == (1, None, 0)
    assert queries.tables_now() == {"playing": 2, "hard": 2, "with_stand_in": 0}


def test_people_are_counted_once_a_day_as_new_or_returning(clock):
    clock("2026-12-23 23:59")
    early, other = (add_result(day=ago(1)).host.player_id for _ in range(2))
    Player.objects.update(created_at=timezone.now())
    clock("2026-12-24 00:01")
    newcomer, second_browser = (
        Player.objects.create(created_at=timezone.now()).pk for _ in range(2)
    )
    for player in (early, early, newcomer):
        add_result(player)
    players.merge(early, second_browser)
    for puzzle in Puzzle.objects.all()[:3]:
        Answer.objects.create(
            player_id=other, puzzle=puzzle, right=True, answered_at=timezone.now()
        )
    LessonProgress.objects.create(player_id=other, lesson="stik", finished_at=timezone.now())
    LessonProgress.objects.create(player_id=newcomer, lesson="stik")
    today, yesterday = use.by_day([TODAY, ago(1)])
    assert (yesterday.new, yesterday.returning, today.new, today.returning) == (2, 0, 1, 2)
    assert today.counted == [(1, 1), (3, 1), (0, 0)]


def test_a_table_counts_once_with_its_people_and_a_circle_when_two_play(clock):
    people.started("Anna", "Bo", "Cai")
    people.gather("Dea", "Eik")
    for days_played in ([TODAY, TODAY], [TODAY, ago(1)]):
        circle = Circle.objects.create(name="Kreds")
        for day in days_played:
            player = add_result(day=day).host.player
            circle.members.create(player=player, name=str(player.pk)[:8], joined_at=timezone.now())
    today, yesterday = use.by_day([TODAY, ago(1)])
    assert (today.counted[2], today.circles, yesterday.circles) == ((1, 3), 1, 0)


def test_the_overview_needs_its_permission(client, played):
    assert client.get(reverse(ADDRESS)).status_code == 302
    user = User.objects.create(username="redaktør", is_staff=True)
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    assert client.get(reverse(ADDRESS)).status_code == 403

    user.user_permissions.add(Permission.objects.get(codename="view_overview"))
    assert reverse(ADDRESS) in client.get(reverse("admin:index")).text
    page = client.get(reverse(ADDRESS)).text
    assert "200 ms" in page
    assert "1 (2,5 %)" in page
