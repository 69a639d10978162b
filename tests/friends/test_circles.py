"""Vennekreds."""

from datetime import date, timedelta

import pytest
from django.test import Client

from game import days
from game.days import attempts
from game.friends import standings
from game.friends.models import Circle, Member
from game.friends.services import circles
from game.services import matches as match_services
from game.services import play
from tests.friends.people import Person
from tests.stats.results import add_result
from tests.support import matches

pytestmark = pytest.mark.django_db
DAY = date(2026, 6, 10)


def circle_of(*names):
    founder, *others = people = [Person(name) for name in names]
    founder.submit("/venner/ny-kreds/", circle="Kortklubben", name=founder.name)
    link = founder.link
    for each in others:
        each.submit(link, name=each.name)
    return Circle.objects.latest("members").get_absolute_url(), link, people


def result(person, margin, day=DAY, **fields):
    add_result(person.id, margin, day, score_us=300 + margin, score_them=300, **fields)


def played(person, day=None):
    return matches.play_match(attempts.first_attempt(person.id, day or days.today())).match


def member(person):
    return Member.objects.get(player=person.id)


def test_opening_the_link_joins_nobody_and_only_members_see_the_circle():
    address, link, (anna,) = circle_of("Anna")
    page = Client().get(link)
    assert (page.status_code, Member.objects.count()) == (200, 1)
    assert (page["Referrer-Policy"], "noindex" in page["X-Robots-Tag"]) == ("strict-origin", True)
    assert "Kortklubben" not in page.text.partition("</head>")[0]
    for below in ("", "medlemmer/", f"{DAY}/", f"{DAY}/{member(anna).pk}/1/"):
        assert Person("Bo").get(address + below).status_code == 404
    assert anna.get(link).redirect_chain == [(address, 302)]
    assert anna.get(f"{address}{days.today() + timedelta(1)}/").status_code == 404


def test_double_taps_found_and_join_once_and_equal_names_differ():
    _, link, (anna, other) = circle_of("Anna", "anna")
    other.submit(link, name="anna")
    assert list(Member.objects.values_list("name", flat=True)) == ["Anna", "anna 2"]
    for _ in range(2):
        anna.submit("/venner/ny-kreds/", circle="<b>Ny</b>", name="Anna")
    assert Circle.objects.count() == 2
    assert "<title>&lt;b&gt;Ny&lt;/b&gt; – " in anna.html


def test_nothing_of_a_day_shows_until_ones_own_first_attempt_has_ended():
    address, _, (anna, bo) = circle_of("Anna", "Bo")
    step = f"{address}{days.today()}/{member(bo).pk}/1/3/"

    def seen():
        anna.get(address)
        page = anna.text
        anna.get(step)
        return page, anna.text

    first = attempts.first_attempt(anna.id, days.today())
    play.make_move(matches.own(first), 3, 0)
    before = seen()
    theirs = played(bo)
    assert seen() == before
    matches.play_match(matches.reread(first))
    page, stepped = seen()
    assert f"Bo {theirs.host.score_us}".replace("-", "−") in page
    assert "Runde for runde" in page
    assert "Stik 3 af 13" in stepped
    assert " Bo " in stepped
    assert "I din egen kamp, stik 3: Du " in stepped


def test_a_friends_match_shows_only_when_it_has_ended_and_never_their_replay():
    address, _, (anna, bo) = circle_of("Anna", "Bo")
    played(anna)
    round = matches.play_round(attempts.first_attempt(bo.id, days.today()))
    step = f"{address}{days.today()}/{member(bo).pk}/1/"
    assert anna.get(step).redirect_chain
    assert "Intet resultat endnu: Bo." in anna.text
    replay = match_services.start_again(matches.own(round), "medium", 300, round.match.version)
    matches.play_match(replay.round)
    anna.get(address)
    assert "Bo opgivet" in anna.text
    assert not anna.get(step).redirect_chain
    assert anna.get(f"{step[:-2]}2/").redirect_chain


