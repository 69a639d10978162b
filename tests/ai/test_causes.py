"""Causes that once were false: the audit must fault each, and the true one must be said."""

from dataclasses import replace
from functools import cache

import pytest

from game.ai.appraisal import Survey
from game.ai.players import decide, reason_afterwards, reasoned
from game.ai.reasons import Voice, reason_for, say
from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.reasons.sentences import LEVEL_IN_THE_MATCH
from game.ai.view import Level, View
from game.learn.bank import puzzles
from game.rules.board import Board
from game.rules.cards import parse_card, parse_cards
from game.rules.moves import parse_moves
from game.rules.scoring import Standing
from tests.ai.audit.faults import fault_in
from tests.ai.audit_reasons import fault_of

CONTRACT, SET, COVER, BREAK = (
    Stake[name] for name in ("CONTRACT", "THEIR_CONTRACT", "PARTNERS_NIL", "THEIR_NIL")
)
TENTH_BAG = {"kind": Kind.GAIN, "stake": Stake.BAGS, "for_the_match": True}


def said(kind, stake, seat=0):
    return {"kind": kind, "stake": stake, "seat": seat}


# A puzzle and its wrong card, what commit 9c196fc said of them, and the real cause.
CASES = [
    ("75599b87", "HK", TENTH_BAG, (Kind.GAIN, COVER)),
    ("e6b8fc92", "SA", TENTH_BAG, (Kind.SHED_RUFFED_LEAD, COVER)),
    ("a16611fb", "SK", said(Kind.RUFF_LATER, CONTRACT), (Kind.EXIT, CONTRACT)),
    ("21143096", "SA", said(Kind.RUFF_LATER, SET), (Kind.LEAD_FOR_RUFF, SET)),
    ("4a3983f2", "S9", said(Kind.RUFF_LATER, SET), (Kind.EXIT, SET)),
    ("8a2c53d1", "SA", said(Kind.LEAVE_TO_PARTNER, CONTRACT, 2), (Kind.LED_INTO, CONTRACT)),
    ("7c3522c1", "SJ", said(Kind.KEEP_COVER, COVER, 2), (Kind.SHED_BAD_LEAD, COVER)),
    ("e59de433", "SA", said(Kind.PRESS, BREAK, 1), (Kind.NO_RUFF_OF_NIL, BREAK)),
    ("d7a334c1", "D8", said(Kind.RIVAL_RUFFED, CONTRACT, 3), (Kind.LEAD_TO_PARTNER, CONTRACT)),
]


@cache
def puzzle(key):
    return next(puzzles.Puzzle.from_json(each) for each in puzzles.read() if each["key"] == key)


def seen(hand, dealer, moves, standing=None, target=500):
    board = Board.after_moves(dealer, parse_moves(moves))
    return View(0, parse_cards(hand), board, standing or Standing(), target, seed=1)


@pytest.mark.parametrize(("key", "rival", "false", "true"), CASES, ids=[each[0] for each in CASES])
def test_the_audit_faults_the_old_cause_and_passes_the_one_that_is_said(key, rival, false, true):
    view, answer, rival = puzzle(key).position.view(), puzzle(key).answer, parse_card(rival)
    old = Reason(move=answer, rival=rival, **false)
    assert fault_in(view, old)
    reason = Survey(view).why_better(answer, rival, effort=1)
    assert (reason.kind, reason.stake) == true
    assert fault_of(view, reason) is None


def test_bags_are_named_before_the_contract_is_made_only_with_a_word_on_it():
    played = (
        "CK C9 C6 C3 CA S6 C8 C4 SK S2 S4 H3 HK H2 HJ H5 S8 ST S7 H7 H4 HQ H9 H8 CQ C2 D5 S3 H6"
    )
    view = seen("C5 C7 D3 D9 DK DA", 0, f"1 7 2 1 {played}")
    reason = reasoned(Level.HARD, view)
    assert say(reason).startswith("Spillet tyder på, at kontrakten holder.")
    assert fault_of(view, reason) is None


def test_the_question_is_whether_to_trump_and_not_which_card_to_discard():
    view = seen("C2 C5 C7 C9 CJ CK D3 D6 D8 DT DQ S3 SA", 0, "3 3 3 4 H2 H5 HK")
    reason = reasoned(Level.HARD, view)
    assert (reason.move.code, reason.kind) == ("S3", Kind.TAKE)
    assert reason.rival not in parse_cards("S3 SA")


