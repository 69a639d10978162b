"""Makes a varied bank of the puzzles that it has, and those that have been found."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from game.learn.bank.puzzles import Puzzle, Use

OF_A_THEME, OF_AN_IDEA = 130, 30  # no new one is taken beyond so many
# In turn, so that the days get most of the harder ones, and the themes most of the easy.
HARDER_USES = [*[Use.THEME, Use.DAILY, Use.DAILY] * 5, Use.SPARE]
EASY_USES = [*[Use.THEME, Use.THEME, Use.DAILY] * 10, Use.SPARE]
SHARE_OF_A_THEME = 3  # an idea has at most one in so many
LATE_FOR_AN_EARLY = 2  # among the new


def select(bank: Sequence[Puzzle], found: Iterable[Puzzle], days: int, seed: str) -> list[Puzzle]:
    """The new bank: the puzzles in the order in which they will be met, and then the retired.

    The first `days` days stay. With no new puzzle, so does the order.
    """
    come = [replace(each, retired=False) for each in bank if each.use is Use.DAILY][:days]
    stay = {each.key for each in come}
    kept = [each for each in bank if not each.retired and each.key not in stay]
    new = [*_new(bank, found)]
    while True:
        chosen = _varied(come, [*sorted(kept, key=_merit, reverse=True), *new])
        new = [each for each in new if each in chosen]
        early = sum(each.is_early for each in new)
        if len(new) - early <= LATE_FOR_AN_EARLY * early:
            break
        new.pop(max(place for place, each in enumerate(new) if not each.is_early))
    stay |= {each.key for each in chosen}
    retired = [replace(each, retired=True) for each in bank if each.key not in stay]
    order = _spread(chosen, Random(seed)) if new else [each for each in kept if each.key in stay]
    return [*come, *order, *retired]


def _new(bank: Sequence[Puzzle], found: Iterable[Puzzle]) -> Iterator[Puzzle]:
    """The found puzzles to take, the best first, each with its use. A deal gives one at most."""
    deals = {frozenset(each.position.state.deal) for each in bank}
    counts: Counter[object] = Counter()
    for each in bank:
        counts.update(() if each.retired else (each.theme, (each.theme, each.idea)))
    for puzzle in sorted(found, key=_merit, reverse=True):
        deal, idea = frozenset(puzzle.position.state.deal), (puzzle.theme, puzzle.idea)
        if deal not in deals and counts[puzzle.theme] < OF_A_THEME and counts[idea] < OF_AN_IDEA:
            uses = EASY_USES if puzzle.difficulty == 1 else HARDER_USES
            yield replace(puzzle, use=uses[counts[idea] % len(uses)])
            counts.update([puzzle.theme, idea])
            deals.add(deal)


def _varied(come: list[Puzzle], puzzles: list[Puzzle]) -> list[Puzzle]:
    """Drops the last puzzles of an idea that is too common in a theme, or in what it offers."""

    def groups(puzzle: Puzzle) -> list[tuple[str, ...]]:
        return [(puzzle.theme,), *[(puzzle.theme, puzzle.use)] * (puzzle.use is Use.THEME)]

    def counted(puzzle: Puzzle) -> list[tuple[str, ...]]:
        return [*groups(puzzle), *((*group, puzzle.idea) for group in groups(puzzle))]

    def is_common(puzzle: Puzzle) -> bool:
        most = {group: max(1, counts[group] // SHARE_OF_A_THEME) for group in groups(puzzle)}
        return any(counts[*group, puzzle.idea] > most[group] for group in most)

    counts = Counter(key for each in come + puzzles for key in counted(each))
    while places := [place for place, each in enumerate(puzzles) if is_common(each)]:
        counts.subtract(counted(puzzles.pop(places[-1])))
    return puzzles


def _spread(puzzles: list[Puzzle], rng: Random) -> list[Puzzle]:
    """The puzzles shuffled, with each theme at even steps, so that one day is unlike the next."""
    rng.shuffle(puzzles)
    sizes = Counter((each.use, each.theme) for each in puzzles)
    passed = {group: rng.random() for group in sizes}

    def place(puzzle: Puzzle) -> float:
        passed[group := (puzzle.use, puzzle.theme)] += 1
        return (passed[group] - 1) / sizes[group]

    return sorted(puzzles, key=place)


def _merit(puzzle: Puzzle) -> tuple[bool, bool, int]:
    """A puzzle's rank: early counts most, then harder, then the lead over the next best card."""
    return puzzle.is_early, puzzle.difficulty > 1, min(rival.cost for rival in puzzle.rivals)
