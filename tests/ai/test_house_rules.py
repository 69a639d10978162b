"""The computers under house rules: the search agrees with the plain rules, and all play to them."""

import json
from dataclasses import replace
from functools import cache
from io import StringIO
from itertools import islice

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from game.ai.facts import TurnFacts
from game.ai.heuristic.medium_bidding import worth_of
from game.ai.match_odds import bag_price, may_end, win_chance
from game.ai.players import bids_blind, choose, decide, reasoned
from game.ai.protocol import answer, as_json, parse_view
from game.ai.search.kernels import rollouts
from game.ai.search.playouts import Recorder
from game.ai.search.simulation import Simulation
from game.ai.view import Level, View
from game.rules.board import Board
from game.rules.cards import DECK, parse_cards
from game.rules.dealing import deal
from game.rules.moves import BLIND_NIL, NIL
from game.rules.names import AMONG_COMPUTERS
from game.rules.playout import play_out
from game.rules.round import RoundState
from game.rules.rule_set import NAMED, STANDARD, RuleSet
from game.rules.scoring import Standing
from game.table import summary
from harness.rule_mixes import mixes
from tests.ai.audit_reasons import any_moves, describe, in_force, turns
from tests.ai.conditions import holds

MIXES = [*NAMED.values(), *mixes("test", 21)]
BLIND = RuleSet(blind_nil=True)
PLAIN_HAND = "C2 C5 C9 CK D3 D6 DQ H2 H7 HA S3 S7 SK"
WEAK_HAND = "C2 C3 C5 C7 D2 D4 D6 H2 H3 H6 H8 S2 S4"


@cache
def said(level=Level.MEDIUM):
    """Two rounds of each mix, with random moves and extra nils. Each move is checked as made."""
    return list(islice(turns("mixes", level, 0.1, MIXES), 2 * 56 * len(MIXES)))


def to_bid(hand, moves, rules, standing=None, target=500):
    board = Board.after_moves(3, moves, rules)
    return View(
        board.turn, tuple(sorted(parse_cards(hand))), board, standing or Standing(), target, 1
    )


def moved(level, view):
    return choose(level, view, effort=0.1)


def test_the_search_scores_the_last_card_as_the_plain_rules_do():
    lasts = [view for view, _ in said() if len(view.board.played) == 51]
    assert sum(bool(view.board.blind) for view in lasts) >= 2
    for view in lasts:
        board = view.board.with_played(view.board.played + view.hand).turned(view.seat)
        standing, results = (
            view.standing.turned(view.seat),
            Simulation(view).results(*view.hand, 1)[0],
        )
        for pair, score in enumerate(standing.score(board)):
            assert results[rollouts.POINTS + pair] == score.contract_points + score.nil_points
            assert results[rollouts.BAGS + pair] == score.new_bags
            assert results[rollouts.MADE + pair] == score.made
        chance = win_chance(standing.after(board), view.target, view.rules)
        assert results[rollouts.WIN] == pytest.approx(chance, abs=1e-3)


def test_the_search_bids_and_plays_as_the_plain_rules_allow():
    early_spades = 0
    for view in (view for view, _ in said() if not view.board.moves):
        simulation = Simulation(view)
        for row in Recorder(simulation).play(1, simulation.layouts(1))[0].tolist():
            moves, dealer = [*row[:4], *(DECK[card] for card in row[4:])], view.board.dealer
            tricks = Board.after_moves(dealer, moves).tricks
            plays = [play for trick in tricks for play in trick.plays]
            hands = tuple(tuple(card for who, card in plays if who == seat) for seat in range(4))
            assert RoundState.replay(hands, dealer, moves, view.rules).board.over
            early_spades += tricks[0].led == 3
    assert early_spades


@pytest.mark.parametrize("level", Level)
def test_every_move_is_legal(level):
    for view, _ in said()[:: 9 if level is Level.HARD else 1]:
        board = view.board
        legal = board.legal_bids(view.seat) if board.bidding else board.legal_cards(view.hand)
        assert choose(level, view, effort=0.01) in legal


