"""The course at the table."""

import re

import pytest

from game.ai.view import Level
from game.learn import course
from game.learn.models import LessonProgress
from game.models import Match
from tests.learn.conftest import all_rows, cards_in
from tests.learn.test_course import JARGON, each_lesson, turns
from tests.review import rounds
from tests.support.matches import play_match, with_a_choice


def finish(learner, lesson):
    learner.open(f"/laer/{lesson.slug}/")
    for walk in turns(lesson):
        if not walk.finished:
            learner.play(walk.step.right) if walk.step else learner.post("naeste")
            learner.catch_up()


@each_lesson
@pytest.mark.parametrize("script", [True, False], ids=["script", "forms"])
def test_every_wrong_move_is_answered_and_the_right_one_leads_on(visit, lesson, script):
    me = visit(f"/laer/{lesson.slug}/", script=script)
    for walk in turns(lesson):
        step, known = walk.step, (walk.step or walk.scene).known
        felt = me.find(r'(?s)id="table".*?</p>(.*?)<div id="tools"')
        words = re.sub("<[^>]*>", " ", felt)
        assert {w for w, pattern in JARGON.items() if re.search(pattern, words, re.I)} <= known
        seen = *walk.state.deal[0], *walk.state.board.played, *(() if step else walk.scene.cards)
        assert cards_in(felt) <= {card.danish for card in seen}
        if walk.step is None:
            assert (me.phase, walk.scene.text in me.text) == ("round-over", True)
            walk.finished or me.post("naeste")
            continue
        assert (me.phase, me.message) == ("bid" if walk.state.board.bidding else "play", step.say)
        for move, answer in step.wrong.items():
            me.play(move)
            assert (me.message, int(me.version)) == (answer, walk.version)
            assert step.say in me.text
        me.play(step.right)
        assert step.praise in me.text
        me.catch_up()
    assert LessonProgress.objects.get().finished_at
    assert not Match.objects.exists()


def test_reading_and_wrong_cards_add_no_rows(visit):
    before = all_rows()
    me = visit("/laer/")
    for address in ("/dine-fejl/", "/dagens-opgave/", "/opgaver/nul/", "/laer/fortsaet/"):
        assert me.open(address).status_code == 200
    me.play("CA")
    assert me.message.startswith("Oskar begyndte med ruder")
    me.post("ny")
    assert all_rows() == before


def test_the_place_is_remembered_and_a_second_tab_changes_nothing(visit):
    me = visit("/laer/stik/")
    tab = visit("/laer/stik/", me.id)
    me.play("D5")
    tab.play("D5")
    assert (tab.message, tab.version) == ("Bordet havde ændret sig. Sådan ser det ud nu.", "1")
    assert visit("/laer/fortsaet/", me.id).message.startswith("Du har ikke flere ruder")


def test_a_finished_lesson_stays_finished_when_it_is_taken_again(visit):
    me = visit("/laer/")
    finish(me, course.find("stik"))
    me.post("ny")
    assert (me.phase, me.version) == ("play", "0")
    assert visit("/laer/fortsaet/", me.id).address == "/laer/trumf/"
    assert "Vind to stik , klaret" in visit("/laer/", me.id).text


def test_a_bid_is_stepped_and_a_choice_is_saved_without_a_script(visit):
    me = visit("/laer/bud/", script=False)
    me.post("traek", bid=1, step=1)
    me.post("visning", theme="dark", bud=2)
    assert me.find(r'id="bid"[^>]* value="(\d+)"') == "2"
    assert 'data-theme="dark"' in me.html


def test_one_who_takes_the_second_part_is_led_on_and_not_back_to_the_rules(visit):
    me = visit("/laer/")
    finish(me, course.second_part()[0])
    me.open("/laer/fortsaet/")
    assert me.address == "/laer/vaelt/"
    finish(me, course.second_part()[-1])
    assert me.find(r'id="onward"[^>]* href="([^"]+)"') == "/dagens-opgave/"


def test_the_first_part_ends_in_a_match_at_let(visit):
    me = visit("/laer/")
    finish(me, course.first_part()[-1])
    page = me.client.post(me.find(r'action="([^"]+)">[^\n]*Spil en kamp på Let'), follow=True)
    assert page.redirect_chain == [("/", 302)]
    assert 'value="easy" aria-pressed="true"' in page.text


def test_the_match_at_let_asks_before_it_ends_another(visit):
    round = with_a_choice()
    page = visit("/laer/", round.match.host.player_id).client.post("/laer/kamp/")
    assert "Skift til Let nu?" in page.text
    assert Match.objects.get().playing


def test_the_match_at_let_follows_a_finished_one(visit):
    ended = play_match(rounds.dealt()).match
    me = visit("/laer/", ended.host.player_id)
    for _ in range(2):
        me.client.post("/laer/kamp/")
    assert Match.objects.exclude(pk=ended.pk).get().level == Level.EASY


@pytest.mark.parametrize("first", [("/", 3), ("/dagens-kamp/", 3), ("/laer/stik/", "D5")])
def test_the_front_page_offers_the_course_until_anything_is_played(visit, first):
    me = visit("/")
    assert me.html.count('id="offer"') == 1
    assert visit(me.find(r'id="offer" href="(.*?)"')).address == "/laer/stik/"
    me.open(first[0])
    me.play(first[1])
    assert 'id="offer"' not in me.html + me.open("/").text
