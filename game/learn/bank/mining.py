"""Finds fair puzzles in Mellem's matches. Importing this loads the compiled search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from game.ai.appraisal import Outcome, survey
from game.ai.facts import TurnFacts
from game.ai.match_odds import may_end
from game.ai.players import choose
from game.ai.reasons import reason_for
from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.reasons.searched import for_contrast
from game.ai.view import Level, View
from game.learn.bank.puzzles import Position, Puzzle, Rival, Theme
from game.rules import dealing
from game.rules.board import MOVES_IN_A_ROUND
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.playout import play_match
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, SHORT_TARGET, Standing

MOST_ROUNDS = 20  # of one match
GLANCE, LOOK = 5, 200  # batches of layouts
LEAST_GAP, LEAST_ERRORS = 20, 6  # points, and standard errors
MARGIN = 2  # points more, so that a closer look seldom finds less than LEAST_GAP
LEAST_CHOICES = 3  # cards that differ. With two, a guess is right half the time
# The answer should mostly work, and work far more often than the natural card.
LEAST_CHANCE, LEAST_CHANCE_GAINED, LEAST_BAGS_GAINED = 0.6, 0.2, 0.5
LEAST_WINS_GAINED = 0.15
DECIDED = 0.04  # a chance of the match so near to 0 or 1 leaves little to play for

THEMES = {
    Stake.CONTRACT: Theme.CONTRACT,
    Stake.THEIR_CONTRACT: Theme.SET,
    Stake.OWN_NIL: Theme.OWN_NIL,
    Stake.PARTNERS_NIL: Theme.COVER,
    Stake.THEIR_NIL: Theme.BREAK_NIL,
    Stake.BAGS: Theme.BAGS,
    Stake.THEIR_BAGS: Theme.BAGS,
}


def mine_match(seed: str) -> list[Puzzle]:
    rng = Random(seed)
    target = rng.choice((SHORT_TARGET, LONG_TARGET))

    def medium(standing: Standing, state: RoundState) -> Move:
        return choose(Level.MEDIUM, View.of(state, standing, target, 0))

    found: list[Puzzle] = []
    rounds = islice(play_match(seed, target, medium), MOST_ROUNDS)
    for number, (standing, board) in enumerate(rounds, 1):
        played = RoundState(dealing.deal(seed, number), board)
        positions = _positions(played, standing, target, number)
        found += filter(None, (puzzle_in(position, rng) for position in positions))
    return found


def _positions(
    played: RoundState, standing: Standing, target: int, number: int
) -> Iterator[Position]:
    for place in range(4, MOVES_IN_A_ROUND):
        seat = played.board.movers[place]
        yield Position(played.rewound(place).turned(seat), standing.turned(seat), target, number)


def puzzle_in(position: Position, rng: Random) -> Puzzle | None:
    def look(batches: int, *, reads_play: bool = True) -> list[Outcome]:
        return survey(position.view(rng.getrandbits(31)), batches, reads_play=reads_play)

    now = TurnFacts(view := position.view())
    choices = len(now.runs_of_equals(now.legal))
    if choices < LEAST_CHOICES or not is_clear(glance := look(GLANCE), LEAST_GAP * 0.7, errors=1):
        return None
    answer = glance[0].move
    if not (misses := _misses(position, answer)):
        return None
    puzzle = None
    for _ in range(2):
        outcomes = look(LOOK)
        if outcomes[0].move != answer or not is_clear(outcomes, LEAST_GAP + MARGIN):
            return None
        if (puzzle := _explained(position, outcomes, misses)) is None:
            return None
    # A person need not read the others' earlier choices as the search does.
    plain = look(LOOK, reads_play=False)
    return puzzle if plain[0].move == answer and is_clear(plain) and _serves(view, plain) else None


def lead_of(puzzle: Puzzle, seed: str) -> float:
    """The points by which the answer beats the next best card, at ten times the miner's effort."""
    view = puzzle.position.view(Random(f"check:{seed}:{puzzle.key}").getrandbits(31))
    points = {outcome.move: outcome.points for outcome in survey(view, 10 * LOOK)}
    return points.pop(puzzle.answer) - max(points.values())


def is_clear(
    outcomes: Sequence[Outcome], gap: float = LEAST_GAP, errors: int = LEAST_ERRORS
) -> bool:
    best, *others = outcomes
    return all(best.points - each.points >= max(gap, errors * each.error) for each in others)


def _serves(view: View, outcomes: Sequence[Outcome]) -> bool:
    """Whether the card with most points is also the best for a match that is still open."""
    best, *others = outcomes
    at_stake = best.win_chance > DECIDED and others[0].win_chance < 1 - DECIDED
    return at_stake and all(best.win_chance > each.win_chance for each in others)


def _misses(position: Position, answer: Move) -> dict[Level, Card]:
    """The natural cards that are wrong: Mellem's, and that of Let's rules of thumb."""
    view, misses = position.view(), {}
    for level in (Level.MEDIUM, Level.EASY):
        card = choose(level, view)
        assert not isinstance(card, int)
        lowest = position.equals_of(card)[0]
        if lowest != answer and reason_for(view, card, level).kind is not Kind.AT_RANDOM:
            misses[level] = lowest
    return misses


def _explained(
    position: Position, outcomes: Sequence[Outcome], misses: dict[Level, Card]
) -> Puzzle | None:
    """None unless a claim about the cards sets the answer apart from the natural card."""
    view, (best, *others), natural = position.view(), outcomes, next(iter(misses.values()))
    others.sort(key=lambda each: each.move != natural)
    reasons = [for_contrast(view, best, each, for_the_match=False) for each in others]
    main = reasons[0]
    if not (_serves(view, outcomes) and main.stake and _is_telling(main)):
        return None
    theme = THEMES[main.stake]
    if may_end(view) and all(best.win_chance - o.win_chance >= LEAST_WINS_GAINED for o in others):
        theme = Theme.MATCH
    rivals = []
    for other, reason in zip(others, reasons, strict=True):
        assert not isinstance(other.move, int)
        if theme is Theme.MATCH:
            of_match = for_contrast(view, best, other, for_the_match=True)
            only_figures = of_match.evidence is None and reason.evidence is not None
            reason = replace(reason, evidence=of_match) if only_figures else of_match
        rivals.append(Rival(other.move, round(best.points - other.points), reason))
    difficulty = 1 if Level.MEDIUM not in misses else 2 + (len(misses) > 1)
    assert not isinstance(best.move, int)
    return Puzzle(position, theme, difficulty, best.move, tuple(rivals))


def _is_telling(reason: Reason) -> bool:
    if reason.evidence is None:
        return False
    own, rivals = reason.evidence.figures
    if reason.evidence.kind is Kind.BAG_COUNT:
        return abs(own - rivals) >= LEAST_BAGS_GAINED
    return own >= LEAST_CHANCE and own - rivals >= LEAST_CHANCE_GAINED
