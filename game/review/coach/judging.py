"""Judges one decision with Svær's search. Importing this loads the compiled search.

A quick look clears most moves. Whatever it would criticise or praise is looked at again on fresh
layouts, and only that second look counts, so picking the worst of many noisy figures adds no bias.
"""

from dataclasses import replace
from hashlib import sha256

from game.ai.appraisal import Appraisal, Outcome, appraise
from game.ai.players import decide
from game.ai.view import Level, View
from game.review.coach import wording
from game.review.coach.verdicts import Grade, Option, Theme, Verdict
from game.rules.moves import Move
from game.rules.names import AMONG_COMPUTERS, Names
from game.rules.round import RoundState

# As shares of what Svær spends on a move of its own.
QUICK_EFFORT, CLOSE_EFFORT = 0.2, 0.8
LEAST_COST, LEAST_GAIN = 4, 8  # points, for a mistake and for praise; a needless bag is about 8
LEAST_ERRORS = 4  # standard errors
# A move that loses this much of the chance of the match is a mistake, whatever the points say.
LEAST_MATCH_COST = 0.15
# The quick look passes on whatever reaches this share of those limits.
SUSPICION = 0.5
SAME_POINTS = 1.5
MOST_OPTIONS = 6


def choices(state: RoundState, seat: int) -> list[tuple[RoundState, Move]]:
    """Each position where the seat had a choice, with the move that it made."""
    board = state.board
    turns = (
        (state.rewound(place), move)
        for place, (mover, move) in enumerate(zip(board.movers, board.moves, strict=True))
        if mover == seat
    )
    return [(before, move) for before, move in turns if len(before.legal_moves()) > 1]


def judge(view: View, move: Move, names: Names = AMONG_COMPUTERS) -> Verdict:
    """The same view and move always get the same verdict."""
    obvious = decide(Level.MEDIUM, view).move
    look = _look(view, move, QUICK_EFFORT)
    first_grade = _grade(look, move, obvious, SUSPICION)
    if first_grade in (Grade.MISTAKE, Grade.PRAISED):
        look = _look(view, move if first_grade is Grade.MISTAKE else obvious, CLOSE_EFFORT)
    grade = _grade(look, move, obvious, 1)
    own, choice = look.of(move), look.of(look.choice)
    verdict = Verdict(len(view.board.moves), move, grade, choice.move, options=_options(look, own))
    if grade is Grade.PRAISED:
        theme, reason = wording.compare(view, own, look.of(obvious), names, played_good=True)
        points = round(own.points - look.of(obvious).points)
        return replace(verdict, other=obvious, points=points, theme=theme, reason=reason)
    if grade is Grade.MISTAKE:
        theme, reason = (
            wording.compare(view, choice, own, names, played_good=False)
            if _loses_points(choice, own, 1)
            else (Theme.MATCH, wording.about_the_match(choice, own))
        )
        points = max(0, round(choice.points - own.points))
        return replace(verdict, points=points, theme=theme, reason=reason)
    return verdict


def _look(view: View, move: Move, effort: float) -> Appraisal:
    # Svær's own seed would give its own layouts, and the coach would agree with it by construction.
    seed = int.from_bytes(sha256(f"coach:{view.seed}:{effort}".encode()).digest()[:4])
    return appraise(replace(view, seed=seed), must_include=move, effort=effort)


def _grade(look: Appraisal, move: Move, obvious: Move, strictness: float) -> Grade:
    own, choice = look.of(move), look.of(look.choice)
    loses_the_match = choice.win_chance - own.win_chance >= strictness * LEAST_MATCH_COST
    if loses_the_match or _loses_points(choice, own, strictness):
        return Grade.MISTAKE
    near_best = choice.points - own.points < SAME_POINTS / strictness
    if near_best and _loses_points(own, look.of(obvious), strictness, LEAST_GAIN):
        return Grade.PRAISED
    # Neighbouring cards, such as the 7 and the 8, have one and the same outcome.
    return Grade.BEST if replace(own, move=choice.move) == choice else Grade.FINE


def _loses_points(good: Outcome, bad: Outcome, strictness: float, least: int = LEAST_COST) -> bool:
    """Whether the gap is large, well beyond the noise, and no price worth paying for the match."""
    # Each error is of the gap to the best move, so their sum bounds that of the gap between them.
    limit = strictness * max(least, LEAST_ERRORS * (good.error + bad.error))
    return good.points - bad.points >= limit and good.win_chance >= bad.win_chance


def _options(look: Appraisal, own: Outcome) -> tuple[Option, ...]:
    """The best few moves, always with the one made and Svær's choice among them."""
    by_interest = sorted(look.outcomes, key=lambda each: each.move not in (own.move, look.choice))
    shown = sorted(by_interest[:MOST_OPTIONS], key=lambda each: -each.points)
    return tuple(Option(each.move, round(each.points - own.points)) for each in shown)
