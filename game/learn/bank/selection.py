"""Chooses a varied bank from the fair positions that were found."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from game.learn.bank.ideas import OBVIOUS, idea_in
from game.learn.bank.puzzles import Puzzle, Use

# At most so many of a theme, and so many of a theme that teach one idea: harder ones, and easy.
OF_A_THEME, OF_AN_IDEA, EASY_OF_AN_IDEA = 130, 30, 14
# In turn, so that the days get most of the harder ones, and the themes most of the easy.
HARDER_USES = [*[Use.DAILY, Use.DAILY, Use.THEME] * 5, Use.SPARE]
EASY_USES = [*[Use.THEME, Use.THEME, Use.DAILY] * 10, Use.SPARE]


def select(found: Iterable[Puzzle], seed: str) -> list[Puzzle]:
    """In the order in which the days, and those who choose a theme, will meet them."""
    counts: Counter[object] = Counter()
    chosen = []
    for puzzle in sorted(found, key=_merit, reverse=True):
        easy, idea = puzzle.difficulty == 1, idea_in(puzzle)
        if not idea or (easy and idea in OBVIOUS):
            continue
        cards = frozenset(puzzle.position.state.deal)
        limits = {
            cards: 1,
            puzzle.theme: OF_A_THEME,
            (puzzle.theme, idea, easy): EASY_OF_AN_IDEA if easy else OF_AN_IDEA,
        }
        if all(counts[group] < most for group, most in limits.items()):
            uses = EASY_USES if easy else HARDER_USES
            chosen.append(replace(puzzle, use=uses[counts[puzzle.theme, easy] % len(uses)]))
            counts.update([*limits, (puzzle.theme, easy)])
    return _spread(chosen, Random(seed))


def _spread(puzzles: list[Puzzle], rng: Random) -> list[Puzzle]:
    """At random, but with each theme at even steps, so that one day is unlike the next."""
    rng.shuffle(puzzles)
    sizes = Counter((each.use, each.theme) for each in puzzles)
    passed = {group: rng.random() for group in sizes}

    def place(puzzle: Puzzle) -> float:
        passed[group := (puzzle.use, puzzle.theme)] += 1
        return (passed[group] - 1) / sizes[group]

    return sorted(puzzles, key=place)


def _merit(puzzle: Puzzle) -> tuple[bool, int]:
    """The harder first, and then those where the next best card is furthest behind."""
    return puzzle.difficulty > 1, min(rival.cost for rival in puzzle.rivals)
