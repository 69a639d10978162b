"""Dagens opgave and the puzzles by theme, at the table."""

import re
from datetime import date, timedelta
from importlib import import_module

import pytest
from django.apps import apps

from game.ai.reasons import say
from game.ai.search import simulation
from game.learn import queries, schedule
from game.learn.bank import puzzles
from game.learn.bank.puzzles import PuzzleTheme, Use
from game.learn.models import Answer, Puzzle, PuzzleDay
from game.learn.services import planning
from game.models import Match, Round
from game.models.queries import current_round
from tests.learn.conftest import cards_in
from tests.support.matches import play_round, with_a_choice

TODAY = date(2027, 1, 10)


@pytest.fixture(autouse=True)
def _no_search(monkeypatch, jobs):
    monkeypatch.setattr(simulation.Simulation, "__init__", None)


def shown(learner):
    _, kind, key, _ = learner.address.split("/")
    found = Puzzle.objects.get(pk=key) if kind == "opgave" else None
    return (found or schedule.puzzle_of(date.fromisoformat(key))).content


def solve(learner, right=True):
    puzzle = shown(learner)
    learner.play(puzzle.answer if right else puzzle.rivals[0].card)
    return learner


@pytest.mark.parametrize("script", [True, False])
@pytest.mark.parametrize("address", ["/dagens-opgave/", "/opgaver/kontrakt/"])
def test_nothing_is_given_away_until_the_answer_and_then_all_is(visit, address, script):
    me = visit(address, script=script)
    puzzle, table = shown(me), me.address
    state = puzzle.position.state
    assert me.phase == "play"
    assert set(re.findall(r'name="card" value="(\w\w)"', me.html)) == {*map(str, state.hand(0))}
    before = [me.html, me.client.get(f"{table}stik/").text, me.client.get(f"{table}?vist=0").text]
    before += [me.play(state.hand(1)[0]).text, me.post("spil").text]
    before += [me.post("visning", theme="dark").text, me.client.get("/mine-data/hent/").getvalue()]
    known = {card.danish for card in (*state.deal[0], *state.board.played)}
    for answer in map(str, before):
        assert cards_in(answer) <= known
        assert not re.search(r"tipped|Chancen for|er bedre end|held better", answer)
    assert not Answer.objects.exists()
    assert not Match.objects.exists()

    solve(me, right=False)
    assert me.phase == "round-over"
    assert f"Ikke helt {puzzle.answer.danish.capitalize()} er bedre end" in me.text
    assert cards_in(me.html) >= {card.danish for seat in range(4) for card in state.hand(seat)}
    assert all(f"−{rival.cost}" in me.text for rival in puzzle.rivals)
    assert "Ikke helt" in visit(table, me.id).text


def test_of_two_tabs_the_first_answer_counts(visit):
    me = visit("/dagens-opgave/")
    tab = visit("/dagens-opgave/", me.id)
    solve(me, right=False)
    solve(tab)
    assert tab.message == "Du havde allerede svaret, og det er dit første svar, der tæller."
    assert "Ikke helt" in tab.text
    assert not Answer.objects.get().right


def test_an_equal_card_is_right_too(visit):
    offered = schedule.in_bank(Use.THEME)
    puzzle = next(p for p in offered if p.content.position.equals_of(p.content.answer)[1:])
    me = visit(f"/opgave/{puzzle.key}/")
    me.play(puzzle.content.position.equals_of(puzzle.content.answer)[1])
    assert "Rigtigt! Dit valg er lige så godt som" in me.text


def test_it_says_how_many_solved_it(visit, clock):
    assert "Du er den første, der har svaret." in solve(visit("/dagens-opgave/")).text
    solve(visit("/dagens-opgave/"), right=False)
    assert "2 af 3 har løst opgaven." in solve(visit("/dagens-opgave/")).text
    clock("2027-01-12 12:00")
    late = solve(visit(f"/dagens-opgave/{TODAY}/"))
    assert "2 af 3 løste opgaven på selve dagen. Du svarede senere" in late.text
    assert "Løst i træk: 0 dage" in late.text
    assert "Ingen svarede på selve dagen." in solve(visit("/dagens-opgave/2027-01-11/")).text


@pytest.mark.parametrize(("minute", "late"), [("01", False), ("16", True)])
def test_a_tab_from_before_midnight_answers_its_own_day(visit, clock, minute, late):
    clock("2027-01-10 23:59")
    me = visit("/dagens-opgave/")
    clock(f"2027-01-11 00:{minute}")
    assert "Til dagens opgave" in solve(me).text
    assert Answer.objects.values_list("day", "late", "right").get() == (TODAY, late, True)
    assert visit("/dagens-opgave/", me.id).phase == "play"


def test_the_streak_is_of_days_solved_in_a_row(visit, clock):
    me = visit("/laer/")
    for day, right, streak in [
        ("03-26", True, (1, 1)),
        ("03-27", True, (2, 2)),
        ("03-28", True, (3, 3)),  # summer time begins
        ("03-29", None, (3, 3)),
        ("03-30", None, (0, 3)),
        ("03-30", True, (1, 3)),
        ("03-31", False, (0, 3)),
    ]:
        clock(f"2027-{day} 23:30")
        if right is not None:
            solve(visit("/dagens-opgave/", me.id), right)
        assert queries.daily_streak(me.id) == streak, day