def test_every_summary_adds_up():
    for view in (view for view, _ in said() if len(view.board.played) == 51):
        board, before = view.board.with_played(view.board.played + view.hand), view.standing
        *lines, total = summary.lines(board, before, AMONG_COMPUTERS)
        for pair in (0, 1):
            gained = before.after(board).scores[pair] - before.scores[pair]
            assert sum(line.cells[pair].points or 0 for line in lines) == gained
            assert total.cells[pair].points == gained


@pytest.mark.parametrize("speaker", [Level.EASY, Level.MEDIUM, Level.HARD, "any"])
def test_a_reason_names_only_true_facts_and_rules_in_force(speaker):
    if speaker is Level.HARD:
        reasons = [(view, reasoned(speaker, view, 0.03)) for view, _ in said()[::17]]
    else:
        reasons = islice(any_moves("mixes", MIXES), 1500) if speaker == "any" else said(speaker)
    assert [describe(*each) for each in reasons if not (holds(*each) and in_force(*each))] == []


def test_the_search_knows_when_a_match_can_end():
    for view, _ in said():
        if len(view.board.played) == 51:
            after = view.standing.after(view.board.with_played(view.board.played + view.hand))
            assert may_end(view) or after.winner(view.target, view.rules) is None


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.HARD])
def test_with_free_bags_nobody_ducks_the_last_card_of_a_trick(level):
    def takes(rules):
        """How often, with the contract made and two tricks left."""
        taken = []
        for number in range(240):
            dealt = RoundState.restore(deal("free", number), 0, (1, 1, 1, 1), rules)
            played = play_out(dealt, lambda state: state.legal_moves()[-1])
            for count in (43, 47, 51):
                view = View.of(played.rewound(count), Standing(), 500, number)
                facts = TurnFacts(view)
                is_a_choice = facts.winners and facts.losers and facts.ahead in facts.opponents
                if is_a_choice and max(facts.need, facts.their_need) <= 0:
                    taken.append(moved(level, view) in facts.winners)
        assert len(taken) > 10
        return np.mean(taken)

    assert takes(RuleSet(bags="free")) > 0.7 > 0.5 > takes(STANDARD)


@pytest.mark.parametrize("level", Level)
def test_a_weak_second_bidder_bids_just_the_least_contract(level):
    view = to_bid(WEAK_HAND, [1, 4], RuleSet(least_contract=4))
    assert decide(level, view, effort=0.1).reason == (
        "Vi skal byde mindst 4 tilsammen, så jeg kan ikke byde lavere."
    )
    assert moved(level, view) == 3
    assert moved(level, to_bid(WEAK_HAND, [4, 4], RuleSet(least_contract=4))) == NIL


@pytest.mark.parametrize("level", Level)
def test_in_the_last_of_five_rounds_the_bid_is_for_the_lead(level):
    def bid(played):
        standing = Standing((215, 200), rounds=played)
        return moved(level, to_bid(PLAIN_HAND, [3, 2, 2], RuleSet(rounds=5), standing))

    assert bid(1) <= 4 < bid(4)  # 200 + 20 + 50 is the least that passes 215 + 50


@pytest.mark.parametrize(
    ("scores", "blind"), [((310, 490), True), ((390, 490), False), ((0, 200), False)]
)
def test_a_blind_nil_is_bid_only_where_nothing_else_can_save_the_match(scores, blind):
    for hand in (PLAIN_HAND, WEAK_HAND):
        view = to_bid(hand, [3, 5, 2], BLIND, Standing(scores[::-1]))
        assert view.may_bid_blind
        assert bids_blind(view) == blind


