"""While a seat may bid blind, nothing shows its cards, and the choice comes only once."""

import json
import re
from copy import deepcopy

import pytest

from game import record
from game.ai.view import Level
from game.common.json_values import Fault
from game.fairness import checks
from game.models import Match, Round
from game.review import services as review
from game.rules.moves import BLIND_NIL
from game.rules.rule_set import RuleSet
from game.services import matches as match_services
from game.services import play, practice, turns
from tests.friends import people
from tests.support import matches
from tests.support.matches import own


def cards_in(text):
    """Those that are drawn, or stand as a value. The sprite has them all."""
    text = re.sub(r'(?s)<svg class="sprite".*?</svg>', "", text)
    return re.findall(r'href="#kort-\d-\d+"|name="card"|value="[CDHS][2-9TJQKA]"', text)


def test_no_answer_holds_the_cards_before_the_choice(sit):
    seat = sit(round := matches.far_behind(), all_frames=True)
    assert seat.phase == "blind"
    assert re.search(r">Se kortene<.*>Blindt nul<", seat.html)
    answers = [
        seat.open(seat.address),
        seat.open(seat.address, {"vist": 0}, HX_Request="true"),
        seat.open(seat.address, {"ord": "nul"}),
        *(seat.post(action) for action in ("tip", "fortryd", "resten", "ny")),
        *(seat.post("traek", **move) for move in ({"nil": 1}, {"bid": 3}, {"card": "SA"})),
        seat.post("visning", theme="dark", counting="on"),
        *(seat.client.get(f"{seat.address}{page}/") for page in ("stik", "regnskab")),
        *(seat.client.get(seat.address + page) for page in ("gennemgang/2/", "kamp.json")),
    ]
    names = [card.danish for card in round.state.deal[0]]
    for answer in answers:
        assert not cards_in(answer.text)
        assert not [name for name in names if name in answer.text.lower()]
    assert seat.round.moves == round.moves
    download = json.loads(b"".join(seat.client.get("/mine-data/hent/").streaming_content))
    assert download["matches"][0]["open_round"]["hand"] == []
    assert round.match.seed not in json.dumps(download)


def test_the_cards_stay_hidden_while_svaer_bids_first(sit, jobs):
    while (round := matches.far_behind(Level.HARD)).state.board.turn == 0:
        pass
    seat = sit(round, all_frames=True)
    assert (seat.phase, cards_in(seat.html)) == ("wait", [])
    jobs.run()
    seat.open(seat.address)
    assert (seat.phase, cards_in(seat.html)) == ("blind", [])


def test_the_tip_goes_by_the_score_and_counts_as_help(sit):
    seat = sit(matches.far_behind())
    seat.post("tip")
    assert (
        seat.message == "Se kortene. Et blindt nul ryger for det meste, og så koster det 200 point."
    )
    assert 'id="look" class="button primary tipped"' in seat.html
    assert Match.objects.get(pk=seat.round.match_id).helped


def test_a_look_is_for_good_in_every_tab_and_after_fortryd(sit):
    seat, stale = sit(round := matches.far_behind()), sit(round)
    seat.post("blindt")
    assert (seat.phase, seat.html.count('name="card"')) == ("bid", 13)
    stale.post("blindt", blind=1)
    assert stale.phase == "bid"
    stale.post("blindt", blind=1)
    assert stale.message == "Du kan ikke byde blindt nul nu."
    stale.post("blindt", version=0)  # a double tap on Se kortene
    assert stale.message == "Hvor mange stik kan du tage?"
    seat.post("traek", bid=3)
    seat.post("fortryd")
    assert seat.phase == "bid"


def test_fortryd_takes_a_blind_nil_back_but_not_the_look(sit):
    seat = sit(matches.far_behind())
    seat.post("blindt", blind=1)
    assert seat.round.state.board.blind == {0}
    assert "<u>blindt nul</u>" in seat.html
    seat.post("fortryd")
    assert seat.phase == "bid"
    assert "kan ikke byde blindt igen" in seat.message
    seat.post("blindt", blind=1)
    assert not seat.round.state.board.blind


def bid_blind_and_finished():
    round = matches.far_behind()
    play.make_move(own(round), BLIND_NIL, round.match.version)
    play.close_round(matches.play_round(round))
    return round


def test_a_blind_nil_is_scored_recorded_and_verified(sit):
    round = bid_blind_and_finished()
    won = round.state.board.won[0]
    assert f"{'−' if won else '+'}200</b> <small>Du bød blindt og tog {won}<" in sit(round).html
    stated = record.of_match(round.match)
    assert stated["rules"] == {"blind_nil": True}
    assert [each["blind"][0] for each in stated["rounds"]] == [False, True]
    assert "house rules blind_nil=true" in " ".join(checks.verify(stated).checked)

    seen = deepcopy(stated)
    seen["rounds"][1]["blind"][0] = False
    with pytest.raises(Fault, match='round 2: "scores"'):
        checks.verify(seen)
    with pytest.raises(Fault, match="round 2: seat 0 bids 0 blind"):
        checks.verify(stated | {"rules": {}})
    with pytest.raises(Fault, match="must be one of false, true"):
        checks.verify(stated | {"rules": {"blind_nil": 1}})


def test_the_coach_leaves_a_blind_nil_alone_and_a_practice_offers_none(sit, jobs):
    seat = sit(round := bid_blind_and_finished())
    review.request_analysis(own(round))
    review.analyse_round(round.pk)
    verdicts = round.analyses.get().verdicts
    assert verdicts
    assert 0 not in [verdict.trick for verdict in verdicts]
    assert "Du bød blindt nul. Træneren" in seat.client.get(f"{seat.address}gennemgang/2/bud/").text
    again = practice.start_practice(own(round))
    assert (again.is_blind, again.match.rules) == (False, round.match.rules)


def test_a_computer_bids_blind_to_save_the_match_unless_its_person_has_looked(db):
    round = matches.opening(target=500, rules=RuleSet(blind_nil=True))
    round.dealer, round.moves, round.score_us, round.score_them = 3, "3 5 2", 490, 310
    assert turns.with_immediate_replies(round, round.state).board.blind == {3}
    round.looked = "3"
    assert not turns.with_immediate_replies(round, round.state).board.blind


def test_a_match_can_be_given_up_before_the_choice(sit):
    round = matches.far_behind()
    match_services.start_again(own(round), Level.MEDIUM, 500, round.match.version)
    assert sit(round).phase == "match-over"


def test_among_friends_each_has_the_choice_until_one_of_the_pair_takes_it(db):
    everybody = anna, bo, carl = people.started("Anna", "Bo", "Carl", rules="blind_nil=true")
    Round.objects.update(score_them=100, dealer=3, moves="")
    for person in everybody:
        person.get(person.address)
    assert [(each.phase, bool(cards_in(each.html))) for each in everybody] == [
        ("blind", False),
        ("wait", False),
        ("wait", True),
    ]
    bo.post("blindt")
    assert (bo.message, cards_in(bo.html)) == ("Det er ikke din tur.", [])
    anna.post("blindt", blind=1)
    carl.look()
    carl.move()
    bo.look()
    assert (bo.phase, bo.html.count('name="card"')) == ("bid", 13)
