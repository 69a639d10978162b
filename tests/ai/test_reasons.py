"""Every reason is true of its position, and can be said by anybody at the table."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain, islice
from random import Random

import pytest

from game.ai.players import reason_afterwards, reasoned
from game.ai.reasons import Voice, reason_for, say
from game.ai.reasons.claims import ABOUT_BAGS, Kind, Reason, Source, Stake
from game.ai.reasons.counting import counted_cards
from game.ai.reasons.sentences import (
    COUNTED_BIDS,
    MATCH_BIDS,
    NIL_EVENTS,
    PRICES,
    SENTENCES,
    TRICK_EVENTS,
    WEIGHED_BIDS,
)
from game.ai.reasons.voices import NAMELESS
from game.ai.view import Level, View
from game.rules.board import Board
from game.rules.cards import Suit, parse_card, parse_cards
from game.rules.names import AMONG_COMPUTERS
from game.rules.scoring import Standing
from game.rules.seats import PARTNER
from tests.ai.audit.events import EVENTS
from tests.ai.audit.faults import foretells
from tests.ai.audit_reasons import any_moves, describe, fault_of, legal_moves, turns
from tests.ai.conditions import CONDITIONS, holds
from tests.ai.conditions.position import US, Position


@cache
def said_by(speaker):
    if speaker == "any":
        return list(islice(any_moves("test"), 1200))
    if speaker is Level.HARD:
        return [(v, reasoned(speaker, v, effort=0.05)) for v, _ in said_by(Level.MEDIUM)[::7]]
    return list(islice(turns("test", speaker), 1200))


def everything_said():
    return list(chain(*map(said_by, [*Level, "any"])))


def first_to_bid(hand):
    return View(0, tuple(sorted(parse_cards(hand))), Board(3), Standing(), 500, 0)


def test_every_kind_has_a_sentence_and_every_event_is_audited():
    assert {*SENTENCES} == {*Kind}
    assert {*EVENTS} == {*TRICK_EVENTS, *NIL_EVENTS}


@pytest.mark.parametrize("speaker", [*Level, "any"])
def test_every_reason_meets_its_condition(speaker):
    assert [describe(*each) for each in said_by(speaker) if not holds(*each)] == []


def test_no_kinds_facts_are_mostly_true_of_other_cards_in_other_positions():
    rng, true = Random(0), Counter()
    examples = {r.kind: (v, r) for v, r in everything_said() if r.kind in CONDITIONS}
    views = [view for view, _ in said_by("any") if len(legal_moves(view)) > 1]
    for kind, (home, reason) in examples.items():
        for view in rng.sample([v for v in views if v.board.bidding == home.board.bidding], 40):
            move, rival = rng.sample(legal_moves(view), 2)
            true[kind] += holds(view, replace(reason, move=move, rival=rival))
    assert len(examples) > 25
    assert true.total() < 6 * len(examples)


@pytest.mark.parametrize("speaker", [Level.EASY, Level.MEDIUM, "any"])
def test_with_no_search_a_card_is_not_said_to_lead_to_anything(speaker):
    cards = [reason for view, reason in said_by(speaker) if not view.board.bidding]
    assert not [each for each in cards if foretells(each) or each.kind in EVENTS or each.figures]


def test_a_sample_of_tips_passes_the_audit():
    late = (view for view, _ in said_by(Level.MEDIUM) if len(view.hand) <= 6)
    tips = ((view, reasoned(Level.HARD, view)) for view in late)
    sample = list(islice((each for each in tips if foretells(each[1])), 20))
    assert len({reason.kind for _, reason in sample}) >= 8
    assert [describe(*each) for each in sample if fault_of(*each)] == []


def test_a_reason_is_stored_as_it_is():
    for _, reason in everything_said():
        assert say(Reason.from_json(reason.to_json())) == say(reason)


def spoken(voice):
    """Every kind with made-up facts, and what was really said."""
    ace, two, king = parse_cards("HA C2 DK")
    for kind in {*Kind} - {*COUNTED_BIDS}:
        moves = (3, 2) if kind in MATCH_BIDS | WEIGHED_BIDS else (ace, two)
        for stake in PRICES if kind is Kind.WORTH_THE_PRICE else Stake:
            for more in ({}, {"for_the_match": True}, {"figures": (0.8, 0.5), "assured": True}):
                facts = {"seat": PARTNER, "card": king, "count": 2} | more
                yield say(Reason(kind, *moves, stake, **facts), voice)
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
        assert not re.search(r"\b[dm]it (?!nul|kort|sidste|højeste|stik|næste|udspil)", text), text


def test_a_chance_is_never_rounded_to_a_certainty():
    ace, two = parse_cards("HA H2")
    text = say(Reason(Kind.GAIN, ace, two, Stake.CONTRACT, figures=(0.999, 0.001)))
    assert re.findall(r"\d+", text) == ["99", "1"]


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_with_no_search_bags_are_no_aim_while_the_contract_is_within_reach(level):
    about_bags = [
        (v, r) for v, r in said_by(level) if r.stake in ABOUT_BAGS and not r.for_the_match
    ]
    assert len(about_bags) > 20
    for view, reason in about_bags:
        p = Position(view)
        assert not (p.bids[0] and 0 < p.need(US) < p.left), describe(view, reason)


def test_let_has_no_motive_but_those_of_its_rules():
    aims = {(reason.stake, reason.for_the_match) for _, reason in said_by(Level.EASY)}
    stakes = None, Stake.CONTRACT, Stake.BAGS, Stake.OWN_NIL, Stake.PARTNERS_NIL, Stake.THEIR_NIL
    assert aims == {(stake, False) for stake in stakes}
    for view, reason in said_by(Level.EASY)[:100]:
        assert reason_afterwards(Level.EASY, view, reason.move) == reason


@pytest.mark.parametrize("void", ["klør", "ruder", "hjerter"])
def test_a_bid_names_the_void_that_it_counts_on(void):
    first, second = (code for code, s in zip("CDH", Suit, strict=False) if s.danish != void)
    cards = [f"{first}{rank}" for rank in "A8643"] + [f"{second}{rank}" for rank in "K9752"]
    view = first_to_bid(" ".join([*cards, "S8 S5 S3"]))
    reason = reason_for(view, 4)
    assert f"trumfe {void}, som jeg ikke har" in say(reason)
    ruffs = {each.card for each in reason.counted if each.source is Source.RUFF}
    assert {parse_card("S8")} <= ruffs <= {*counted_cards(view.hand, 4)}


def test_let_never_puts_a_bid_down_to_the_match_which_it_does_not_look_at():
    views = (view for view, _ in turns("let", Level.EASY) if view.board.bidding)
    said = [(view, reasoned(Level.EASY, view)) for view in islice(views, 300)]
    assert any(reason_for(view, reason.move).for_the_match for view, reason in said)
    assert not [reason for _, reason in said if reason.for_the_match]