def test_nothing_is_read_into_a_blind_nil():
    def spades_of_the_bidder(bid):
        view = to_bid(PLAIN_HAND, [bid], BLIND, Standing((0, 100)))
        held = Simulation(view).layouts(200)[:, 2, 3]
        return (held & 1).mean()  # the ace

    assert spades_of_the_bidder(NIL) < 0.05
    assert spades_of_the_bidder(BLIND_NIL) == pytest.approx(1 / 3, abs=0.05)
    blind, average = (worth_of(to_bid(PLAIN_HAND, [bid, 3], BLIND)) for bid in (BLIND_NIL, 3))
    assert blind == average


@pytest.mark.parametrize("rules", MIXES[:8], ids=lambda rules: rules.text)
def test_the_chances_add_up_and_follow_the_score(rules):
    def chance(us, them):
        return win_chance(Standing((us, them), rounds=2), 500, rules)

    assert chance(310, -40) + chance(-40, 310) == pytest.approx(1)
    assert 0 < chance(-150, 0) < chance(-50, 0) < chance(0, 0) == 0.5 < chance(90, 0) < 1


def test_a_bag_costs_what_the_rule_makes_it():
    prices = {
        bags: bag_price(Standing((100, 100), (carried, carried)), 500, 0, RuleSet(bags=bags))
        for bags, carried in {"five": 2, "free": 0, "minus": 0}.items()
    }
    assert prices == {"five": pytest.approx(9, abs=1), "free": -1, "minus": 1}


def asked(view, **changes):
    line = json.dumps(as_json(view) | changes).encode()
    return json.loads(answer(line, lambda view: decide(Level.MEDIUM, view)))


def test_the_protocol_carries_the_rules_the_round_and_who_is_blind():
    for view, _ in said()[::11]:
        read = parse_view(json.dumps(as_json(view)).encode())
        assert (read, read.standing.rounds) == (view, view.standing.rounds)


def test_a_view_with_no_hand_asks_whether_to_bid_blind():
    view = to_bid(PLAIN_HAND, [3, 5, 2], BLIND, Standing((490, 310)))
    assert asked(view, hand=[]).items() > {"bid": 0, "blind": True}.items()
    assert asked(view, hand=[], scores=[200, 0]).keys() == {"blind", "reason"}
    assert "blind" not in asked(view)
    assert "13 cards" in asked(view, hand=[], scores=[0, 0])["error"]


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"rules": {"bags": "six"}}, "bags must be one of ten, five, free, minus"),
        ({"rules": {"nil": "50"}}, "nil must be one of 100, 50"),
        ({"rules": {"least_contract": False}}, "least_contract must be"),
        ({"rules": {"jokers": True}}, "no rule called 'jokers'"),
        ({"rules": {"bags": "five"}, "bags": [5, 0]}, "from 0 to 4"),
        ({"rules": {"least_contract": 4}}, "seat 2 did not bring"),
        ({"rules": {"rounds": 3}, "round": 4, "scores": [1, 0]}, "the match is over"),
        ({"rules": {"floor": -200}, "scores": [-200, 0]}, "the match is over"),
        ({"blind": [True, False, False, False]}, "seat 0 could not bid blind"),
        ({"blind": [False, True, False, False]}, "must have bid 0"),
    ],
)
def test_the_protocol_refuses_what_the_rules_do_not_allow(changes, error):
    assert error in asked(to_bid(PLAIN_HAND, [0, 3, 2], STANDARD), **changes)["error"]


def test_a_match_of_fixed_rounds_goes_on_past_the_target():
    view = replace(to_bid(PLAIN_HAND, [], RuleSet(rounds=8)), standing=Standing((610, 0), rounds=6))
    assert "bid" in asked(view)


def test_the_arena_plays_by_the_rules_that_it_is_given():
    def report(rules):
        streams = {"stdout": (out := StringIO()), "stderr": StringIO()}
        call_command("arena", "medium", "random", matches=4, rules=rules, **streams)
        return out.getvalue()

    assert len({report(rules) for rules in ("", "american", "rounds=3&bags=minus")}) == 3
    with pytest.raises(CommandError, match="no rule called"):
        report("danish")
