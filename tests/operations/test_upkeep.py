"""The nightly backup and clean-up. tests/stack has them in real servers."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from game.models import Player
from spades_site.operations import chores, upkeep
from spades_site.operations.backups import BackupError, files
from spades_site.operations.models import Chore
from spades_site.privacy import retention
from tests.friends.test_circles import circle_of

pytestmark = pytest.mark.django_db(transaction=True)
STARTED = datetime(2027, 1, 10, 11, tzinfo=UTC)  # noon in Copenhagen
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@pytest.fixture
def look(settings, tmp_path, time_machine):
    """A web process's look at what is due, so long after the server's start."""
    settings.DATA_DIR = tmp_path

    def at(after=timedelta(), started_at=STARTED):
        time_machine.move_to(STARTED + after, tick=False)
        upkeep.do_what_is_due(started_at)
        return sorted(path.name[7:18] for path in files.own_folder().glob("*"))

    time_machine.move_to(STARTED, tick=False)
    return at


def breaks(monkeypatch, module, name, error):
    tries = []

    def fail(*_):
        tries.append(timezone.now())
        raise error

    monkeypatch.setattr(module, name, fail)
    return tries


def idle_player():
    return Player.objects.create(created_at=timezone.now() - retention.PLAYERS - DAY)


def test_both_are_done_at_a_start_and_then_once_a_night(look):
    idle_player()
    assert look() == look(15 * HOUR) == look(15 * HOUR, STARTED + HOUR) == ["20270110T11"]
    assert not Player.objects.exists()
    idle_player()
    assert look(16 * HOUR) == look(39 * HOUR) == ["20270110T11", "20270111T03"]
    assert not Player.objects.exists()


def test_of_several_processes_one_does_the_work(look, caplog):
    def in_a_process(_):
        upkeep.do_what_is_due(STARTED)
        connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(in_a_process, range(4)))
    assert sorted(message.partition(":")[0] for message in caplog.messages) == [
        "Daily backup",
        "Daily clean_up",
    ]


def test_a_wrong_clock_puts_nothing_off(look):
    look(300 * DAY)
    assert look(DAY) == ["20270111T11", "20271106T11"]


def test_a_restore_undoes_a_clean_up_under_a_wrong_clock(look, time_machine):
    player = Player.objects.create()
    look(999 * DAY)
    assert not Player.objects.exists()
    time_machine.move_to(STARTED)
    (backup,) = files.own_folder().iterdir()
    call_command("restore", backup, yes=True)
    assert Player.objects.get() == player


def test_a_failed_backup_is_told_and_retried_and_stops_no_clean_up(look, monkeypatch, admin_client):
    tries = breaks(monkeypatch, files.engine(), "dump", BackupError("the disk <is> gone"))
    idle_player()
    assert look() == look(HOUR / 2) == []
    assert not Player.objects.exists()
    look(1.1 * HOUR)
    look(1.2 * HOUR, STARTED + 1.2 * HOUR)
    assert tries == [STARTED, STARTED + 1.1 * HOUR, STARTED + 1.2 * HOUR]

    assert admin_client.get("/healthz").json()["status"] == "ok"
    page = admin_client.get(reverse("admin:operations_overview_changelist")).text
    for words in ("ingen endnu", "the disk &lt;is&gt; gone", "10. januar kl. 12.00"):
        assert words in page

    look(49 * HOUR)
    answer = admin_client.get("/healthz")
    health = [answer.json()[part] for part in ("status", "backup", "clean_up")]
    assert (answer.status_code, health) == (200, ["degraded", "late", "ok"])
    monkeypatch.undo()
    look(51 * HOUR)
    assert admin_client.get("/healthz").json()["status"] == "ok"


def test_a_failed_clean_up_stops_no_backup(look, monkeypatch, client, caplog):
    breaks(monkeypatch, retention, "delete", KeyError("x"))
    look()
    assert len(look(3 * DAY)) == 2
    assert client.get("/healthz").json()["clean_up"] == "late"
    assert "Daily clean_up failed: KeyError: 'x'" in caplog.messages


def test_no_copy_outlives_its_time_but_the_last_good_one(look, monkeypatch):
    look()
    look(DAY)
    (files.own_folder() / "spades-20270111T120000Z.x.partial").touch()
    breaks(monkeypatch, files.engine(), "dump", BackupError())
    assert look(14 * DAY - HOUR) == ["20270110T11", "20270111T11"]
    assert look(14 * DAY + HOUR) == look(99 * DAY) == ["20270111T11"]
    monkeypatch.undo()
    assert look(100 * DAY) == ["20270420T11"]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="only a file is set aside")
def test_a_damaged_database_goes_as_a_backup_does(look):
    database = files.engine().database()
    (damaged := database.with_name(f"{database.name}.damaged-20270110T110000.000000Z")).touch()
    look(13 * DAY)
    assert damaged.exists()
    look(15 * DAY)
    assert not damaged.exists()


@pytest.mark.skipif(connection.vendor != "sqlite", reason="a dump holds only the live rows")
def test_a_later_backup_has_no_trace_of_a_deleted_player(look):
    *_, (founder,) = circle_of("Annabella")
    founder.delete_data()
    look()
    (backup,) = files.own_folder().iterdir()
    assert b"Annabella" not in backup.read_bytes()


def test_a_machine_keeps_no_old_backup_while_another_makes_new_ones(look):
    look()
    Chore.objects.update(host="another", done_at=STARTED + 15 * DAY)
    assert look(15 * DAY) == []


def test_a_backup_does_not_fill_the_disk(look, monkeypatch):
    look()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    assert len(look(DAY)) == 1
    assert "would fill the disk" in Chore.objects.get(pk=chores.BACKUP).failure


def test_an_owner_can_say_that_backups_are_made_elsewhere(look, settings, admin_client):
    assert "op til 14 dage. Den nyeste kopi" in admin_client.get("/privatliv/").text
    settings.EXTERNAL_BACKUP_DAYS = 30
    idle_player()
    assert look() == look(5 * DAY) == []
    assert not Player.objects.exists()
    health = admin_client.get("/healthz").json()
    assert (health["status"], health["backup"]) == ("ok", "elsewhere")
    assert "op til 30 dage" in admin_client.get("/privatliv/").text
    assert "et andet sted" in admin_client.get(reverse("admin:operations_overview_changelist")).text