def test_a_bid_that_the_score_has_moved_is_put_down_to_the_match():
    view = seen("C8 CK CA D2 D5 D7 D9 DT DQ DA HQ S8 SQ", 1, "4 2", Standing((470, 404), (0, 4)))
    for level in (Level.MEDIUM, Level.HARD):
        decision = decide(level, view)
        assert decision.move == 2
        assert "Som kampen står" in decision.reason


def test_a_third_bidder_bids_enough_to_pass_a_nil_in_the_last_seat():
    view = seen("C7 CK D4 D8 DQ H5 H9 HQ HK S7 S9 ST SA", 1, "3 3", Standing((472, 395), (2, 5)))
    assert {decide(level, view).move for level in (Level.MEDIUM, Level.HARD)} <= {3, 4}


def test_a_contract_that_goes_with_this_trick_is_not_played_for():
    played = "H2 H8 HK HA DT D3 D4 DK HT HJ HQ H9 D6 DA D2 D8 D9 D5 DJ DQ H4 S6 SQ H3 CA C2 H5 C4"
    view = seen("CQ S4 S9 SJ SK", 0, f"3 2 3 5 {played} C3 C5 S2 C7 SA S3 S5")
    for level in (Level.MEDIUM, Level.HARD):
        reason = reasoned(level, view)
        assert reason.move.code != "S4"
        assert "poser" in say(reason)


@pytest.mark.parametrize(
    ("key", "rival", "false"),
    [
        ("0793ef20", "H4", {"kind": Kind.GUARD, "card": parse_card("HA")}),
        ("60609902", "C4", {"kind": Kind.NO_ESCAPE, "seat": 1}),
    ],
    ids=["a guard for the top card", "an escape under the lower card"],
)
def test_a_cause_that_the_cards_rule_out_is_faulted_and_not_said(key, rival, false):
    view, answer, rival = puzzle(key).position.view(), puzzle(key).answer, parse_card(rival)
    assert fault_of(view, Reason(move=answer, rival=rival, **false)) == "a visible fact is false"
    assert Survey(view).why_better(answer, rival, effort=1).kind is not false["kind"]


def test_bags_are_no_cause_where_the_match_ends_before_their_penalty():
    played = "C3 CQ CA C5 H6 H9 H3 H8 D5 S6 D3 D2 S7 S8 S2 S9 SK H4 SQ D4 HQ"
    standing = Standing((284, 125), (4, 5))
    view = seen("C6 C7 C8 CT H5 HT HJ HK", 3, f"1 5 1 7 {played}", standing, 300)
    assert reasoned(Level.HARD, view).kind in LEVEL_IN_THE_MATCH


def test_the_contract_is_no_cause_where_single_points_decide_the_match():
    reasons = [rival.reason for rival in puzzle("5a94d330").rivals]
    assert {(each.stake, each.for_the_match) for each in reasons} >= {(Stake.EXTRA_TRICKS, True)}
    view = puzzle("5a94d330").position.view()
    extra = next(each for each in reasons if each.stake is Stake.EXTRA_TRICKS)
    assert fault_of(view, extra) is None
    assert fault_in(view, replace(extra, stake=CONTRACT))


def test_a_card_is_not_said_to_decide_a_match_that_this_round_cannot_end():
    standing = Standing((163, 73), (3, 3))
    hand = "C3 CT CA D5 D9 DK H3 HT HA S2 S5 S9"
    view = seen(hand, 3, "3 3 4 0 H7 HQ HJ H2 DT D8 D6", standing, 300)
    for seed in (1, 306575049):
        assert "kampen" not in say(reasoned(Level.HARD, replace(view, seed=seed))).lower()


def test_a_bid_at_the_start_of_a_match_is_not_put_down_to_the_score():
    view = seen("C2 C3 C4 CT CK D2 D6 H5 H8 HQ S2 S7 SJ", 2, "3", target=300)
    for seed in (1, 778007300):
        assert "kampen" not in say(reasoned(Level.HARD, replace(view, seed=seed)))


def test_a_tie_gets_no_aim_that_the_card_does_not_serve():
    played = (
        "C3 CA CK CQ DK D4 DT S4 HA H8 HK H6 C4 S5 CT C6 D7 HT D6 S6 C8 D5 C2 C7 "
        "H7 H9 H5 H2 H4 H3 DJ HJ SA ST S3 SK SQ S2 S7 DQ HQ"
    )
    view = seen("D9 DA SJ", 2, f"5 4 0 0 {played}", Standing((124, 83), (4, 3)), 300)
    reason = reasoned(Level.HARD, view)
    assert (reason.kind, reason.stake) == (Kind.LEVEL, None)


