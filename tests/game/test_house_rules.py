"""Choosing house rules, and a match that is played by them."""

import re

import pytest

from game import days, record
from game.fairness import checks
from game.models import Match, TakenSeat
from game.rules.board import Board
from game.rules.names import AMONG_COMPUTERS
from game.rules.rule_set import CHOICES, NAMED, STANDARD, RuleSet, as_text
from game.rules.scoring import Standing
from game.table.frames import Frame
from game.table.house_rules import glossary, sentences
from game.table.moments import moments
from harness.rule_mixes import mixes
from stats import overview
from stats.strength import queries as strength
from tests.friends import people
from tests.stats.results import text_of
from tests.support import matches


def save(seat, **fields):
    return seat.client.post("/husregler/", fields, follow=True)


def checked(page):
    return dict(re.findall(r'type="radio" name="(\w+)" value="([^"]*)" checked', page.text))


def test_the_form_has_every_choice_and_begins_with_the_standard(sit):
    page = sit().client.get("/husregler/")
    for key, choices in CHOICES.items():
        assert re.findall(rf'name="{key}" value="([^"]*)"', page.text) == [*map(as_text, choices)]
    assert checked(page) == {"target": "500"} | {k: as_text(c[0]) for k, c in CHOICES.items()}
    assert not Match.objects.exists()


def test_the_choice_is_remembered_and_reaches_a_table_that_has_not_begun(sit):
    seat, sent = sit(), {"target": "200", "floor": "-200", "bags": "five", "blind_nil": "true"}
    assert "Husregler</u>" not in seat.html
    assert "gælder nu ved dit bord" in (page := save(seat, **sent)).text
    assert checked(page).items() > sent.items()
    seat.open("/")
    assert "<u>Husregler</u> · til 200" in seat.html
    seat.post("visning", theme="dark", short="on")
    seat.move()
    assert seat.round.match.rules == RuleSet(floor=-200, bags="five", blind_nil=True)
    assert (seat.round.match.target, TakenSeat.objects.get().by_house_rules) == (200, True)
    seat.open("/dagens-kamp/")
    seat.move()
    assert Match.objects.get(day=days.today()).rules == STANDARD


def test_a_stored_table_that_has_not_begun_changes_at_once_and_its_old_tab_is_stale(sit):
    seat = sit(matches.at_the_bid())
    save(seat, named="gentle")
    seat.move()
    assert "havde ændret sig" in seat.message
    assert "Frit udspil" in seat.html
    assert TakenSeat.objects.get().by_house_rules


def test_a_match_under_way_keeps_its_rules_also_when_its_bid_is_taken_back(sit):
    seat = sit(matches.at_the_bid())
    seat.move()
    seat.post("fortryd")
    assert "beholder sine regler" in save(seat, named="quick").text
    seat.open("/")
    seat.post("niveau", level="easy")
    assert (seat.round.match.level, seat.round.match.rules) == ("easy", STANDARD)
    seat.post("ny", confirmed=1)
    assert seat.round.match.rules == NAMED["quick"]
    assert "· runde 1/5" in seat.html
    assert "fem af dem koster 50" in seat.find(r'data-word="poser" hidden>(.*?)<')


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ({"bags": "six"}, "under Poser"),
        ({"rounds": "4"}, "under Antal runder"),
        ({"blind_nil": "<b>"}, "under Blindt nul"),
        ({"least_contract": ""}, "under Mindste kontrakt"),
        ({"target": "250"}, "under Mål"),
        ({"named": "danish"}, "sæt husregler findes ikke"),
    ],
)
def test_a_choice_that_is_not_offered_is_refused_and_nothing_is_lost(sit, sent, message):
    save(seat := sit(), set="zero")
    page = save(seat, nil="50", **sent)
    assert (page.status_code, checked(page)["nil"]) == (400, "50")
    assert message in page.text
    assert checked(seat.client.get("/husregler/")).items() > {"set": "zero", "nil": "100"}.items()


def test_the_least_contract_is_asked_for_and_held_to(sit):
    while (
        not (round := matches.opening(rules=RuleSet(least_contract=4))).state.legal_moves()[0] > 0
    ):
        pass
    matches.store.insert(round)
    seat, least = sit(round), round.state.legal_moves()[0]
    assert seat.message == f"Byd mindst {least}, så I når 4 tilsammen."
    assert f'min="{least}"' in seat.html
    assert 'id="nil"' not in seat.html
    for move in ({"nil": 1}, {"bid": least - 1}):
        seat.post("traek", **move)
        assert seat.message == f"I skal byde mindst 4 tilsammen, så byd mindst {least}."


