import pytest

from game.models import Match
from game.services import play
from game.services.errors import Refused
from tests.support import matches
from tests.support.matches import own

pytestmark = pytest.mark.django_db


def undo(round):
    play.undo(own(round), round.match.version)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_round_can_be_undone_from_its_summary_and_gives_the_same_replies(level):
    round = matches.opening(level=level, target=500)
    dealt, positions = round.deal, []
    while not round.state.board.over:
        positions.append(round.moves)
        play.make_move(own(round), matches.medium(round), round.match.version)
    ending = round.moves

    for position in reversed(positions):
        undo(round)
        assert matches.reread(round).moves == position
    with pytest.raises(Refused, match="ikke mere at fortryde"):
        undo(round)
    assert (matches.play_round(round).moves, round.deal) == (ending, dealt)
    assert Match.objects.get().helped


def test_a_round_that_is_undone_and_replayed_is_counted_once():
    round = matches.play_round(matches.opening(target=500))
    undo(round)
    play.next_round(own(matches.play_round(round)), round.match.version)
    match = Match.objects.get()
    assert (match.host.rounds_played, match.host.score_us) == (1, round.standing_after.scores[0])


def test_undo_stops_at_the_start_of_a_round():
    round = matches.play_round(matches.opening(target=500))
    with pytest.raises(Refused, match="ikke mere at fortryde"):
        undo(play.next_round(own(round), round.match.version).round)


def test_a_finished_match_is_final():
    with pytest.raises(Refused, match="Kampen er slut"):
        undo(matches.play_match(matches.opening()))


def test_a_round_whose_hands_were_seen_is_closed_but_the_match_goes_on(sit):
    round = matches.play_round(matches.opening(target=500))
    seat = sit(round)
    play.close_round(round)
    seat.post("fortryd")
    assert "kan ikke fortrydes" in seat.message
    seat.post("naeste")
    assert seat.round.number == 2


def test_a_repeated_undo_takes_back_one_move(sit):
    seat = sit(matches.with_cards_left(8))
    version = seat.version
    for _ in range(2):
        seat.post("fortryd", version=version)
    assert len(seat.round.state.hand(0)) == 9
