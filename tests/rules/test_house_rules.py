"""Each house rule, with its scores worked out by hand."""

import pytest

from game.rules.board import Board
from game.rules.cards import parse_cards
from game.rules.dealing import deal
from game.rules.errors import IllegalMove
from game.rules.moves import BLIND_NIL, format_moves, parse_moves
from game.rules.round import RoundState
from game.rules.rule_set import STANDARD, RuleSet, UnknownRule
from game.rules.scoring import Standing, score_pair
from harness.rule_mixes import mixes

BLIND = RuleSet(blind_nil=True)


@pytest.mark.parametrize(
    ("rules", "bids", "tricks", "bags", "points", "bags_after"),
    [
        ("bags=five", (2, 2), (3, 2), 3, 41, 4),
        ("bags=five", (2, 2), (3, 3), 3, 42 - 50, 0),
        ("bags=five", (1, 1), (6, 7), 4, 31 - 150, 0),
        ("bags=free", (1, 1), (6, 7), 0, 31, 0),
        ("bags=minus", (3, 2), (4, 4), 0, 47, 0),
        ("bags=minus", (0, 4), (2, 3), 0, -100 - 40 - 2, 0),
        ("set=zero", (4, 3), (3, 3), 5, 0, 5),
        ("set=zero", (0, 4), (1, 3), 9, -100 + 1 - 100, 0),
        ("nil=50", (0, 4), (0, 5), 0, 50 + 41, 1),
        ("nil=50", (0, 0), (0, 2), 0, 50 - 50 + 2, 2),
        ("nil_tricks_help=true", (0, 4), (2, 2), 0, -100 + 40, 0),
        ("nil_tricks_help=true", (0, 4), (2, 3), 0, -100 + 41, 1),
        ("nil_tricks_help=true", (0, 4), (1, 2), 0, -100 - 40, 0),
        ("nil_tricks_help=true", (0, 0), (1, 2), 0, -200 + 3, 3),
        ("blind_nil=true", (BLIND_NIL, 4), (0, 4), 0, 200 + 40, 0),
        ("blind_nil=true", (3, BLIND_NIL), (3, 1), 0, 30 - 200 + 1, 1),
        ("blind_nil=true", (BLIND_NIL, 0), (0, 1), 0, 200 - 100 + 1, 1),
        ("blind_nil=true&nil=50", (BLIND_NIL, 4), (0, 4), 0, 100 + 40, 0),
    ],
)
def test_a_pairs_points(rules, bids, tricks, bags, points, bags_after):
    score = score_pair(bids, tricks, bags, RuleSet.parse(rules))
    assert (score.points, score.bags_after) == (points, bags_after)


@pytest.mark.parametrize(
    ("rules", "scores", "played", "winner"),
    [
        ("rounds=3", (620, 0), 2, None),
        ("rounds=3", (-10, -5), 3, 1),
        ("rounds=3", (90, 90), 3, None),
        ("rounds=3", (91, 90), 4, 0),
        ("floor=-200", (-199, 0), 1, None),
        ("floor=-200", (-200, -199), 1, 1),
        ("floor=-200", (-200, -260), 1, 0),
        ("floor=-200", (-210, -210), 1, None),
        ("floor=-200", (500, 0), 1, 0),
        ("floor=-200&rounds=8", (0, -200), 1, 0),
        ("", (-900, 0), 99, None),
    ],
)
def test_who_has_won(rules, scores, played, winner):
    assert Standing(scores, rounds=played).winner(500, RuleSet.parse(rules)) == winner


def bidding(rules, *moves):
    return RoundState.replay(deal("house", 1), 3, moves, rules)


def test_only_a_pairs_second_bidder_must_reach_the_least_contract():
    rules = RuleSet(least_contract=4)
    firsts = [
        bidding(rules, *moves).legal_moves()[0] for moves in ([], [0], [0, 3], [4, 3], [1, 3, 3])
    ]
    assert firsts == [0, 0, 4, 0, 1]
    with pytest.raises(IllegalMove, match="mindst 4 tilsammen, så byd mindst 3"):
        bidding(rules, 1, 3, 2)


@pytest.mark.parametrize(
    ("rules", "moves", "scores", "may"),
    [
        (BLIND, [], (0, 100), True),
        (BLIND, [], (1, 100), False),
        (BLIND, [], (100, 0), False),
        (STANDARD, [], (0, 100), False),
        (BLIND, [0, 3], (0, 100), True),
        (BLIND, [BLIND_NIL, 3], (0, 100), False),
        (RuleSet(blind_nil=True, least_contract=4), [3, 3], (0, 100), False),
        (RuleSet(blind_nil=True, least_contract=4), [4, 3], (0, 100), True),
    ],
)
def test_who_may_bid_blind(rules, moves, scores, may):
    board = bidding(rules, *moves).board
    assert Standing(scores).may_bid_blind(board, board.turn) == may


def test_a_blind_nil_is_a_nil_that_stays_blind_when_stored_turned_and_rewound():
    state = bidding(BLIND, 3, BLIND_NIL, 4, 5)
    stored = parse_moves(format_moves(state.after(state.legal_moves()[0]).board.moves))
    board = Board.after_moves(3, stored, BLIND)
    assert (board.bids, board.blind) == ((3, 0, 4, 5), {1})
    assert [board.turned(3).blind, board.rewound(2).blind, board.rewound(1).blind] == [
        {2},
        {1},
        set(),
    ]
    with pytest.raises(IllegalMove):
        bidding(STANDARD, BLIND_NIL)


def test_spades_may_be_led_at_once_and_that_shows_no_void():
    hand, rules = parse_cards("H2 SA"), RuleSet(spades_any_time=True)
    assert Board(3, (3, 3, 3, 3), (), rules).legal_cards(hand) == hand
    assert not Board(3, (3, 3, 3, 3), hand[1:], rules).voids[0]


def test_a_rule_set_comes_back_from_its_text_and_its_json():
    for rules in [STANDARD, *mixes("texts", 50)]:
        assert RuleSet.parse(rules.text) == RuleSet.from_json(rules.to_json()) == rules
    assert (STANDARD.text, STANDARD.to_json()) == ("", {})


@pytest.mark.parametrize(
    "text", ["bags=six", "nil=", "rounds=4", "blind_nil=1", "jokers=true", "&" * 999]
)
def test_what_is_not_in_the_table_is_refused(text):
    with pytest.raises(UnknownRule):
        RuleSet.parse(text)