@pytest.mark.parametrize("rules", [*NAMED.values(), *mixes("whole", 5)], ids=lambda each: each.text)
def test_a_whole_match_ends_by_its_rules_and_can_be_verified_and_reviewed(sit, rules):
    last = matches.play_match(matches.opening(target=200, rules=rules))
    stated = record.of_match(last.match)
    assert stated["rules"] == rules.to_json()
    assert "has won" in checks.verify(stated).checked[-1]
    if rules.rounds and rules.floor is None:
        assert last.number == rules.rounds
    seat = sit(last)
    assert seat.phase == "match-over"
    assert ("Posestraf" in seat.html) == bool(rules.bag.limit)
    assert all(
        each in seat.client.get(f"{seat.address}regnskab/").text for each in sentences(rules)
    )
    assert "med husregler" in seat.client.get(f"{seat.address}gennemgang/").text


def test_such_a_match_has_its_own_line_and_no_other_figure(sit):
    last = matches.play_match(matches.opening(rules=RuleSet(rounds=3)))
    player_id = last.match.host.player_id
    shown = overview.overview_of(player_id)
    assert (shown.totals.matches, shown.by_house_rules.whole, shown.listed) == (0, 1, 1)
    assert strength.unmeasured(player_id) == []
    client = sit(last).client
    assert "Med husregler: 1 kamp og" in text_of(client.get("/statistik/"))
    assert ";almindelig kamp med husregler;;Mellem;;" in client.get("/statistik/kampe.csv").text
    assert "Mellem over 3 runder med husregler" in text_of(client.get("/statistik/kampe/"))


def test_a_standard_record_names_no_rules(db):
    stated = record.of_match(matches.play_round(matches.opening()).match)
    assert "rules" not in stated
    assert "blind" not in stated["rounds"][0]


def test_the_explained_words_name_only_what_is_in_force():
    for rules in mixes("words", 60):
        words = glossary(rules)
        assert (
            re.findall(r"\d+", words["nul"])
            == [str(n) for n in (rules.nil, rules.nil, 2 * rules.nil)][: 2 + rules.blind_nil]
        )
        assert ("koster" in words["kontrakt"]) == (rules.set == "minus")
        cost = {"ten": ["100"], "five": ["50"], "free": [], "minus": ["1"]}[rules.bags]
        assert re.findall(r"koster (\d+)", words["poser"]) == cost
        assert ("på et nul" in words["poser"]) != rules.nil_tricks_help
        assert len(sentences(rules)) == len(rules.to_json())


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ("", ["Spar er brudt."]),
        ("bags=five&spades_any_time=true", ["fik den femte pose. Det koster 50 point."]),
        ("bags=free&spades_any_time=true", []),
    ],
)
def test_the_moments_follow_the_rules(db, rules, told):
    rules, played = RuleSet.parse(rules), matches.play_round(matches.opening()).state
    board = Board(played.board.dealer, (1, 1, 1, 1), played.board.played, rules)
    frames = (Frame(played.deal[0], board).arriving(count) for count in range(5, 57))
    said = [each.text for frame in frames for each in moments(frame, Standing(), AMONG_COMPUTERS)]
    found = {re.search("(Spar er|fik den).*|$", text)[0] for text in said if "tiende" not in text}
    assert found - {""} == {*told}


def test_a_friends_table_has_the_hosts_rules_and_shows_them_before_anybody_sits(db):
    anna, bo = people.Person("Anna"), people.Person("Bo")
    anna.submit("/husregler/", rounds="3", set="zero")
    bo.submit("/husregler/", nil="50")
    bo.get(link := anna.open_table())
    assert "over 3 runder med husregler" in bo.text
    assert "En tabt kontrakt giver 0 point." in bo.text
    bo.sit(link)
    anna.submit(f"{link}start/")
    bo.get(link)
    people.play_match([anna, bo])
    shown = overview.overview_of(bo.id)
    assert (shown.by_house_rules.whole, shown.with_friends.whole) == (1, 0)
    bo.post("omkamp")
    assert {match.rules for match in Match.objects.all()} == {RuleSet(rounds=3, set="zero")}
    assert Match.objects.count() == 2


def test_the_host_can_choose_the_standard_rules_and_no_unknown_ones(db):
    anna = people.Person("Anna")
    anna.submit("/husregler/", named="american")
    assert anna.open_table(rules="") != anna.open_table()
    assert {match.rules for match in Match.objects.all()} == {STANDARD, NAMED["american"]}
    anna.submit("/venner/nyt-bord/", name="Anna", rules="bags=six")
    assert "husregler findes ikke" in anna.error
