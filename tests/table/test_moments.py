"""Each moment is told once, when it happens, and agrees with the round's arithmetic."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.cards import Suit
from game.rules.names import AMONG_COMPUTERS, COMPUTERS_FACES
from game.rules.scoring import Standing
from game.table import felt, frames
from game.table.moments import Mood, moments
from tests.rules.strategies import finished_rounds

bids = st.tuples(*[st.sampled_from([0, 0, 1, 2, 3, 4, 5, 9])] * 4)
bags = st.tuples(*[st.sampled_from([0, 7, 9])] * 2)
WHO, WHOSE = ("I", "Oskar og Freja"), ("Dit", "Oskars", "Milles", "Frejas")


@settings(max_examples=150)
@given(finished_rounds(), bids, bags)
def test_a_rounds_moments_are_those_of_its_summary(finished, bids, bags):
    board, standing = replace(finished.board, bids=bids), Standing(bags=bags)
    told = [
        (moment, frame.board)
        for frame in frames.from_the_deal(frames.Frame(finished.deal[0], board))
        for moment in moments(frame, standing, AMONG_COMPUTERS)
    ]
    expected = {"Spar er brudt.": Mood.PLAIN} if board.spades_broken else {}
    for pair, score in enumerate(standing.score(board)):
        good, bad = (Mood.BAD, Mood.GOOD) if pair else (Mood.GOOD, Mood.BAD)
        if score.contract:
            verdict = "har klaret kontrakten." if score.made else "når ikke kontrakten."
            expected[f"{WHO[pair]} {verdict}"] = good if score.made else bad
        for bag in ("tiende", "tyvende")[: -score.bag_penalty // 100]:
            expected[f"{WHO[pair]} fik den {bag} pose. Det koster 100 point."] = bad
        for seat in (seat for seat in (pair, pair + 2) if not bids[seat]):
            lost = board.won[seat]
            expected[f"{WHOSE[seat]} nul {'røg.' if lost else 'holdt!'}"] = bad if lost else good
    assert sorted(moment for moment, _ in told) == sorted(expected.items())

    for (text, _), then in told:
        winner = then.tricks[-1].winner
        if "røg" in text:
            assert (text.startswith(WHOSE[winner]), then.won[winner]) == (True, 1)
        elif "klaret" in text:
            score = standing.score(then)[winner % 2]
            assert (text.startswith(WHO[winner % 2]), score.contract_tricks) == (
                True,
                score.contract,
            )
        elif "brudt" in text:
            assert then.played[-1].suit is Suit.SPADES
        assert "holdt" not in text or then.over


@given(finished_rounds(), st.integers(4, 55))
def test_the_counting_aids_are_true_of_the_hidden_hands(finished, count):
    state = finished.rewound(count)
    frame = frames.Frame(state.deal[0], state.board)
    held = sorted(c for seat in (1, 2, 3) for c in state.hand(seat) if c.suit is Suit.SPADES)
    assert felt.spades_out(frame).split() == (
        [felt.INDICES[card.rank - 2] for card in reversed(held)] or ["ingen"]
    )
    for seat in felt.seats(frame, AMONG_COMPUTERS, COMPUTERS_FACES, counting=True)[1:]:
        failed_to_follow = {
            trick.led
            for trick in state.board.tricks
            for mover, card in trick.plays
            if mover == seat.number and card.suit is not trick.led
        }
        assert failed_to_follow <= set(seat.voids)
        assert not {card.suit for card in state.hand(seat.number)} & set(seat.voids)
        assert seat.cards_left == len(state.hand(seat.number))
