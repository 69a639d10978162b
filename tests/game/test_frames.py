"""An answer carries every frame that is known, and they add up to the true table."""

import gzip
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.rules.round import RoundState
from harness.frames import frames_in
from tests.support import matches


def plain(markup):
    """Without the token, which differs every time, and what only a fresh frame has."""
    markup = re.sub(r'value="\w{64}"| data-(say|sound)="[^"]*"| ?\b(fresh|changed)\b', "", markup)
    return re.sub(r'<b class="moment.*?</b> ', "", markup).replace(" ", "")


def moves_shown(frame):
    return int(re.search(r'data-shown="(\d+)"', frame)[1])


@pytest.mark.django_db(transaction=True)
def test_a_round_takes_one_small_request_a_move(sit):
    round = matches.at_the_bid()
    seat, shown = sit(round, all_frames=True), [len(round.state.board.moves)]
    for _ in range(14):
        with CaptureQueriesContext(connection) as queries:
            response = seat.move()
        assert len(queries) <= 7  # BEGIN and COMMIT too, and once a round the seat
        assert len(gzip.compress(response.content)) <= 4000

        frames, state = frames_in(seat.html), seat.round.state
        for frame in frames:
            shown.append(moves_shown(frame))
            text, then = plain(frame), state.rewound(shown[-1])
            for card in (*then.hand(1), *then.hand(2), *then.hand(3)):
                assert not re.search(
                    rf'\b{card}\b|{card.danish}\b|kort-{card.suit}-{card.rank}"', text
                )
        seat.open(seat.address, HX_Request="true")
        assert plain(frames[-1]) == plain(seat.html)
    assert seat.phase == "round-over"
    assert list(dict.fromkeys(shown)) == list(range(shown[0], 57))


def test_svaers_moves_come_together_once_they_are_known(sit, jobs, warm_search):
    seat = sit(matches.against_svaer_at_the_bid(jobs), all_frames=True)
    seat.move()
    (frame,) = frames_in(seat.html)
    look = f"{seat.address}?vist={moves_shown(frame)}"
    assert seat.open(look, HX_Request="true").status_code == 204
    jobs.run()
    seat.open(look, HX_Request="true")
    made = len(seat.round.state.board.moves)
    assert [*map(moves_shown, frames_in(seat.html))] == [*range(moves_shown(frame) + 1, made + 1)]


def test_sidste_stik_has_the_tricks_that_the_table_has_shown(sit):
    round = matches.with_cards_left(5)
    seat, played = sit(round), round.state.board.played
    for query, tricks in (("", 8), ("?vist=15", 2), ("?vist=7", 0), ("?vist=999", 8)):
        page = seat.open(f"{seat.address}stik/{query}", HX_Request="true").text
        latest_first = [played[at : at + 4] for at in reversed(range(0, 4 * tricks, 4))]
        names = [card.danish for trick in latest_first for card in trick]
        assert re.findall(r'role="img" aria-label="(.*?)"', page) == names


def test_spil_resten_stores_ordinary_moves_and_one_fortryd_takes_them_back(sit):
    round = matches.settled()
    seat = sit(round, all_frames=True)
    assert ">Spil resten<" in seat.html
    version = seat.version
    seat.post("resten")
    *hurried, summary = frames_in(seat.html)
    assert all('data-phase="wait"' in frame for frame in hurried)
    assert [*map(moves_shown, hurried)] == [*range(len(round.state.board.moves) + 1, 57)]
    assert 'data-phase="round-over"' in summary
    state = seat.round.state
    assert RoundState.replay(state.deal, round.dealer, state.board.moves).board.over
    assert not seat.round.match.helped

    seat.post("resten", version=version)
    assert "Bordet havde ændret sig" in seat.message
    seat.post("fortryd")
    assert (seat.phase, seat.round.moves, seat.round.rest_from) == ("play", round.moves, None)
    seat.move()
    assert len(seat.round.state.hand(0)) == len(round.state.hand(0)) - 1


def test_spil_resten_goes_on_between_svaers_moves(sit, jobs, warm_search):
    round = matches.settled(least_cards=4)
    type(round.match).objects.update(level="hard")
    seat = sit(round)
    seat.post("resten")
    jobs.run()
    seat.wait()
    assert seat.phase == "round-over"


@pytest.mark.parametrize("position", [matches.at_the_bid, lambda: matches.with_cards_left(13)])
def test_spil_resten_is_refused_where_it_is_not_offered(sit, position):
    seat = sit(round := position())
    assert "Spil resten" not in seat.html
    seat.post("resten")
    assert (seat.message.endswith("Vælg selv dit træk."), seat.round.moves) == (True, round.moves)


@pytest.mark.parametrize("release", [None, "an earlier one", "this one"])
def test_a_tab_from_before_an_upgrade_makes_its_move_and_is_told_to_reload(sit, release):
    seat = sit(round := matches.with_a_choice())
    own = seat.find(r'"Spades-Release": "(\w+)"')
    seat.client.defaults["HTTP_HX_CURRENT_URL"] = "/"
    if release:
        seat.client.defaults["HTTP_SPADES_RELEASE"] = own if release == "this one" else release
    assert ("HX-Refresh" in seat.move()) == (release != "this one")
    assert seat.round.moves != round.moves
