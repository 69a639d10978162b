"""A tip says what its card visibly does, and nothing that the table shows to be false."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.ai.players import reasoned
from game.ai.reasons import Reason, Voice, say
from game.ai.reasons.claims import Kind, Stake
from game.ai.view import Level
from game.learn.bank import puzzles
from game.rules.cards import parse_card, parse_cards
from game.rules.scoring import SHORT_TARGET, Standing
from tests.ai.audit_reasons import fault_of
from tests.ai.conditions import holds
from tests.ai.test_causes import puzzle, seen

# Positions where a reader missed the point of a tip, or found its cause false.
LINES = Path(__file__).with_name("read_tips.jsonl").read_text("utf-8").splitlines()
CASES = {case["name"]: case for case in map(json.loads, LINES)}
MISJUDGED = "going over by force"  # its stake carries a third of the gap, by the audit's layouts


def view_of(name):
    case = CASES[name]
    standing = Standing(tuple(case["scores"]), tuple(case["bags"]))
    view = seen(case["hand"], case["dealer"], case["moves"], standing, SHORT_TARGET)
    return replace(view, seed=case["seed"])


@cache
def tip_in(name):
    reason = reasoned(Level.HARD, view_of(name))
    assert all(holds(view_of(name), each) for each in reason.told)
    return reason


def said_in(name):
    return say(tip_in(name), Voice.to_player())


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if "says" in case])
def test_a_tip_names_what_a_player_sees_in_the_card(name):
    assert CASES[name]["says"] in said_in(name)


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if "false" in case])
def test_a_tip_gives_no_cause_that_the_table_rules_out(name):
    assert CASES[name]["false"] not in said_in(name)


@pytest.mark.thorough
@pytest.mark.parametrize("name", [name for name in CASES if name != MISJUDGED])
def test_the_audit_passes_what_is_said_instead(name):
    assert fault_of(view_of(name), tip_in(name)) is None


def test_a_tip_says_nothing_twice_and_has_at_most_three_reasons():
    for name in CASES:
        sentences = said_in(name).split(". ")
        assert len(sentences) == len({*sentences})
        assert len(tip_in(name).told) <= 3


def test_a_nil_that_is_given_up_is_not_called_merely_at_risk():
    bank = map(puzzles.Puzzle.from_json, puzzles.read())
    given_up = [r.reason for each in bank for r in each.rivals if r.reason.kind is Kind.GIVE_UP_NIL]
    assert len(given_up) > 5
    assert not [reason for reason in given_up if "farligere" in say(reason)]
    tip = reasoned(Level.HARD, puzzle("9aa62b1c").position.view())
    assert (tip.kind, tip.also) == (Kind.GIVE_UP_NIL, None)


def test_the_audit_faults_an_aim_that_the_rival_serves_better():
    view = view_of("a nil ducks for its own sake")
    two, jack = parse_cards("H2 HJ")
    wrong = Reason(Kind.KEEPS_A_LOW, jack, two, Stake.OWN_NIL, card=two)
    assert fault_of(view, wrong, second=True) == "the rival is better for the aim"


def test_an_act_with_no_stake_is_said_without_an_aim():
    ace, two = parse_cards("HA H2")
    act = Reason(Kind.LEADS_THE_BEST, ace)
    level = Reason(Kind.LEVEL, ace, two, also=act)
    assert say(Reason.from_json(level.to_json())) == (
        "Kun en trumf kan slå esset. Der er ingen klar forskel på esset og toeren."
    )


def test_a_card_has_its_short_name_only_if_the_whole_tip_is_about_one_suit():
    nine, three, trump = parse_card("C9"), parse_card("C3"), parse_card("S9")
    level = Reason(Kind.LEVEL, nine, three)
    assert "nieren og treeren" in say(level)
    kept = Reason(Kind.KEEP, nine, trump, also=level)
    assert say(kept).endswith("Der er ingen klar forskel på klør 9 og klør 3.")