def test_a_tie_does_not_forget_the_players_own_nil():
    played = (
        "H5 HK HJ H2 C6 CA C2 CQ DA DT D7 D5 HQ H9 H6 HA CT CJ CK C9 C3 C5 H8 C8 "
        "DQ SQ D8 DJ H3 D9 HT S7 SA S5 SJ S3 S9 SK S8 S4 C7 D4 D6 C4 H4"
    )
    view = seen("D2 S2", 3, f"0 3 5 3 {played}", Standing((91, 142), (1, 2)), 300)
    assert say(reasoned(Level.HARD, view)).startswith("Med ruder 2 er mit nul ikke i fare")


def test_a_small_gain_with_no_event_names_no_stake():
    hand = "C2 C5 C6 CT CJ D2 D3 D7 D8 S3 SA"
    view = seen(hand, 2, "5 1 3 3 HJ H6 H3 HA H2 HQ H8 H7 C8", target=300)
    reason = reasoned(Level.HARD, replace(view, seed=1592936179))
    assert (reason.kind, reason.stake) == (Kind.SLIGHT, None)


@pytest.mark.parametrize(("key", "seat"), [("4fde6004", 1), ("94798c30", 3)])
def test_a_lead_gives_a_nil_no_escape_that_the_other_lead_gives_too(key, seat):
    view, (answer, rival) = puzzle(key).position.view(), map(parse_card, ("SA", "D2"))
    assert fault_in(view, Reason(move=answer, rival=rival, **said(Kind.NO_ESCAPE, BREAK, seat)))
    assert Survey(view).why_better(answer, rival, effort=1).kind is not Kind.NO_ESCAPE


def test_no_card_is_kept_to_press_a_nil_that_has_none_of_its_suit():
    played = (
        "C3 C7 C5 CT CK CA C8 CQ D4 D3 DQ DK CJ S4 C4 C2 H4 H5 H2 H8 SK SJ S6 SA "
        "D6 D9 DT HJ S8 S7 S9 S2 C9 C6"
    )
    view = seen("D2 DJ HA S5 SQ", 3, f"5 0 3 3 {played}", Standing((95, -16), (5, 4)), 300)
    kept = Reason(
        move=parse_card("HA"), rival=parse_card("DJ"), **said(Kind.KEEP_TO_PRESS, BREAK, 1)
    )
    assert fault_in(view, kept)
    assert "vælte Oskars nul senere" not in say(
        reasoned(Level.HARD, replace(view, seed=413026446)), Voice.to_player()
    )


def test_a_low_card_is_not_said_to_press_a_nil_that_cannot_follow_suit():
    played = "D9 D4 D5 D3 DJ D7 D2 HQ H9 H7 H3 H8 H6 HJ H4 H2 D8"
    view = seen("D6 DT DQ DK DA H5 HA S7 SK", 1, f"4 2 3 0 {played}", target=300)
    low, high = parse_cards("D6 DT")
    assert fault_of(view, Reason(move=low, rival=high, **said(Kind.LOW_AGAINST_NIL, BREAK, 1)))
    for reason in (reasoned(Level.HARD, replace(view, seed=2034116234)), reason_for(view, low)):
        pressing = reason.kind in (Kind.LOW_AGAINST_NIL, Kind.STAYS_UNDER)
        assert not (pressing and reason.stake is BREAK)


@pytest.mark.parametrize(
    ("key", "rival", "false"),
    [("9b36212e", "H2", Kind.SHED_RESCUER), ("d0b20a59", "SQ", Kind.LED_INTO)],
    ids=["an equal card stays", "the trumps can draw the last one"],
)
def test_an_event_that_only_goes_with_the_gain_is_not_its_cause(key, rival, false):
    view, answer = puzzle(key).position.view(), puzzle(key).answer
    assert Survey(view).why_better(answer, parse_card(rival), effort=2).kind is not false


def test_a_rival_that_is_much_better_is_not_called_next_to_as_good():
    moves = "5 3 0 0 CA C2 CQ CK DQ D8 D7 DT DK D2 D9 DJ D5 DA D4 D3 HQ H9 HJ"
    view = seen("D6 H2 H3 H6 HA S2 S3 ST SJ", 3, moves, Standing((289, 259), (8, 0)), 300)
    reason = reason_afterwards(Level.MEDIUM, replace(view, seed=1011348624), parse_card("HA"))
    assert not reason.tie
    assert fault_of(view, reason) is None


