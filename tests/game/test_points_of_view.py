"""A person may hold any seat, and then meets the very table that they would in seat 0."""

import json
import re
from uuid import uuid4

import pytest

from game.fairness import checks
from game.models import Match, Pov
from game.review.models import Analysis
from game.rules import dealing
from game.services import play, store, tips, turns
from game.services.dealing import first_round
from game.services.errors import Refused
from game.table.preferences import Preferences
from game.views.tables import tables_of
from stats.overview import overview_of
from tests.support import matches

pytestmark = pytest.mark.django_db
UNIQUE = re.compile(r'[0-9a-f-]{36}|value="\w{64}"')


def seated_in(seat, seed="seats", level="medium"):
    round = first_round(Match.for_player(uuid4(), seat=seat, seed=seed, level=level, target=300))
    store.insert(round)
    return round


def play_and_browse(sit, round):
    """Every page and swap of a whole match over HTTP, and then of its review and statistics."""
    visitor, pages = sit(round), []
    while visitor.phase != "match-over":
        if visitor.phase == "wait":
            answer = visitor.poll()
        elif visitor.phase == "round-over":
            answer = visitor.post("naeste")
        else:
            if len(visitor.round.state.board.played) // 4 == 5:
                pages += [visitor.post("fortryd"), visitor.post("tip")]
                follow_mellem(visitor)
                visitor.wait()
            answer = follow_mellem(visitor)
        pages.append(answer)
    review = f"{visitor.address}gennemgang/"
    addresses = [f"{visitor.address}regnskab/", review, f"{review}1/", f"{review}1/bud/"]
    addresses += [f"{review}2/stik/{trick}/" for trick in range(1, 14)]
    addresses += ["/statistik/", "/statistik/kampe/", f"/fair-kortgivning/?kamp={round.match.pk}"]
    pages += map(visitor.open, addresses)
    visitor.open(visitor.client.post(f"{review}2/proev-igen/")["Location"])
    pages.append(follow_mellem(visitor))
    assert {page.status_code for page in pages} == {200}
    return [UNIQUE.sub("", page.text) for page in pages]


def follow_mellem(visitor):
    field = "bid" if visitor.phase == "bid" else "card"
    return visitor.post("traek", **{field: str(matches.medium(visitor.round))})


def test_with_the_same_cards_every_seat_is_shown_the_same_pages(sit, jobs, clock, monkeypatch):
    expected = play_and_browse(sit, seated_in(0))
    assert len(expected) > 200
    deal, dealer = dealing.deal, dealing.dealer
    for seat in (1, 2):
        monkeypatch.setattr(dealing, "deal", lambda *a, n=seat: deal(*a)[-n:] + deal(*a)[:-n])
        monkeypatch.setattr(dealing, "dealer", lambda *a, n=seat: (dealer(*a) + n) % 4)
        for page, same in zip(play_and_browse(sit, seated_in(seat)), expected, strict=True):
            assert page == same


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_whole_match_is_played_shown_reviewed_and_counted(sit, jobs, seat):
    last = matches.play_match(seated_in(seat))
    visitor, match, pair = sit(last), Match.objects.get(), seat % 2
    record = visitor.open(f"{visitor.address}kamp.json").json()
    assert checks.verify(record).unchecked == []

    rounds = record["rounds"]
    ours, theirs = rounds[-1]["scores"][pair], rounds[-1]["scores"][1 - pair]
    assert (match.host.score_us, match.host.score_them) == (ours, theirs)
    assert match.host.status == ("won" if ours > theirs else "lost")
    assert f"{'Du og Mille' if ours > theirs else 'Oskar og Freja'} vandt" in visitor.html
    totals = overview_of(match.host.player_id).totals
    assert (totals.matches, totals.wins, totals.rounds_played) == (1, ours > theirs, len(rounds))
    assert totals.tricks_bid == sum(each["bids"][seat] for each in rounds)
    assert totals.tricks_taken == sum(each["tricks"][seat] for each in rounds if each["bids"][seat])

    visitor.open(f"{visitor.address}gennemgang/1/")
    jobs.run()
    analysis = Analysis.objects.get()
    assert {analysis.round.state.board.movers[each.place] for each in analysis.verdicts} == {seat}
    bids = visitor.open(f"{visitor.address}gennemgang/1/bud/").text
    for name, steps in (("Du", 0), ("Oskar", 1), ("Mille", 2), ("Freja", 3)):
        assert f"{name} bød {rounds[0]['bids'][(seat + steps) % 4] or 'nul'}<" in bids


def test_svaer_plays_seat_0_and_waits_for_a_person_in_seat_1(jobs, warm_search):
    round = seated_in(1, level="hard")
    turns.advance(round, round.state)
    for _ in range(3):
        jobs.run()
        round = matches.reread(round)
        assert (round.state.board.turn, round.match.waiting_since) == (1, None)
        play.make_move(Pov(round, 1), matches.medium(round), round.match.version)
    assert 0 in round.state.board.movers


def test_only_the_seat_in_turn_moves_or_sees_the_tip():
    round = seated_in(1)
    with pytest.raises(Refused, match="ikke din tur"):
        play.make_move(Pov(round, 0), 3, round.match.version)
    tips.ask(Pov(round, 1), round.match.version)
    told = [bool(tables_of(Pov(round, seat), Preferences())[0].asked_tip) for seat in range(4)]
    assert told == [False, True, False, False]


def test_one_pairs_win_is_the_others_loss():
    last = matches.play_match(seated_in(1))
    winner = last.standing_after.winner(300)
    assert [Pov(last, seat).status for seat in range(4)] == [
        "won" if seat % 2 == winner else "lost" for seat in range(4)
    ]


def test_the_data_download_has_the_persons_own_open_hand(sit):
    round = seated_in(1)
    data = json.loads(sit(round).client.get("/mine-data/hent/").getvalue())
    assert data["matches"][0]["open_round"]["hand"] == [card.code for card in round.state.deal[1]]
