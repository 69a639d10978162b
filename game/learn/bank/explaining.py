"""Values and explains every card of a position. Importing this loads the compiled search."""

from collections.abc import Sequence
from dataclasses import replace

from game.ai.appraisal import Outcome, Survey
from game.ai.players import choose
from game.ai.reasons import Reason, reason_for
from game.ai.reasons.claims import Kind, Stake
from game.ai.reasons.sentences import NIL_EVENTS
from game.ai.view import Level
from game.learn.bank.ideas import OBVIOUS
from game.learn.bank.puzzles import Position, Puzzle, PuzzleTheme, Rival
from game.review.coach.judging import TurnStudy
from game.review.coach.verdicts import Grade
from game.rules.cards import Card

VALUING, REASON_EFFORT = 400, 2  # batches of layouts, and as a share of a tip's
LEAST_GAP, LEAST_SOLVED_GAP = 20, 5  # points
SOLVED_TRICKS, SOLVING = 7, 12  # and the batches for that

THEMES = {
    Stake.CONTRACT: PuzzleTheme.CONTRACT,
    Stake.BOTH_CONTRACTS: PuzzleTheme.CONTRACT,
    Stake.THEIR_CONTRACT: PuzzleTheme.SET,
    Stake.OWN_NIL: PuzzleTheme.OWN_NIL,
    Stake.PARTNERS_NIL: PuzzleTheme.COVER,
    Stake.THEIR_NIL: PuzzleTheme.BREAK_NIL,
    Stake.BAGS: PuzzleTheme.BAGS,
    Stake.THEIR_BAGS: PuzzleTheme.BAGS,
    Stake.ALL_BAGS: PuzzleTheme.BAGS,
}


def misses(position: Position, answer: Card) -> dict[Level, Card]:
    """The natural cards that are wrong: Mellem's, and that of Let's rules of thumb."""
    view, found = position.view(), {}
    for level in (Level.MEDIUM, Level.EASY):
        card = choose(level, view)
        assert isinstance(card, Card)
        lowest = position.equals_of(card)[0]
        if lowest != answer and reason_for(view, card, level).kind is not Kind.AT_RANDOM:
            found[level] = lowest
    return found


def explained(puzzle: Puzzle) -> Puzzle:
    """The puzzle with fresh values, reasons, theme and difficulty.

    It is retired unless it still teaches.
    """
    position, answer = puzzle.position, puzzle.answer
    survey = Survey(position.view(int(puzzle.key, 16) >> 1))
    outcomes = {each.move: each for each in survey.outcomes(VALUING)}
    best, natural = outcomes.pop(answer), misses(position, answer)
    first = next(iter(natural.values()), None)
    rivals = tuple(
        _rival(survey, best, each)
        for each in sorted(outcomes.values(), key=lambda o: o.move != first)
    )
    puzzle = replace(
        puzzle,
        rivals=rivals,
        theme=_theme(rivals[0].reason) or puzzle.theme,
        difficulty=1 if Level.MEDIUM not in natural else 1 + len(natural),
    )
    sound = bool(natural) and _teaches(puzzle) and _is_sound(puzzle, best, [*outcomes.values()])
    return replace(
        puzzle, retired=puzzle.retired or not (sound and _stands_solving(puzzle, survey))
    )


def _stands_solving(puzzle: Puzzle, survey: Survey) -> bool:
    """Whether the answer still leads when the solver guides the last tricks."""
    # The rollout player is crude, and a gap may be no more than its misplay after one card.
    cards = [puzzle.answer, *(rival.card for rival in puzzle.rivals)]
    best, *others = survey.solved_points(cards, SOLVED_TRICKS, SOLVING)
    return best - max(others) >= LEAST_SOLVED_GAP


def _rival(survey: Survey, best: Outcome, other: Outcome) -> Rival:
    assert isinstance(other.move, Card)
    reason = survey.why_better(best.move, other.move, effort=REASON_EFFORT)
    return Rival(other.move, round(best.points - other.points), reason)


def _theme(reason: Reason) -> PuzzleTheme | None:
    return PuzzleTheme.MATCH if reason.for_the_match else reason.stake and THEMES[reason.stake]


def _teaches(puzzle: Puzzle) -> bool:
    """Whether its point can be said and is not obvious, and each wrong card has a stake."""
    plain = puzzle.difficulty == 1 and puzzle.idea in OBVIOUS
    staked = all(rival.reason.stake for rival in puzzle.rivals)
    main = puzzle.rivals[0].reason
    direct = main.kind in NIL_EVENTS or main.stake not in (Stake.PARTNERS_NIL, Stake.THEIR_NIL)
    return bool(puzzle.idea) and staked and direct and not plain


def _is_sound(puzzle: Puzzle, best: Outcome, others: Sequence[Outcome]) -> bool:
    clear = all(rival.cost >= LEAST_GAP for rival in puzzle.rivals)
    serves = all(best.win_chance > each.win_chance for each in others)
    return clear and serves and coach_agrees(puzzle)


def coach_agrees(puzzle: Puzzle) -> bool:
    """Whether the coach advises the answer, and faults every other card."""
    wrong = [rival.card for rival in puzzle.rivals]
    study = TurnStudy(puzzle.position.view(), *wrong)
    faulted = all(study.grade(card, card)[0] is Grade.MISTAKE for card in wrong)
    return study.advice.move == puzzle.answer and faulted
