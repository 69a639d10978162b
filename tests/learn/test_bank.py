"""The shipped puzzles, and the miner."""

from collections import Counter
from dataclasses import replace
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from game.ai.appraisal import survey
from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.view import View
from game.learn import solutions
from game.learn.bank import mining, puzzles
from game.learn.bank.clues import clues
from game.learn.bank.ideas import OBVIOUS, idea_in
from game.learn.bank.puzzles import Puzzle, Theme, Use
from game.rules.cards import DECK, parse_card
from game.rules.round import RoundState
from game.rules.scoring import Standing
from tests.ai.conditions import holds
from tests.learn.test_course import course, turns

RECORDS = puzzles.read()
BANK = [Puzzle.from_json(record) for record in RECORDS]


def test_the_bank_is_large_and_varied():
    assert len({each.key for each in BANK}) == len(BANK) >= 500
    for use in (Use.DAILY, Use.THEME):
        themes = Counter(each.theme for each in BANK if each.use is use)
        assert set(themes) == set(Theme)
        assert max(themes.values()) < themes.total() / 3
    assert {each.difficulty for each in BANK} == {1, 2, 3}
    assert len({each.position.trick for each in BANK}) >= 10
    assert sum(each.use is Use.SPARE for each in BANK) >= 10


def test_every_puzzle_is_a_legal_position_with_a_value_for_each_card():
    for record, puzzle in zip(RECORDS, BANK, strict=True):
        position, state = puzzle.position, puzzle.position.state
        assert puzzle.to_json() == record
        assert sorted(card for hand in state.deal for card in hand) == list(DECK)
        assert RoundState.replay(state.deal, state.board.dealer, state.board.moves) == state
        assert state.board.turn == 0
        valued = [puzzle.answer, *(rival.card for rival in puzzle.rivals)]
        assert sorted(c for v in valued for c in position.equals_of(v)) == [*state.legal_moves()]
        assert min(rival.cost for rival in puzzle.rivals) >= 20


def test_every_reason_holds_and_every_card_gets_a_solution():
    for puzzle in BANK:
        view, right = puzzle.position.view(), puzzle.position.equals_of(puzzle.answer)
        assert idea_in(puzzle)
        assert puzzle.difficulty > 1 or idea_in(puzzle) not in OBVIOUS
        assert puzzle.rivals[0].reason.evidence
        for rival in (each for each in puzzle.rivals if each.reason.evidence):
            assert holds(view, rival.reason), (puzzle.key, rival)
        for card in puzzle.position.state.legal_moves():
            solution = solutions.of_puzzle(puzzle, card)
            assert solution.right == (card in right)
            assert [value.own for value in solution.values].count(True) == 1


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
            elif " har de andre kun " in clue:
                _, suit, _, _, _, _, *ranks, _ = clue.replace(",", "").replace(" og ", " ").split()
                there = {card.danish for card in held["De andre"] if card.suit.danish == suit}
                assert there == {f"{suit} {rank}" for rank in ranks}
                checked += 1
    assert checked > 300


@pytest.mark.parametrize(
    ("slug", "stake", "expected"),
    [
        ("makker", Stake.CONTRACT, "I skal have alle de sidste 4 stik."),
        ("daek", Stake.THEIR_CONTRACT, "Modstanderne går ned, hvis I tager 7 af de 13 stik."),
        ("poser", Stake.BAGS, "I er 1 pose fra at miste 100 point."),
        ("poser", Stake.THEIR_BAGS, "Modstanderne er 9 poser fra at miste 100 point."),
    ],
)
def test_the_first_clue_counts_what_is_at_stake(slug, stake, expected):
    walk = next(turns(course.find(slug)))
    view = View.of(walk.state, walk.scene.standing, 500, 0)
    assert clues(view, Reason(Kind.KEEP, *walk.state.legal_moves()[:2], stake))[0] == expected


def test_a_sample_keeps_its_answer_on_another_seed(warm_search):
    for puzzle in Random(1).sample(BANK, 20):
        outcomes = survey(puzzle.position.view(seed=7), 100)
        assert outcomes[0].move == puzzle.answer
        assert mining.is_clear(outcomes, gap=12, errors=3)


def test_a_choice_between_near_equals_is_no_puzzle(warm_search):
    state = course.find("daek").scenes[0].start.after(parse_card("D9"))
    assert mining.puzzle_in(puzzles.Position(state, Standing(), 500, 1), Random(1)) is None


def test_the_command_mines_the_same_from_a_seed_and_checks_it(tmp_path, warm_search):
    def run(*more):
        call_command("mine_puzzles", "--matches=4", *more, stdout=(out := StringIO()))
        return out.getvalue()

    run(f"--bank={tmp_path / 'a'}")
    mined = {each.key for number in range(4) for each in mining.mine_match(f"bank:{number}")}
    keys = {record["key"] for record in puzzles.read(tmp_path / "a")}
    assert keys
    assert keys <= mined
    assert f"{len(keys)} of {len(keys)} keep" in run(f"--bank={tmp_path / 'a'}", "--check")
    with pytest.raises(CommandError, match="Cannot read"):
        run(f"--bank={tmp_path / 'none'}", "--check")


def test_retiring_keeps_the_clear_puzzles_and_the_days_that_have_come(tmp_path, warm_search, clock):
    clock("2026-12-20 12:00")
    clear, *others = [each for each in BANK if each.position.trick == 11][-4:]
    spoilt = [replace(each, answer=each.rivals[0].card, use=Use.DAILY) for each in others]
    puzzles.write([*spoilt, clear], bank := tmp_path / "bank")
    with pytest.raises(CommandError, match="Fewer than 99%"):
        call_command("mine_puzzles", f"--bank={bank}", "--retire", stdout=(out := StringIO()))
    assert "1 are retired, 1 for another answer." in out.getvalue()
    assert puzzles.read(bank) == [each.to_json() for each in (*spoilt[:2], clear)]
