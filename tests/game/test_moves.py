"""Bids and cards over HTTP: what they store, what they cost, and what is refused."""

import gzip
import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game.models import Match, Player, Round
from game.rules.cards import DECK
from game.rules.round import RoundState
from tests.support import matches

ACTIONS = ("traek", "resten", "fortryd", "tip", "naeste", "ny", "niveau", "visning")


def stored():
    return list(Match.objects.values()), list(Round.objects.values())


def test_a_first_visit_is_ready_to_bid_and_stores_nothing(sit):
    seat = sit()
    hand = re.findall(r'name="card" value="(\w\w)"', seat.html)
    assert (seat.phase, len(hand)) == ("bid", 13)
    for address in ("/dagens-kamp/", f"{seat.address}regnskab/", seat.address, "/"):
        assert seat.open(address).status_code == 200
    assert re.findall(r'name="card" value="(\w\w)"', seat.html) == hand
    assert (Player.objects.count(), Match.objects.count()) == (0, 0)


def test_the_first_bid_stores_the_cards_that_were_shown(sit):
    seat = sit()
    hand = re.findall(r'name="card" value="(\w\w)"', seat.html)
    seat.post("traek", bid=" 4 ")
    state = seat.round.state
    assert (sorted(map(str, state.deal[0])), state.board.bids[0]) == (sorted(hand), 4)


@pytest.mark.django_db(transaction=True)
def test_every_swap_of_a_round_is_small_and_hides_what_is_hidden(sit):
    seat = sit()
    seat.move()
    round = seat.round
    most_moves = 0
    while seat.phase != "round-over":
        with CaptureQueriesContext(connection) as queries:
            response = seat.poll() if seat.phase == "wait" else seat.move()
        assert len(queries) <= 6
        assert len(gzip.compress(response.content)) <= 4000

        state = seat.round.state
        count = int(seat.find(r'data-shown="(\d+)"'))
        assert count - most_moves <= 1 or not most_moves  # one move at a time
        most_moves = count
        text = re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", seat.html)
        then = state.rewound(count)
        for card in (*then.hand(1), *then.hand(2), *then.hand(3)):
            assert not re.search(rf'\b{card}\b|{card.danish}\b|kort-{card.suit}-{card.rank}"', text)
        assert round.match.seed not in text
    assert RoundState.replay(state.deal, round.dealer, state.board.moves).board.over


@pytest.mark.parametrize(
    ("data", "note"),
    [
        ({"bid": "14"}, "Et bud skal være"),
        ({"bid": "-1"}, "Et bud skal være"),
        ({"bid": "9" * 5000}, "Et bud skal være"),
        ({}, "Et bud skal være"),
        ({"card": "SA"}, "Der skal bydes"),
        ({"card": "<b>\0"}, "Det kort findes ikke"),
        ({"bid": "3", "version": "77"}, "Bordet havde ændret sig"),
        ({"bid": "3", "version": "²"}, "Bordet havde ændret sig"),
    ],
)
def test_a_bad_bid_changes_nothing(sit, data, note):
    seat = sit(matches.first_where(lambda round: True))
    before = stored()
    assert seat.post("traek", **data).status_code == 200
    assert (seat.phase, stored()) == ("bid", before)
    assert note in seat.message


def test_only_a_legal_card_is_played(sit):
    round = matches.first_where(lambda r: r.state.board.open_trick and matches.has_illegal_card(r))
    seat, before = sit(round), stored()
    for card in set(DECK) - set(round.state.legal_moves()):
        seat.post("traek", card=card.code)
        held = card in round.state.hand(0)
        assert ("bekende kulør" if held else "ikke på hånden") in seat.message
    assert (seat.phase, stored()) == ("play", before)


@pytest.mark.parametrize("first_bid", [True, False])
def test_a_repeated_move_counts_once(sit, first_bid):
    seat = sit() if first_bid else sit(matches.with_cards_left(8))
    shown = seat.html
    seat.move()
    once, seat.html = stored(), shown
    seat.move()
    assert stored() == once
    assert "Bordet havde ændret sig" in seat.message


def test_a_card_cannot_be_played_from_a_frame_that_is_still_waiting(sit):
    seat = sit(matches.with_cards_left(8))
    seat.move()
    assert seat.phase == "wait"
    assert seat.find(r'(?s)id="hand".*?name="version" value="(\d*)"') == ""


def test_nobody_reaches_another_visitors_match(sit):
    theirs = matches.play_match(matches.opening()).match
    stranger, before = sit(), stored()
    for match_id in (theirs.pk, uuid4()):
        for page in ("", "?vist=3", "regnskab/", "stik/", "kamp.json"):
            assert stranger.open(f"/kamp/{match_id}/{page}").status_code == 404
        for action in ACTIONS:
            data = {"version": theirs.version, "level": "easy", "theme": "dark"}
            for headers in ({}, {"HX-Request": "true"}):
                response = stranger.client.post(
                    f"/kamp/{match_id}/{action}/", data, headers=headers
                )
                assert response.status_code == 404
                assert str(theirs.pk).encode() not in response.content.split(b"<body")[-1]
    assert stored() == before


def test_every_write_needs_the_csrf_token(sit):
    seat = sit()
    forger = Client(enforce_csrf_checks=True)
    forger.cookies = seat.client.cookies
    for action in ACTIONS:
        assert forger.post(f"{seat.address}{action}/", {"version": 0, "bid": 3}).status_code == 403
        assert forger.get(f"{seat.address}{action}/?version=0&bid=3")["Location"] == seat.address
    assert not Match.objects.exists()


def test_a_swap_and_a_page_are_never_cached_as_each_other(sit):
    seat = sit()
    for response in (seat.open(seat.address), seat.open(seat.address, HX_Request="true")):
        assert "HX-Request" in response["Vary"]
        assert "no-store" in response["Cache-Control"]
