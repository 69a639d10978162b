"""The shipped puzzles, and the miner."""

import re
from collections import Counter
from dataclasses import replace
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from game.ai.appraisal import Survey
from game.ai.reasons import Voice, say_in_hindsight
from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.reasons.danish import DEFINITE
from game.ai.reasons.sentences import NIL_EVENTS, TRICK_EVENTS
from game.ai.view import View
from game.learn import solutions
from game.learn.bank import explaining, mining, puzzles, selection
from game.learn.bank.clues import clues
from game.learn.bank.ideas import IDEAS, OBVIOUS, idea_of
from game.learn.bank.puzzles import Puzzle, PuzzleTheme, Use
from game.rules.cards import DECK, parse_card
from game.rules.round import RoundState
from game.rules.scoring import Standing
from tests.ai.conditions import holds
from tests.learn.test_course import course, turns

RECORDS = puzzles.read()
ALL = [Puzzle.from_json(record) for record in RECORDS]
BANK = [each for each in ALL if not each.retired]
# These days had come when the bank was renewed, so they stay whatever the search now finds.
COME = [each for each in BANK if each.use is Use.DAILY][:12]
SOUND = [each for each in BANK if each not in COME]


def test_the_bank_is_large_and_varied():
    assert len({each.key for each in BANK}) == len(BANK) >= 500
    for use in (Use.DAILY, Use.THEME):
        themes = Counter(each.theme for each in BANK if each.use is use)
        assert set(themes) == set(PuzzleTheme)
        assert max(themes.values()) < themes.total() / 3
    assert {each.difficulty for each in BANK} == {1, 2, 3}
    assert len({each.position.trick for each in BANK}) >= 10
    assert sum(each.use is Use.SPARE for each in BANK) >= 10


def test_every_puzzle_is_a_legal_position_with_a_value_for_each_card():
    for record, puzzle in zip(RECORDS, ALL, strict=True):
        position, state = puzzle.position, puzzle.position.state
        assert puzzle.to_json() == record
        assert sorted(card for hand in state.deal for card in hand) == list(DECK)
        assert RoundState.replay(state.deal, state.board.dealer, state.board.moves) == state
        assert state.board.turn == 0
        valued = [puzzle.answer, *(rival.card for rival in puzzle.rivals)]
        assert sorted(c for v in valued for c in position.equals_of(v)) == [*state.legal_moves()]
        assert min(rival.cost for rival in puzzle.rivals) >= (20 if puzzle in SOUND else 1)


def test_no_idea_is_more_than_a_third_of_a_theme():
    for theme in PuzzleTheme:
        for uses in ({*Use}, {Use.THEME}):
            ideas = Counter(each.idea for each in BANK if each.theme is theme and each.use in uses)
            assert 3 * max(ideas.values()) <= ideas.total(), (theme, uses)


def test_every_event_has_its_rule_of_thumb():
    assert {*IDEAS} == {*TRICK_EVENTS, *NIL_EVENTS}


def test_every_puzzle_has_a_point_that_can_be_said():
    for puzzle in SOUND:
        assert puzzle.idea
        assert puzzle.difficulty > 1 or puzzle.idea not in OBVIOUS
        assert all(rival.reason.stake for rival in puzzle.rivals)


def test_the_reason_the_clues_and_the_rule_of_thumb_are_about_the_card_that_was_played():
    for puzzle in ALL:
        view, right = puzzle.position.view(), puzzle.position.equals_of(puzzle.answer)
        assert solutions.of_puzzle(puzzle, right[-1]).right
        for rival in puzzle.rivals:
            assert holds(view, rival.reason), (puzzle.key, rival)
            card = puzzle.position.equals_of(rival.card)[-1]
            solution = solutions.of_puzzle(puzzle, card)
            assert not solution.right
            assert [value.change for value in solution.values if value.own] == [-rival.cost]
            about_it = rival.reason.for_equals(puzzle.answer, card)
            assert solution.reason == say_in_hindsight(about_it, Voice.to_player())
            assert solution.clues == clues(view, rival.reason)
            assert solution.idea == idea_of(rival.reason)


def test_a_solution_says_why_not_the_cards_that_fail_in_another_way():
    shown = [(each, solutions.of_puzzle(each, each.answer)) for each in BANK]
    assert sum(bool(solution.why_nots) for _, solution in shown) > len(BANK) / 5
    for puzzle, solution in shown:
        kinds = {rival.card.danish: rival.reason.kind for rival in puzzle.rivals}
        told = [puzzle.rivals[0].reason.kind, *(kinds[card] for card, _ in solution.why_nots)]
        assert len({*told}) == len(told) <= 1 + solutions.MOST_WHY_NOTS
        wrong = solutions.of_puzzle(puzzle, puzzle.rivals[0].card)
        assert [each.reason for each in wrong.why_nots] == [
            f"Tanken bag: {each.reason}" for each in solution.why_nots
        ]


def test_a_clue_counts_only_the_tricks_that_count_and_the_bags_that_can_come():
    alone = next(each for each in ALL if each.key == "4209d37e")
    expected = (
        "Mille har budt nul, så kun dine egne stik tæller. Du skal have 2 af de sidste 5 stik."
    )
    assert solutions.of_puzzle(alone, alone.answer).clues[0] == expected
    broken = next(each for each in ALL if each.key == "61368e63")
    expected = "I mangler 2 stik, men hvert stik til nulbyderen er en pose."
    assert solutions.of_puzzle(broken, broken.answer).clues[0] == expected
    for puzzle in ALL:
        text = " ".join(solutions.of_puzzle(puzzle, puzzle.answer).clues)
        for bags in re.findall(r"(\d+) poser? fra at miste", text):
            assert int(bags) <= len(puzzle.position.view().hand)


