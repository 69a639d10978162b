"""Finds fair puzzles in Mellem's matches. Importing this loads the compiled search."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from game.ai.appraisal import Outcome, Survey
from game.ai.facts import TurnFacts
from game.ai.players import choose
from game.ai.reasons.claims import ABOUT_BAGS, Reason
from game.ai.view import Level, View
from game.learn.bank.explaining import LEAST_GAP, explained, misses
from game.learn.bank.puzzles import Position, Puzzle, PuzzleTheme
from game.rules import dealing
from game.rules.board import MOVES_IN_A_ROUND
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.playout import play_match
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, SHORT_TARGET, Standing

MOST_ROUNDS = 20  # of one match
GLANCE, LOOK = 5, 200  # batches of layouts
LEAST_ERRORS = 6  # standard errors
MARGIN = 2  # points more, so that a closer look seldom finds less than LEAST_GAP
LEAST_CHOICES = 3  # cards that differ. With two, a guess is right half the time
# The answer should mostly work, and work far more often than the natural card.
LEAST_CHANCE, LEAST_CHANCE_GAINED, LEAST_BAGS_GAINED = 0.6, 0.2, 0.5
DECIDED = 0.04  # a chance of the match so near to 0 or 1 leaves little to play for


def mine_match(seed: str, scarce_only: bool = False) -> list[Puzzle]:
    rng = Random(seed)
    target = rng.choice((SHORT_TARGET, LONG_TARGET))

    def medium(standing: Standing, state: RoundState) -> Move:
        return choose(Level.MEDIUM, View.of(state, standing, target, 0))

    found: list[Puzzle] = []
    rounds = islice(play_match(seed, target, medium), MOST_ROUNDS)
    for number, (standing, board) in enumerate(rounds, 1):
        played = RoundState(dealing.deal(seed, number), board)
        positions = _positions(played, standing, target, number)
        wanted = filter(_is_scarce, positions) if scarce_only else positions
        found += filter(None, (puzzle_in(position, rng) for position in wanted))
    return found


def _is_scarce(position: Position) -> bool:
    """Whether it may be about keeping a nil or about bags, as few puzzles are."""
    facts = TurnFacts(position.view())
    return facts.own_nil or not (facts.lacks_tricks or facts.can_set or facts.live_nils)


def _positions(
    played: RoundState, standing: Standing, target: int, number: int
) -> Iterator[Position]:
    for place in range(4, MOVES_IN_A_ROUND):
        seat = played.board.movers[place]
        yield Position(played.rewound(place).turned(seat), standing.turned(seat), target, number)


def puzzle_in(position: Position, rng: Random) -> Puzzle | None:
    def look(batches: int, *, reads_play: bool = True) -> list[Outcome]:
        return Survey(position.view(rng.getrandbits(31)), reads_play=reads_play).outcomes(batches)

    facts = TurnFacts(position.view())
    choices = len(facts.runs_of_equals(facts.legal))
    if choices < LEAST_CHOICES or not is_clear(glance := look(GLANCE), LEAST_GAP * 0.7, errors=1):
        return None
    answer = glance[0].move
    assert isinstance(answer, Card)
    if not misses(position, answer):
        return None
    # A person need not read the others' earlier choices as the search does.
    for reads_play, gap in (True, LEAST_GAP + MARGIN), (False, LEAST_GAP):
        outcomes = look(LOOK, reads_play=reads_play)
        if not (outcomes[0].move == answer and is_clear(outcomes, gap) and _serves(outcomes)):
            return None
    puzzle = explained(Puzzle(position, PuzzleTheme.CONTRACT, 1, answer, ()))
    return puzzle if not puzzle.retired and _is_telling(puzzle.rivals[0].reason) else None


def lead_of(puzzle: Puzzle, seed: str) -> float:
    """The points by which the answer beats the next best card, at ten times the miner's effort."""
    view = puzzle.position.view(Random(f"check:{seed}:{puzzle.key}").getrandbits(31))
    points = {outcome.move: outcome.points for outcome in Survey(view).outcomes(10 * LOOK)}
    return points.pop(puzzle.answer) - max(points.values())


def is_clear(
    outcomes: Sequence[Outcome], gap: float = LEAST_GAP, errors: int = LEAST_ERRORS
) -> bool:
    best, *others = outcomes
    return all(best.points - each.points >= max(gap, errors * each.error) for each in others)


def _serves(outcomes: Sequence[Outcome]) -> bool:
    """Whether the card with most points is also the best for a match that is still open."""
    best, *others = outcomes
    at_stake = best.win_chance > DECIDED and others[0].win_chance < 1 - DECIDED
    return at_stake and all(best.win_chance > each.win_chance for each in others)


def _is_telling(reason: Reason) -> bool:
    if reason.figures is None:  # two lines gain together
        return True
    own, rivals = reason.figures
    if reason.stake in ABOUT_BAGS and not reason.for_the_match:
        return abs(own - rivals) >= LEAST_BAGS_GAINED
    return own >= LEAST_CHANCE and own - rivals >= LEAST_CHANCE_GAINED
