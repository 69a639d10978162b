from datetime import datetime, time, timedelta

import pytest
from django.contrib.auth.models import Permission, User
from django.urls import reverse
from django.utils import timezone

from game import days
from game.models import Match, Player
from spades_site.operations import queries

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
    assert (today.players, today.moves) == (4, 40)
    assert (yesterday.matches, yesterday.mean_wait_ms, earlier.matches) == (1, None, 0)
    assert queries.tables_now() == {"playing": 2, "hard": 2, "with_stand_in": 0}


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
