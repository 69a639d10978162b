from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.rules import dealing
from game.rules.cards import DECK
from game.rules.moves import format_moves


def test_what_a_seed_deals_never_changes():
    assert [format_moves(hand) for hand in dealing.deal("spades", 1)] == [
        "C3 CJ CK D5 D6 D8 DA H2 HT HA S3 S6 ST",
        "C5 C7 C9 CT CQ D9 DT DJ DQ H5 HJ S2 SQ",
        "C2 C4 CA D4 D7 H6 H7 HQ S4 S5 S7 S8 SA",
        "C6 C8 D2 D3 DK H3 H4 H8 H9 HK S9 SJ SK",
    ]
    assert [dealing.dealer("spades", number) for number in range(1, 6)] == [1, 2, 3, 0, 1]


@given(st.text(), st.integers(1, 200))
def test_a_deal_is_the_whole_deck_in_four_hands(seed, number):
    hands = dealing.deal(seed, number)
    assert [len(hand) for hand in hands] == [13] * 4
    assert sorted(card for hand in hands for card in hand) == list(DECK)
    assert hands != dealing.deal(seed, number + 1)


def test_every_card_reaches_every_seat_about_as_often():
    deals = (dealing.deal("even", number) for number in range(1, 1001))
    seen = Counter((seat, card) for deal in deals for seat in range(4) for card in deal[seat])
    assert len(seen) == 208
    assert all(195 < count < 305 for count in seen.values())  # 250, within four deviations
