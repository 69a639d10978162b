"""Staff preview the days' puzzles, and swap coming ones."""

from datetime import date

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from game.learn import schedule
from game.learn.bank.puzzles import Use
from game.learn.models import PuzzleDay
from tests.learn.conftest import cards_in
from tests.support.editing import make_editor, restore_editors_group

LIST, TOMORROW = "/admin/learn/puzzleday/", date(2027, 1, 11)
PAGE = f"{LIST}{TOMORROW}/change/"


@pytest.fixture
def staff(visit):
    restore_editors_group()
    client = Client()
    client.force_login(make_editor(), "django.contrib.auth.backends.ModelBackend")
    return client


def swap(staff, puzzle, seen):
    return staff.post(PAGE, {"opgave": puzzle.key, "seen": seen.key}, follow=True).text


def test_an_editor_previews_a_coming_day_and_swaps_it_back_and_forth(staff, visit, clock):
    own, spare = schedule.puzzle_of(TOMORROW), schedule.in_bank(Use.SPARE)[0]
    assert LIST in staff.get("/admin/").text
    assert PAGE in staff.get(LIST).text
    assert len(cards_in(staff.get(PAGE).text)) == 52
    preview = staff.get(PAGE, {"opgave": spare.key}).text
    assert f"{spare.content.answer.danish.capitalize()} er bedst." in preview
    assert not PuzzleDay.objects.exists()

    for new, seen in ((spare, own), (own, spare), (spare, own)):
        assert f"har nu opgave {new}" in swap(staff, new, seen)
        assert schedule.puzzle_of(TOMORROW) == new
    assert "11. januar 2027" in staff.get(LogEntry.objects.first().get_admin_url()).text
    clock("2027-01-11 00:01")
    hand = {card.danish for card in spare.content.position.state.hand(0)}
    assert hand <= cards_in(visit("/dagens-opgave/").html)


def test_a_swap_is_refused_after_a_colleagues_and_once_the_day_has_begun(staff, clock):
    own, (first, second) = schedule.puzzle_of(TOMORROW), schedule.in_bank(Use.SPARE)[:2]
    swap(staff, first, own)
    assert "En anden har lige skiftet" in swap(staff, second, own)
    assert "kan ikke vælges" in swap(staff, schedule.in_bank(Use.THEME)[0], first)
    clock("2027-01-11 00:00")
    assert "Dagen er begyndt, så dens opgave" in swap(staff, second, first)
    assert schedule.puzzle_of(TOMORROW) == first


def test_it_takes_the_permission(staff):
    user = make_editor("bo")
    user.groups.clear()
    staff.force_login(user, "django.contrib.auth.backends.ModelBackend")
    assert [each.status_code for each in (staff.get(LIST), staff.get(PAGE), staff.post(PAGE))] == [
        403
    ] * 3
    assert Client().get(PAGE).status_code == 302