def test_a_third_of_the_new_puzzles_are_early_and_no_old_one_is_lost():
    old, found = (
        SOUND[:150],
        [each for each in SOUND[150:] if each.theme is not PuzzleTheme.OWN_NIL],
    )
    bank = selection.select(old, found, days=3, seed="test")
    new = [each for each in bank if each.key not in {each.key for each in old}]
    assert 3 * sum(each.is_early for each in new) >= len(new) > 50
    assert len(bank) == len(old) + len(new)
    assert bank[:3] == [each for each in old if each.use is Use.DAILY][:3]


def test_a_bank_that_gets_no_new_puzzle_keeps_its_order():
    bank = selection.select(ALL, [], days=0, seed="another")
    offered = [each for each in bank if not each.retired]
    assert offered == [each for each in ALL if each in offered]
    assert len(offered) > 500


def test_what_a_clue_says_of_the_hidden_hands_is_so():
    checked = 0
    for puzzle in BANK:
        state = puzzle.position.state
        held = {"Oskar": state.hand(1), "Mille": state.hand(2), "Freja": state.hand(3)}
        held["De andre"] = sum(held.values(), ())
        for clue in solutions.of_puzzle(puzzle, puzzle.answer).clues:
            who, void, suits = clue.partition(" har ikke flere ")
            if void:
                assert not any(card.suit.danish in suits for card in held[who]), clue
            elif clue.endswith(" har kun spar tilbage."):
                assert {card.suit.danish for card in held[clue.split()[0]]} == {"spar"}
            elif " har de andre kun " in clue:
                _, suit, _, _, _, _, *ranks, _ = re.sub(",| og", "", clue).split()
                there = (card for card in held["De andre"] if card.suit.danish == suit)
                assert {DEFINITE[card.rank] for card in there} == {*ranks}
                checked += 1
    assert checked > 300


@pytest.mark.parametrize(
    ("slug", "stake", "expected"),
    [
        ("makker", Stake.CONTRACT, "I skal have alle de sidste 4 stik."),
        ("daek", Stake.THEIR_CONTRACT, "Modstanderne går ned, hvis I tager 7 af de 13 stik."),
        ("poser", Stake.BAGS, "I er 1 pose fra at miste 100 point."),
    ],
)
def test_a_clue_counts_what_is_at_stake(slug, stake, expected):
    walk = next(turns(course.find(slug)))
    view = View.of(walk.state, walk.scene.standing, 500, 0)
    assert clues(view, Reason(Kind.KEEP, *walk.state.legal_moves()[:2], stake)).count(expected) == 1


def test_a_sample_keeps_its_answer_on_another_seed(warm_search):
    for puzzle in Random(1).sample(SOUND, 20):
        assert explaining.coach_agrees(puzzle)
        outcomes = Survey(puzzle.position.view(seed=7)).outcomes(100)
        assert outcomes[0].move == puzzle.answer
        assert mining.is_clear(outcomes, gap=12, errors=3)


def test_a_choice_between_near_equals_is_no_puzzle(warm_search):
    state = course.find("daek").scenes[0].start.after(parse_card("D9"))
    assert mining.puzzle_in(puzzles.Position(state, Standing(), 500, 1), Random(1)) is None


@pytest.mark.thorough
def test_the_command_mines_the_same_from_a_seed_and_checks_it(tmp_path, warm_search):
    def run(*more):
        call_command("mine_puzzles", "--matches=16", *more, stdout=(out := StringIO()))
        return out.getvalue()

    run(f"--bank={tmp_path / 'a'}")
    mined = {
        each.key
        for number in range(16)
        for each in mining.mine_match(f"bank:{number}", number >= 2)
    }
    keys = {record["key"] for record in puzzles.read(tmp_path / "a")}
    assert keys
    assert keys <= mined
    assert f"{len(keys)} of {len(keys)} keep" in run(f"--bank={tmp_path / 'a'}", "--check")
    with pytest.raises(CommandError, match="Cannot read"):
        run(f"--bank={tmp_path / 'none'}", "--check")


def test_retiring_keeps_the_clear_puzzles_and_the_days_that_have_come(tmp_path, warm_search, clock):
    clock("2026-12-20 12:00")
    clear, *others = [each for each in SOUND if each.position.trick == 11][-4:]
    spoilt = [replace(each, answer=each.rivals[0].card, use=Use.DAILY) for each in others]
    puzzles.write([*spoilt, replace(clear, use=Use.THEME)], bank := tmp_path / "bank")
    with pytest.raises(CommandError, match="Fewer than 99%"):
        call_command("mine_puzzles", f"--bank={bank}", "--retire", stdout=(out := StringIO()))
    assert "and 1 are retired." in out.getvalue()
    kept = [(each["key"], each["answer"], "retired" in each) for each in puzzles.read(bank)]
    order = (*spoilt[:2], clear, spoilt[2])
    assert kept == [(each.key, each.answer.code, each is spoilt[2]) for each in order]