def test_a_theme_goes_through_its_puzzles_once(visit):
    me, seen = visit("/laer/"), []
    while me.open("/opgaver/vaelt-nul/").redirect_chain[-1][0] != "/laer/#temaer":
        seen.append(shown(me))
        last = solve(me, right=len(seen) != 2).text
    assert {(each.theme, each.use) for each in seen} == {(PuzzleTheme.BREAK_NIL, Use.THEME)}
    assert f"Løst i træk: {len(seen) - 2} opgaver" in last
    assert f"Alle {len(seen)} er besvaret, og {len(seen) - 1} er løst" in me.text


def test_a_coming_puzzle_cannot_be_reached(visit):
    me, spare = visit("/laer/"), schedule.in_bank(Use.SPARE)[0]
    coming = schedule.puzzle_of(TODAY + timedelta(1))
    for address in (f"/opgave/{coming}/", f"/opgave/{spare}/", "/dagens-opgave/2027-01-11/"):
        assert me.open(address).status_code == me.open(f"{address}stik/").status_code == 404
        assert me.client.post(f"{address}traek/", {"card": "SA"}).status_code == 404
    assert me.open("/dagens-opgave/2026-12-19/").status_code == 404


def test_playing_on_is_practice_beside_the_front_pages_match(visit):
    own = with_a_choice()
    me = solve(visit("/dagens-opgave/", own.match.host.player_id, script=False))
    puzzle, address = shown(me), me.address
    me.post("spil")
    practice = current_round(me.address.split("/")[2])
    assert practice.state == puzzle.position.state
    assert practice.standing_before == puzzle.position.standing
    assert f'href="{address}">Til opgaven' in me.html
    me.play(puzzle.answer)
    me.open(address)
    me.post("spil")  # it goes on where it was left
    assert me.address == practice.match.get_absolute_url()

    play_round(current_round(practice.match_id))
    review = me.client.post(f"{me.address}gennemgang/{practice.number}/vis-kortene/", follow=True)
    assert "Til opgaven" in review.text
    assert me.open(f"/fair-kortgivning/?kamp={practice.match_id}").status_code == 200
    assert visit("/", me.id).address == own.match.get_absolute_url()
    assert Round.objects.get(pk=own.pk).moves == own.moves


def test_another_bank_changes_no_day_that_has_come(visit):
    days = [schedule.FIRST_DAY + timedelta(number) for number in range(40)]
    before = {day: schedule.puzzle_of(day) for day in days}
    assert len(set(before.values())) == len(days)
    themed = solve(visit("/opgaver/nul/"))
    planning.install(puzzles.read())
    assert not PuzzleDay.objects.exists()

    gone = {before[TODAY].key, before[days[-1]].key, shown(themed).key}
    changed = ({**record, "answer": "SA"} for record in puzzles.read() if record["key"] not in gone)
    planning.install([*changed][::-1])
    for day in days:
        now = schedule.puzzle_of(day)
        assert (now.record == before[day].record) == (day <= TODAY + timedelta(1)), day
    assert "Rigtigt!" in visit(themed.address, themed.id).text


def test_an_installed_puzzle_is_explained_anew_and_a_retired_one_still_opens(visit):
    themed = solve(visit("/opgaver/nul/"))
    key = shown(themed).key
    anew = {"retired": True, "theme": "poser", "difficulty": 1}
    planning.install([record | (anew if record["key"] == key else {}) for record in puzzles.read()])
    stored = Puzzle.objects.get(pk=key)
    assert (stored.theme, stored.place, stored.content.difficulty) == ("poser", None, 1)
    assert "Rigtigt!" in visit(themed.address, themed.id).text
    assert visit("/opgaver/nul/").address != themed.address


def test_a_puzzle_from_an_owners_own_bank_keeps_its_figures_and_loses_its_cause(db):
    migration = import_module("game.learn.migrations.0003_reasons_with_measured_causes")
    stored, bags = (
        Puzzle.objects.first(),
        {"kind": "BAG_COUNT", "stake": "BAGS", "figures": [0.5, 2]},
    )
    card, match = (
        stored.record["rivals"][0][0],
        {"kind": "CHANCE", "stake": "MATCH", "figures": [0.9, 0.4]},
    )
    old = [
        {"kind": "DUCK_BAG", "evidence": bags},
        {"kind": "KEEP", "evidence": match},
        {"kind": "MAKE"},
    ]
    Puzzle.objects.update(record=stored.record | {"rivals": [[card, 30, each] for each in old]})
    migration.keep_the_figures(apps, None)
    first, second, third = (say(rival.reason) for rival in Puzzle.objects.first().content.rivals)
    assert first.startswith("Vi får i snit 0,5 poser med")
    assert second.startswith("Chancen for at vinde kampen er ca. 90")
    assert third.endswith("der er ingen enkel forklaring.")