def test_the_days_points():
    _, _, people = circle_of(*"ABCDEFG")
    for person, margin, fields in zip(
        people,
        (50, 50, -20, 200, 300, 10, 120),
        ({}, {}, {}, {"helped": True}, {"late": True}, {"status": "given_up"}, {}),
        strict=True,
    ):
        result(person, margin, **fields)
    found = standings.of_day(member(people[0]), list(Member.objects.all()), DAY)
    assert {each.member.name: each.points for each in found} == {
        **{"G": 5, "A": 3, "B": 3, "C": 2, "D": 1},
        **{"E": None, "F": None},
    }
    assert [each.points for each in found] == [5, 3, 3, 2, 1, None, None]


def test_the_month_is_the_same_for_all_and_counts_the_days_that_are_over(clock):
    address, _, (anna, bo) = circle_of("Anna", "Bo")
    for day, own, theirs in [(1, 10, 20), (2, 30, 20), (23, None, 90), (24, 50, 40)]:
        result(bo, theirs, date(2026, 12, day))
        if own:
            result(anna, own, date(2026, 12, day))
    result(anna, 5, date(2026, 11, 30))
    for now, table in [
        ("24 23:59", "1. Bo 3 4 2. Anna 2 3"),
        ("25 00:01", "1. Anna 3 5 1. Bo 4 5"),
    ]:
        clock(f"2026-12-{now}")
        for each in (anna, bo):
            each.get(f"{address}2026-12-23/")
            assert f"{table} Til og med {int(now[:2]) - 1}. december" in each.text
    assert "390" not in anna.text
    clock("2027-01-01 12:00")
    assert "når månedens første dag er omme" in anna.get(address).text


def test_a_member_opens_a_table_that_the_circle_sees_until_it_begins():
    address, _, (anna, bo) = circle_of("Anna", "Bo")
    for _ in range(2):
        anna.submit(f"{address}nyt-bord/")
    assert bo.get(address).text.count("Anna</b> har åbnet et bord") == 1
    link = anna.link
    assert f'href="{link}"' in bo.html
    bo.sit(link)
    anna.submit(f"{link}start/")
    assert "har åbnet et bord" not in bo.get(address).text


def test_the_pages_queries_do_not_grow_with_the_circle(django_assert_max_num_queries):
    address, _, people = circle_of(*"ABCDEF")
    for person in people:
        played(person)
    with django_assert_max_num_queries(13):
        people[0].get(address)


def test_only_the_founder_removes_others_and_renews_the_link():
    address, link, (anna, bo, carl) = circle_of("Anna", "Bo", "Carl")
    assert bo.submit(f"{address}fjern/", who=member(carl).pk).status_code == 403
    assert bo.submit(f"{address}nyt-link/").status_code == 403
    anna.submit(f"{address}fjern/", who=member(carl).pk)
    assert carl.get(address).status_code == 404
    anna.submit(f"{address}nyt-link/", set=link.split("/")[3])
    new = anna.link
    anna.submit(f"{address}nyt-link/", set=link.split("/")[3])
    assert anna.link == new != link
    assert carl.submit(link, name="Carl").status_code == 404
    assert bo.get(link).redirect_chain == [(address, 302)]


def test_the_founders_rights_pass_on_and_the_last_member_takes_the_circle_along():
    address, _, (anna, bo) = circle_of("Anna", "Bo")
    anna.get(f"{address}medlemmer/?fjern={member(anna).pk}")
    assert "Bo overtager som stifter." in anna.text
    anna.submit(f"{address}fjern/", who=member(anna).pk)
    assert bo.submit(f"{address}nyt-link/").status_code == 200
    bo.submit(f"{address}fjern/", who=member(bo).pk)
    assert not Circle.objects.exists()


def test_circles_and_members_are_limited(monkeypatch):
    monkeypatch.setattr(circles, "MOST_MEMBERS", 2)
    _, link, (anna, _) = circle_of("Anna", "Bo")
    carl = Person("Carl")
    carl.submit(link, name="Carl")
    assert "Kredsen er fuld" in carl.text
    assert Member.objects.count() == 2
    for number in range(circles.MOST_CIRCLES):
        anna.submit("/venner/ny-kreds/", circle=f"Kreds {number}", name="Anna")
    assert "højst være med i 10 kredse" in anna.error
    assert 'value="Kreds 9"' in anna.html