def test_a_lone_king_is_not_called_low():
    played = (
        "CK C5 C6 C3 D3 D4 DA D5 H7 H8 HA H5 CA C7 CQ C4 DQ D8 D2 DK C9 C2 CJ D7 "
        "DT D9 H6 D6 H9 HK S7 H4 SJ S5 S6 SQ DJ CT HJ HT"
    )
    view = seen("H2 H3 SK", 1, f"4 1 2 3 {played}", Standing((213, 12), (3, 2)), 300)
    king = parse_card("SK")
    assert fault_of(view, Reason(Kind.PLAYS_LOW, king, stake=Stake.BAGS))
    assert reason_for(view, king).kind is not Kind.PLAYS_LOW


def test_a_card_is_no_guard_where_enough_others_stay():
    view, (answer, five, king) = puzzle("cbe22cfe").position.view(), parse_cards("DJ S5 SK")
    assert fault_of(view, Reason(Kind.GUARD, answer, five, CONTRACT, card=king, count=3))
    assert Survey(view).why_better(answer, five, effort=1).kind is not Kind.GUARD


def test_a_lower_card_of_the_suit_is_not_said_to_cover_better():
    played = "HQ H3 HT H6 H2 H8 H7 H4 HA HJ HK H5 CQ CJ C5 C4 DQ DJ D5 DT D9 D8 D2 C9 C7 C3 C2 CT"
    view = seen("S3 S6 S7 ST SJ SK", 3, f"4 4 0 0 {played}", Standing((255, 182), (5, 2)), 300)
    three, six = parse_cards("S3 S6")
    assert fault_of(view, Reason(move=three, rival=six, **said(Kind.COVER_AHEAD, COVER, 2)))
    assert "dækker" not in say(reasoned(Level.HARD, replace(view, seed=1261430357)))


@pytest.mark.parametrize(
    ("view", "seed", "point"),
    [
        (
            seen(
                "C8 CK CA DJ HJ HQ HK S2 S3 S4 ST SK",
                0,
                "1 2 4 5 H2 H3 H6 H8",
                Standing((50, 71), (0, 1)),
                300,
            ),
            1257301521,
            "hvis hjerter knægt presser det højeste kort ud, har du selv kulørens bedste",
        ),
        (
            seen(
                "CT D7 DJ H2 S2 ST SQ SK",
                1,
                "3 3 2 1 DK D5 D2 D8 DA D9 D4 S6 C3 C4 CQ C2 DQ D6 C7 D3 S3 S7 CJ S5",
                Standing((55, 263), (5, 3)),
                300,
            ),
            1999508341,
            "når klør 10 er spillet, kan du trumfe klør",
        ),
        (
            seen(
                "C3 CA H2 H3 H7 HT S2 S7 SJ",
                0,
                "0 3 5 0 D2 DJ D7 CQ D3 D8 CK D6 CJ C5 C8 CT HA HK HJ HQ H8",
                Standing((155, -18), (5, 2)),
                300,
            ),
            1192914750,
            "holde dit nul, så du skiller dig af med syveren",
        ),
        (
            seen("C2 C9 CQ D5 D6 DQ H4 H7 H8 HT HJ HA S6", 2, "3", target=300),
            335338476,
            "kun én spar og kan gemme hjerter es bag tre små kort",
        ),
    ],
    ids=["a sequence", "a singleton", "the highest that ducks", "an ace in a nil"],
)
def test_with_no_event_a_tip_says_what_can_be_seen_of_its_move(view, seed, point):
    reason = reasoned(Level.HARD, replace(view, seed=seed))
    assert point in say(reason, Voice.to_player())
    assert fault_of(view, reason) is None


def test_a_card_that_gives_up_many_points_for_the_match_is_not_called_slightly_better():
    played = "DQ D8 DJ D4 C8 C4 C9 CT DA D7 D6 D3 H9 HQ H5 H2 CK"
    hand, standing = "C5 C6 CJ CQ CA D9 S2 S4 S5", Standing((159, 224), (6, 8))
    view = replace(seen(hand, 2, f"5 0 4 2 {played}", standing, 300), seed=2123963509)
    assert fault_of(view, Reason(Kind.SLIGHT, *parse_cards("CA CJ")))
    assert reasoned(Level.HARD, view).kind is Kind.LEVEL_FOR_THE_MATCH


