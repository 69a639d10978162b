"""What leads on from a puzzle: the calendar, the text to share, the history and a theme's order."""

import re
from itertools import pairwise

import pytest

from game.learn import order, schedule
from game.learn.models import Puzzle
from tests.learn.conftest import all_rows
from tests.stats.results import TODAY, add_result

THEME = "/opgaver/kontrakt/"


def answer(learner, puzzle, right=True):
    content = puzzle.content
    learner.play(content.answer if right else content.rivals[0].card)
    return content


def take(learner, right):
    learner.open(THEME)
    return answer(learner, Puzzle.objects.get(pk=learner.address.split("/")[2]), right)


def onward(learner):
    return learner.find(r'id="onward"[^>]*>(.*?)</a>')


def test_the_calendar_reaches_every_day_so_far_and_no_other(visit, clock):
    before, learner = all_rows(), visit("/opgaver/kalender/")
    assert all_rows() == before
    learner.open("/dagens-opgave/2026-12-24/")
    answer(learner, schedule.puzzle_of(TODAY))
    clock("2027-04-02 12:00")
    days = set()
    for page in (1, 2):
        learner.open(f"/opgaver/kalender/?side={page}")
        days |= set(re.findall(r'href="/dagens-opgave/([\d-]+)/"', learner.html))
    assert (min(days), max(days), len(days)) == ("2026-12-20", "2027-04-02", 104)
    assert "24. december 2026: løst, besvaret senere" in learner.text


@pytest.mark.parametrize(
    ("right", "line"), [(True, "✅ Løst i første forsøg"), (False, "❌ Ikke løst")]
)
def test_the_text_to_share_gives_the_result_and_no_more(visit, clock, right, line):
    clock("2026-12-24 12:00")
    learner = visit("/dagens-opgave/")
    assert "deletekst" not in learner.html
    content = answer(learner, schedule.puzzle_of(TODAY), right)
    assert learner.find(r"(?s)<textarea.*?>(.*?)</textarea>").splitlines() == [
        "♠ Spades-opgaven 24. december 2026",
        line,
        f"Sværhed {content.difficulty} af 3",
        "http://testserver/dagens-opgave/2026-12-24/",
    ]


def test_the_days_puzzle_leads_to_the_days_match_until_that_is_played(visit, clock):
    clock("2026-12-24 12:00")
    learner = visit("/dagens-opgave/")
    answer(learner, schedule.puzzle_of(TODAY))
    assert onward(learner) == "Til dagens kamp"
    add_result(learner.id, day=TODAY)
    learner.open("/dagens-opgave/")
    assert onward(learner) == "Flere opgaver"


@pytest.mark.parametrize(
    ("outcomes", "level"), [("", 1), ("+", 1), ("++", 2), ("++++", 3), ("+++++++-", 2), ("++-+", 1)]
)
def test_two_right_answers_lead_up_and_a_wrong_one_down(outcomes, level):
    assert order.level_after(each == "+" for each in outcomes) == level


def test_a_theme_varies_the_idea_and_follows_how_the_player_does(visit):
    strong, weak = (
        [take(e, right) for _ in range(8)]
        for e, right in ((visit(THEME), True), (visit(THEME), False))
    )
    for taken in (strong, weak):
        assert len({each.key for each in taken}) == 8
        assert all(first.idea != second.idea for first, second in pairwise(taken))
    assert [each.difficulty for each in strong] == [1, 1, 2, 2, 3, 3, 3, 3]
    assert {each.difficulty for each in weak} == {1}


def test_the_order_is_a_players_own_and_a_reload_keeps_it(visit):
    learners = [visit(THEME) for _ in range(6)]
    assert len({each.address for each in learners}) > 2
    first = learners[0].address
    learners[0].open(THEME)
    assert learners[0].address == first


def test_the_history_leads_back_to_each_solution(visit, clock):
    learner = visit("/opgaver/historik/")
    assert "Vælg et tema" in learner.text
    taken = [take(learner, right) for right in (True, False)]
    learner.open("/opgaver/historik/")
    assert re.findall(r'href="/opgave/(\w+)/"', learner.html) == [taken[1].key, taken[0].key]
    assert re.findall(r"(Løst|Ikke løst) · 10.1.2027", learner.text) == ["Ikke løst", "Løst"]
