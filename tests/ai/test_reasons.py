"""Every reason is true of its position, and can be said by anybody at the table."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from random import Random

import pytest

from game.ai.players import reasoned
from game.ai.reasons import Voice, reason_for, say
from game.ai.reasons.claims import Ground, Kind, Reason, Source, Stake
from game.ai.reasons.counting import counted_cards
from game.ai.reasons.searched import for_contrast
from game.ai.reasons.sentences import GROUNDS, SENTENCES
from game.ai.reasons.voices import NAMELESS
from game.ai.search.outcomes import Outcome
from game.ai.view import Level, View
from game.rules.board import Board
from game.rules.cards import Suit, parse_card, parse_cards
from game.rules.moves import parse_moves
from game.rules.names import AMONG_COMPUTERS
from game.rules.scoring import Standing
from game.rules.seats import PARTNER
from tests.ai import conditions
from tests.ai.audit_reasons import FORCED, any_moves, describe, legal_moves, turns
from tests.ai.conditions import holds
from tests.ai.conditions.position import OPPONENTS, US, Position

ABOUT_BAGS = {Kind.DUCK_BAG, Kind.SHED_HIGH, Kind.WIN_HIGH, Kind.EASY_TO_BEAT, Kind.MAY_LOSE}
ABOUT_BAGS |= {Kind.KEEP_LOW, Kind.MUST_AVOID_BAGS}
COVERS = {Kind.COVER, Kind.COVER_CHEAPLY, Kind.COVER_AHEAD, Kind.COVER_BY_TRUMP}
# These say nothing of the cards, so only the audit's second search can fault them.
UNPROVABLE = {Kind.AT_RANDOM, Kind.JUDGEMENT, *conditions.figures.CONDITIONS}


@cache
def said_by(speaker):
    if speaker == "any":
        return list(islice(any_moves("test"), 1200))
    if speaker is Level.HARD:
        return [(v, reasoned(speaker, v, effort=0.05)) for v, _ in said_by(Level.MEDIUM)[::7]]
    return list(islice(turns("test", speaker), 1200))


def everything_said():
    return list(chain(*map(said_by, [*Level, "any"])))


def for_every_card(wanted):
    """Hvorfor? for each legal card, in the positions that are `wanted`."""
    views = [v for v, _ in said_by("any") + said_by(Level.MEDIUM) if not v.board.bidding]
    found = [(p, view) for view in views if wanted(p := Position(view))]
    assert len(found) >= 3
    return [(p, reason_for(view, card)) for p, view in found[:150] for card in p.legal]


def first_to_bid(hand):
    return View(0, tuple(sorted(parse_cards(hand))), Board(3), Standing(), 500, 0)


def test_every_kind_and_ground_has_a_condition_and_a_sentence():
    assert {*conditions.CONDITIONS} == {*SENTENCES} == {*Kind}
    assert {*conditions.tricks.GROUNDS} == {*GROUNDS} == {*Ground}


@pytest.mark.parametrize("speaker", [*Level, "any"])
def test_every_reason_meets_its_condition(speaker):
    assert [describe(*each) for each in said_by(speaker) if not holds(*each)] == []


def test_the_sweep_meets_most_kinds():
    assert len({reason.kind for _, reason in everything_said()}) >= 0.8 * len(Kind)


def test_a_reason_is_seldom_true_with_the_move_and_the_rival_exchanged():
    said = [(v, r) for v, r in said_by(Level.MEDIUM) if r.rival and r.kind not in UNPROVABLE]
    still_true = sum(holds(v, replace(r, move=r.rival, rival=r.move)) for v, r in said)
    assert still_true < 0.1 * len(said)


def test_no_kind_is_mostly_true_of_other_cards_in_other_positions():
    rng, true = Random(0), Counter()
    examples = {r.kind: (v, r) for v, r in everything_said() if r.kind not in UNPROVABLE}
    views = [view for view, _ in said_by("any") if len(legal_moves(view)) > 1]
    for kind, (home, reason) in examples.items():
        for view in rng.sample([v for v in views if v.board.bidding == home.board.bidding], 40):
            move, rival = rng.sample(legal_moves(view), 2)
            true[kind] += holds(view, replace(reason, move=move, rival=rival))
    assert [kind for kind in true if true[kind] > 24] == []
    assert true.total() < 4 * len(examples)


def test_false_evidence_makes_a_reason_false():
    view, reason = next((v, r) for v, r in said_by("any") if r.stake is Stake.CONTRACT and r.rival)
    evidence = Reason(Kind.CHANCE, reason.move, reason.rival, Stake.CONTRACT, figures=(0.8, 0.6))
    assert holds(view, replace(reason, evidence=evidence))
    assert not holds(view, replace(reason, evidence=replace(evidence, figures=(0.6, 0.8))))


def test_the_coach_names_the_line_that_gains_and_gives_its_figures():
    for view, reason in said_by(Level.MEDIUM):
        if reason.kind is Kind.TAKE and reason.stake is Stake.CONTRACT:
            good = Outcome(reason.move, 30, 0, 0.9, 1, (None,) * 4, 3, 1, 1, 0.5)
            bad = replace(good, move=reason.rival, points=0, contract_chance=0.6)
            told = for_contrast(view, good, bad, for_the_match=False)
            assert (told.kind, told.evidence.figures) == (Kind.TAKE, (0.9, 0.6))
            assert holds(view, told)


def spoken(voice):
    """Every kind with made-up facts, and what was really said."""
    ace, two, king = parse_cards("HA C2 DK")
    for kind in {*Kind} - {*conditions.bids.CONDITIONS}:
        moves = (3, 2) if kind in conditions.ABOUT_BIDS else (ace, two)
        for ground in Ground:
            yield say(Reason(kind, *moves, Stake.CONTRACT, PARTNER, king, 2, ground), voice)
    yield from (say(reason, voice) for _, reason in everything_said()[::3])


@pytest.mark.parametrize(
    ("voice", "wrong"),
    [
        (NAMELESS, "du|dig|dit|dine|jer|jeres"),
        (Voice.to_player(), "jeg|mig|mit|mine|vi|os|vores"),
        (Voice.of_seat(PARTNER, AMONG_COMPUTERS), "jer|jeres|mille|milles|dine"),
        *((Voice.of_seat(seat, AMONG_COMPUTERS), "modstanderne|modstandernes") for seat in (1, 3)),
    ],
)
def test_every_sentence_can_be_said_in_every_voice(voice, wrong):
    for text in spoken(voice):
        assert re.fullmatch(r"[A-ZÆØÅ\d][^{}]+[^.]\.", text)
        assert not re.search(rf"\b(None|{wrong})\b", text, re.IGNORECASE), text
        assert not re.search(r"\b[dm]it (?!nul|kort|sidste|stik)", text), text


def test_a_chance_is_never_rounded_to_a_certainty():
    ace, two = parse_cards("HA H2")
    text = say(Reason(Kind.CHANCE, ace, two, Stake.CONTRACT, figures=(0.999, 0.001)))
    assert re.findall(r"\d+", text) == ["99", "1"]


def test_no_trick_is_unwanted_while_the_pair_needs_every_one():
    for p, reason in for_every_card(lambda p: p.bids[0] and p.need(US) == p.left > 1):
        sure = reason.ground in (Ground.SPADES_SUFFICE, Ground.HIGH_CARDS_SUFFICE)
        assert reason.kind not in ABOUT_BAGS or (sure and p.ours(reason.move))


def test_a_nil_does_not_avoid_tricks_for_the_bags_when_the_match_is_at_stake():
    moves = parse_moves("5 0 3 2 C8 C5 CK C9 D6 D7 D4 D5 HA HK H8 H6 HQ H3 H4 HT H9 HJ")
    hand, board = parse_cards("C2 C3 C6 CT CJ DJ S3 S5 S9"), Board.after_moves(2, moves)
    view = View(0, hand, board, Standing((381, 407), (1, 7)), 500, 0)
    assert reason_for(view, parse_card("DJ")).stake is Stake.OWN_NIL
    good = Outcome(parse_card("DJ"), 45, 0, 1, 1, (0.9, None, None, None), 0, 1, 1, 0.9)
    bad = replace(good, move=parse_card("CT"), points=0, win_chance=0.67)
    assert for_contrast(view, good, bad, for_the_match=True).kind is Kind.CHANCE


def test_no_bag_is_avoided_by_leaving_the_trick_to_the_partner():
    def partners_bag(p):
        return p.ahead == PARTNER and p.need(US) <= 0 and not p.beaters(p.trick.best)

    avoiding = {Kind.DUCK_BAG, Kind.EASY_TO_BEAT, Kind.MAY_LOSE}
    assert not avoiding & {reason.kind for _, reason in for_every_card(partners_bag)}


def test_a_nil_that_is_safe_in_this_trick_is_not_said_to_be_covered_by_the_card():
    def safe(p):
        return p.nil(PARTNER) and PARTNER not in p.later and p.ahead != PARTNER

    assert not COVERS & {reason.kind for _, reason in for_every_card(safe)}


def test_trumps_are_not_drawn_from_opponents_who_have_none():
    def drawn(p):
        gone = not any(p.may_hold(seat, Suit.SPADES) for seat in OPPONENTS)
        return not p.trick and p.length(Suit.SPADES) and gone

    assert Kind.DRAW_TRUMPS not in {reason.kind for _, reason in for_every_card(drawn)}


def test_cards_are_named_and_not_called_high_low_or_dangerous():
    for text in spoken(NAMELESS):
        assert not re.search(r"lavt kort|højt kort|farlig|spiller højt", text, re.IGNORECASE)
    for view, reason in everything_said():
        if reason.kind in (Kind.NIL_SHED, Kind.SHED_HIGH):
            assert Position(view).under(reason.move) or reason.move.suit is Suit.SPADES


@pytest.mark.parametrize("void", ["klør", "ruder", "hjerter"])
def test_a_bid_names_the_void_that_it_counts_on(void):
    first, second = (code for code, s in zip("CDH", Suit, strict=False) if s.danish != void)
    cards = [f"{first}{rank}" for rank in "A8643"] + [f"{second}{rank}" for rank in "K9752"]
    view = first_to_bid(" ".join([*cards, "S8 S5 S3"]))
    reason = reason_for(view, 4)
    assert f"trumfe {void}, som jeg ikke har" in say(reason)
    ruffs = {each.card for each in reason.counted if each.source is Source.RUFF}
    assert {parse_card("S8")} <= ruffs <= {*counted_cards(view.hand, 4)}


@pytest.mark.parametrize("level", Level)
def test_a_move_that_was_not_forced_is_given_a_gain_and_not_a_description(level):
    free = [reason for _, reason in said_by(level) if reason.kind not in FORCED]
    # The audit holds 10,000 reasons to 2%. So few need room for chance.
    assert sum(reason.kind is Kind.JUDGEMENT for reason in free) < 0.04 * len(free)
    assert not re.search("laveste kort|håndens sidste|offensivt", " ".join(map(say, free)))


def test_let_never_puts_a_bid_down_to_the_match_which_it_does_not_look_at():
    views = (view for view, _ in turns("let", Level.EASY) if view.board.bidding)
    said = [(view, reasoned(Level.EASY, view)) for view in islice(views, 300)]
    assert any(reason_for(view, reason.move).stake is Stake.MATCH for view, reason in said)
    assert not [reason for _, reason in said if reason.stake is Stake.MATCH]