@pytest.mark.parametrize(
    ("hand", "dealer", "moves", "kind"),
    [
        ("C2 C3 C4 C5 D2 D3 D4 D5 H2 H3 S2 S3 S4", 3, "3 3 3 3", Kind.LEADS_A_DOUBLETON),
        ("C2 C3 CK D2 D3 D4 D5 H2 H3 H4 S2 S3 S4", 2, "3 3 3 3 C9", Kind.SECOND_HAND_LOW),
    ],
)
def test_let_claims_no_idea_that_only_mellem_has(hand, dealer, moves, kind):
    view = seen(hand, dealer, moves)
    card = parse_card("C2" if view.board.played else "H2")
    assert reason_for(view, card, Level.MEDIUM).kind is kind
    assert fault_of(view, reason_for(view, card, Level.MEDIUM)) is None
    assert reason_for(view, card, Level.EASY).kind is not kind


def test_a_nil_is_called_unmoved_only_if_it_is_so_when_the_cards_are_played_out():
    played = (
        "C8 C5 C3 C6 C9 C2 C4 CJ DQ HQ DJ D4 DT ST DA D5 CT CQ C7 S5 DK S4 D9 D6 H7 H6 HA H3 H8 HJ"
    )
    view = seen("CK CA H5 HT HK SQ", 3, f"4 0 4 3 {played}", Standing((94, -6), (4, 0)), 300)
    assert "betyder ikke meget" not in say(reasoned(Level.HARD, replace(view, seed=900920364)))


def test_a_winner_is_in_no_hurry_while_the_hand_has_the_last_trump():
    played = (
        "D4 D3 DJ DK CQ C3 C2 CA HJ HA HK H8 C6 C9 CJ S4 HQ H3 D6 HT H2 H5 S7 C8 "
        "C7 C4 S6 SK S2 S5 SQ S9 DA D5 D2 D8 SA ST S3 SJ"
    )
    view = seen("C5 CK S8", 2, f"2 4 3 2 {played}", Standing((154, 140), (4, 0)), 300)
    assert fault_of(view, Reason(Kind.CASH, *parse_cards("CK C5"), SET))
    assert reasoned(Level.HARD, replace(view, seed=743157348)).kind is not Kind.CASH


def test_a_nil_is_not_told_that_it_can_discard_a_spade():
    view, (answer, rival) = puzzle("42da1786").position.view(), parse_cards("C3 HT")
    assert "kaste spar" not in say(Survey(view).why_better(answer, rival, effort=1))


def test_a_broken_nil_that_ducks_is_told_that_its_tricks_do_not_count():
    played = "H6 H5 H7 H9 C6 C2 CK C3 C9 C5 C7 CQ HA H3 H4 HT H2 HK HQ C8 C4 CT CJ"
    view = seen("D4 D9 DT H8 HJ S2 S5 S9", 3, f"0 4 3 3 {played}", target=300)
    reason = reasoned(Level.HARD, replace(view, seed=1890093183))
    assert "mine stik tæller ikke med i kontrakten" in say(reason)
    assert fault_of(view, reason) is None


@pytest.mark.parametrize(
    ("hand", "dealer", "moves", "standing", "seed", "false"),
    [
        (
            "C4 C8 D4 D7 D8 D9 DT DQ H4 H7 S2 S7 ST",
            2,
            "3 0 4 3 H2",
            Standing((154, 80), (4, 0)),
            1935264864,
            "bedre chance for stikket",
        ),
        (
            "C3 C4 C5 CJ CQ CK D4 DT DJ S6",
            1,
            "4 4 0 6 C9 C6 C2 CT H4 HA H5 H7 HJ HQ H2 H6 C7",
            Standing((255, 222), (5, 2)),
            1568681523,
            "betyder ikke meget",
        ),
        (
            "D4 D7 S2 S5 SQ SK",
            0,
            "4 0 2 4 H4 H3 HK H5 D3 DK D5 D8 DA D6 D2 DJ DT DQ C9 C2 C6 C3 CK C5 H7 S4 SJ HQ "
            "C7 C4 S8 CQ H9",
            Standing(),
            463280433,
            "På ruder 4 kan",
        ),
    ],
    ids=["a nil seeks no trick", "a nil that may win one is at risk", "a discard covers nothing"],
)
def test_what_the_table_shows_to_be_false_of_a_nil_is_not_said(
    hand, dealer, moves, standing, seed, false
):
    view = replace(seen(hand, dealer, moves, standing, 300), seed=seed)
    reason = reasoned(Level.HARD, view)
    assert false not in say(reason)
    assert fault_of(view, reason) is None
