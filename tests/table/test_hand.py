"""The hand's order and its two rows."""

from itertools import pairwise, permutations, product

import pytest
from hypothesis import given

from game.rules.cards import Card, Suit
from game.table import hand
from game.table.frames import Frame
from tests.rules.strategies import finished_rounds

SHAPES = [shape for shape in product(range(14), repeat=4) if sum(shape) == 13]


def of_shape(shape):
    return tuple(Card(suit, 14 - place) for suit in Suit for place in range(shape[suit]))


def same_colours(suits):
    return sum((one in hand.RED) == (other in hand.RED) for one, other in pairwise(suits))


def test_every_shape_is_sorted_and_parts_between_suits():
    for shape in SHAPES:
        back, front = hand.rows(of_shape(shape))
        cards = back + front
        order = list(dict.fromkeys(card.suit for card in cards))
        assert list(cards) == sorted(of_shape(shape), key=lambda c: (order.index(c.suit), c.rank))
        assert max(len(back), len(front)) <= hand.LONGEST_ROW
        assert back[-1].suit is not front[0].suit or max(shape) > hand.LONGEST_ROW
        # Only a long suit that would lie between two others has to move aside.
        if max(shape) < 6 or 0 not in shape:
            assert same_colours(order) == min(map(same_colours, permutations(order))), shape


@pytest.mark.parametrize(
    ("shape", "rows"),
    [
        ((3, 3, 3, 4), "DDDCCC HHHSSSS"),
        ((0, 4, 5, 4), "DDDDSSSS HHHHH"),
        ((4, 0, 4, 5), "CCCCHHHH SSSSS"),
    ],
)
def test_usual_hands(shape, rows):
    shown = hand.rows(of_shape(shape))
    assert " ".join("".join(card.code[0] for card in row) for row in shown) == rows


@given(finished_rounds())
def test_a_card_keeps_its_row_for_the_whole_round(finished):
    row_of = {}
    for count in range(57):
        held = hand.held_cards(Frame(finished.deal[0], finished.board.rewound(count)), None, ())
        for each in held.cards:
            in_front = each.place >= held.behind
            assert row_of.setdefault(each.card, in_front) == in_front
    assert len(row_of) == 13
