"""What a player expects of Mille. Seats are you, Oskar, Mille and Freja; she is in turn."""

from dataclasses import replace

import pytest

from game.ai.heuristic.medium_bidding import loses_even_if_made
from game.ai.players import decide
from game.ai.view import Level
from game.rules.cards import Suit
from tests.ai.positions import variants
from tests.ai.situations import is_clearly_better

NO_HEARTS = "C2 C5 C9 CJ CK D3 D6 D8 DQ S3 S7 S9 SK"
ELEVEN_TRICKS = (
    "CA C2 C3 C4",
    "C5 CK C6 C7",
    "C8 C9 CQ CT",
    "D2 D3 D4 DA",
    "DK D5 D6 D7",
    "D8 DQ D9 DT",
    "H2 H3 HA H4",
    "H5 H6 H7 HK",
    "S2 S3 DJ CJ",
    "S4 S5 SA S6",
    "S7 S8 S9 SK",
)


@pytest.fixture(params=[Level.MEDIUM, Level.HARD])
def move(request):
    return lambda view: decide(request.param, view, effort=0.2).move


@pytest.mark.parametrize(("first", "trick"), [(0, "HA H4"), (3, "H4 HA H6")])
def test_she_does_not_trump_your_ace(move, first, trick):
    for view, _ in variants(NO_HEARTS, (3, 3, 4, 3), first, trick=trick):
        assert move(view).suit is not Suit.SPADES


def test_last_she_takes_your_trick_for_the_lead_only_if_that_is_clearly_better(move):
    tricks = (
        "D9 D6 D4 D8",
        "DJ D7 D5 S3",
        "HJ H3 HT HA",
        "CK C6 C3 CT",
        "S8 S5 SK S6",
        "S4 S2 S7 SQ",
    )
    hand = "DT DQ DK HQ HK ST SA"
    for view, _ in variants(hand, (3, 0, 5, 3), 3, tricks, "CJ CA C7", (65, 154)):
        side_cards = [card for card in view.hand if card.suit is not Suit.SPADES]
        assert (card := move(view)) in side_cards or is_clearly_better(view, card, side_cards)


def test_she_trumps_with_the_three_and_keeps_the_ace(move):
    hand = "C2 C5 C7 C9 CJ CK D3 D6 D8 DT DQ S3 SA"
    for view, cards in variants(hand, (4, 3, 3, 3), 3, trick="HK H2 H5"):
        assert [move(view)] == cards("S3")


def test_short_of_her_bid_she_wins_cheaply_when_your_nil_is_safe(move):
    hand = "C2 C5 CK D3 D6 DA H2 HT HA S3 S7 S9 SK"
    for view, cards in variants(hand, (0, 4, 4, 3), 3, trick="H9 H3 H5"):
        assert [move(view)] == cards("HT")


def test_with_her_bid_made_she_keeps_high_cards_to_cover_you(move):
    hand, tricks = "C2 C7 C8 D6 D9 H2 HK HA S3 S7 S9", ("C3 C5 CA C4", "D4 D5 D3 DA")
    for view, cards in variants(hand, (0, 4, 1, 4), 3, tricks, "H9 H3 H5"):
        assert [move(view)] == cards("H2")


def test_she_covers_your_nil_when_it_is_winning(move):
    hand = "C2 C5 CK D3 D6 DA H2 HT HA S3 S7 S9 SK"
    for view, cards in variants(hand, (0, 4, 4, 3), 3, trick="H4 H8 H5"):
        assert move(view) in cards("HT HA")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("first", "trick"), [(1, "H4"), (0, "H2 H4"), (3, "H4 H2 H6")])
def test_a_live_nil_never_trumps(level, first, trick):
    for view, _ in variants(NO_HEARTS, (4, 3, 0, 3), first, trick=trick):
        for seed in range(40 if level is Level.EASY else 1):
            assert decide(level, replace(view, seed=seed), effort=0.1).move.suit is not Suit.SPADES


@pytest.mark.parametrize(("first", "trick"), [(3, "H4 H3 H9"), (0, "H3 H9")])
def test_a_contract_that_wins_the_match_comes_before_breaking_a_nil(move, first, trick):
    hand = "C2 C5 C7 C9 D3 D6 D8 DT H2 H6 HA S3 S7"
    for view, cards in variants(hand, (3, 0, 1, 6), first, trick=trick, scores=(470, 200)):
        assert [move(view)] == cards("HA")


def test_she_bids_at_least_one_beside_your_nil(move):
    for view, _ in variants("C2 C3 C5 CK D2 D3 DQ H2 H4 H6 HA S2 S9", (0, 5, None, None)):
        assert move(view) >= 1


def test_with_no_card_to_cover_you_svaer_bids_nil_too_and_says_why():
    for view, _ in variants("C2 C3 C5 C7 D2 D3 D6 H2 H4 H6 H7 S2 S3", (0, 5, None, None)):
        assert decide(Level.MEDIUM, view).move == 1
        decision = decide(Level.HARD, view, effort=0.2)
        assert is_clearly_better(view, decision.move, range(1, 14))
        assert "Et nul giver 100 point og holder i ca." in decision.reason


def test_last_to_bid_she_bids_what_can_save_the_match(move):
    hand = "C2 C5 C9 CK D3 D6 DQ H2 H7 HJ S3 S7 SQ"
    for view, _ in variants(hand, (4, 2, None, 3), 3, scores=(380, 460)):
        assert loses_even_if_made(view, 2)
        assert not loses_even_if_made(view, move(view))


def test_svaer_tries_a_bid_far_above_the_usual_one_when_only_that_wins():
    """With both nils held, the opponents reach 570, which no bid under nine can pass."""
    hand = "CT CQ D2 D3 DJ DK DA HA S3 S8 ST SK SA"
    for view, _ in variants(hand, (0, 0, None, 2), 3, scores=(380, 450)):
        assert decide(Level.HARD, view, effort=0.2).move >= 9


def test_she_takes_a_bag_to_set_the_opponents(move):
    for view, cards in variants("H8 HQ", (2, 4, 2, 4), 0, ELEVEN_TRICKS, "HJ H9 HT"):
        assert [move(view)] == cards("HQ")


def test_she_does_not_draw_your_spades_when_the_opponents_have_none(move):
    hand, tricks = "D4 D7 D9 DJ H2 H5 H8 HT S5 SQ SK", ("C2 C3 S2 C4", "S3 D2 SA D3")
    for view, _ in variants(hand, (4, 1, 6, 1), 0, tricks):
        assert move(view).suit is not Suit.SPADES
