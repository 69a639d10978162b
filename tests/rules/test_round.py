import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.board import Board, Trick
from game.rules.cards import DECK, Suit, parse_card, parse_cards
from game.rules.errors import IllegalMove, MalformedMove
from game.rules.moves import format_moves, parse_bid, parse_moves
from game.rules.round import RoundState
from tests.rules.strategies import finished_rounds, random_round


def board(played):
    return Board(dealer=3, bids=(3, 3, 3, 3), played=parse_cards(played))


@pytest.mark.parametrize(
    ("cards", "winner"),
    [("H2 HK HA H5", 2), ("H2 CA DA C5", 0), ("HA S2 HK HQ", 1), ("HA S2 S3 HK", 2)],
)
def test_the_highest_spade_wins_else_the_highest_of_the_suit_led(cards, winner):
    for leader in range(4):
        assert Trick.of(leader, parse_cards(cards)).winner == (leader + winner) % 4


@pytest.mark.parametrize(
    ("played", "hand", "legal"),
    [
        ("", "C2 H9 SA", "C2 H9"),
        ("", "S2 SA", "S2 SA"),
        ("H2", "C2 H9 SA", "H9"),
        ("D2", "C2 H9 SA", "C2 H9 SA"),  # anything, on the first trick too
        ("D2 S3 D4 D5", "C2 SA", "C2 SA"),  # broken by a trump
        ("S2 S3 S4 S5", "C2 SA", "C2"),  # a forced lead breaks nothing
    ],
)
def test_the_legal_cards(played, hand, legal):
    assert board(played).legal_cards(parse_cards(hand)) == parse_cards(legal)


@given(finished_rounds())
def test_a_round_plays_every_card_once_and_in_turn(state):
    over = state.board
    assert sorted(over.played) == list(DECK)
    assert (sum(over.won), over.turn) == (13, None)
    assert over.movers[0] == over.movers[4] == (over.dealer + 1) % 4
    for trick, following in zip(over.tricks, over.tricks[1:], strict=False):
        assert following.leader == trick.winner
    assert all(card in state.deal[seat] for trick in over.tricks for seat, card in trick.plays)


@given(finished_rounds(), st.integers(4, 55))
def test_exactly_the_legal_cards_are_accepted(state, count):
    then = state.rewound(count)
    hand, trick = then.hand(then.board.turn), then.board.open_trick
    for card in DECK:
        if trick:
            allowed = card.suit == trick.led or all(held.suit != trick.led for held in hand)
        else:
            only_spades = all(held.suit == Suit.SPADES for held in hand)
            allowed = card.suit != Suit.SPADES or then.board.spades_broken or only_spades
        if card in hand and allowed:
            assert then.after(card).board.played[-1] == card
        else:
            with pytest.raises(IllegalMove):
                then.after(card)


@given(finished_rounds(), st.integers(0, 56))
def test_stored_moves_give_the_round_back(state, count):
    moves = parse_moves(format_moves(state.board.moves[:count]))
    assert RoundState.replay(state.deal, state.board.dealer, moves) == state.rewound(count)


@pytest.mark.parametrize(("count", "move"), [(0, 14), (0, -1), (3, DECK[0]), (4, 3), (56, 3)])
def test_a_move_of_the_wrong_kind_is_illegal(count, move):
    with pytest.raises(IllegalMove):
        random_round(1).rewound(count).after(move)


@pytest.mark.parametrize("text", ["", "14", "-1", "3.0", "٣", "tre", "sa", "S1", "S10", "\0"])
def test_text_that_is_no_move_is_malformed(text):
    for parse in (parse_bid, parse_card):
        with pytest.raises(MalformedMove):
            parse(text)


def test_cards_have_danish_names():
    names = [card.danish for card in parse_cards("SA HQ CJ D7 DK HT")]
    assert ", ".join(names) == "spar es, hjerter dame, klør knægt, ruder 7, ruder konge, hjerter 10"
