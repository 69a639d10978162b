"""What is shown once a puzzle is answered. Nothing here is made before that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.ai.reasons import Reason, Voice, say, say_in_hindsight
from game.ai.reasons.sentences import NO_EVENT
from game.common.charts import percent
from game.learn.bank.clues import clues
from game.learn.bank.ideas import idea_of
from game.learn.bank.puzzles import Position, Puzzle, Rival
from game.learn.mistakes import Mistake
from game.review.coach.verdicts import Unit, move_name
from game.review.open_hands import OpenSeat, open_seats
from game.rules.cards import Card
from game.rules.moves import NIL, Move
from game.rules.names import AMONG_COMPUTERS, COMPUTERS_FACES, Face, Names
from game.rules.seats import VIEWER

MOST_WHY_NOTS = 2


class Value(NamedTuple):
    name: str
    change: int | None  # beside the best. None: it was not among the moves that were weighed
    width: str
    own: bool


class WhyNot(NamedTuple):
    card: str
    reason: str


@dataclass(frozen=True)
class Solution:
    position: Position
    given: Move
    answers: Sequence[Move]
    best: Move
    reason: str
    costs: dict[tuple[Move, ...], int]  # by run of equal moves
    unit: Unit = Unit.POINTS
    why_nots: Sequence[WhyNot] = ()
    clues: Sequence[str] = ()
    idea: str = ""
    names: Names = AMONG_COMPUTERS
    faces: Sequence[Face] = COMPUTERS_FACES

    @property
    def right(self) -> bool:
        return self.given in self.answers

    @property
    def headline(self) -> str:
        best, given = move_name(self.best), move_name(self.given)
        if not isinstance(self.best, Card):
            best = f"et bud på {best}"
        if not self.right:
            return f"{best.capitalize()} er bedre end {given}."
        if self.given == self.best:
            return f"{best.capitalize()} er bedst."
        equal = any({self.given, self.best} <= set(run) for run in self.costs)
        return f"Dit valg er {'lige så godt som' if equal else 'omtrent lige så godt som'} {best}."

    @property
    def values(self) -> list[Value]:
        worst = max(self.costs.values())
        values = [
            Value(_name(run), -cost, percent(cost, worst), self.given in run)
            for run, cost in sorted(self.costs.items(), key=lambda each: each[1])
        ]
        unweighed = Value(_name([self.given]), None, "0", own=True)
        return values if any(value.own for value in values) else [*values, unweighed]

    @property
    def seats(self) -> list[OpenSeat]:
        state = self.position.state
        return open_seats(state, state.board, state.board.won, self.names, self._mark, self.faces)

    @property
    def trick(self) -> list[tuple[int, Card]]:
        """The trick's seats and cards, with the solver's. Empty for a bid."""
        tricks = self.position.state.after(self.given).board.tricks
        return tricks[-1].plays if tricks else []

    @property
    def bids(self) -> list[tuple[int, Move]]:
        """The bids so far by seat, with the solver's."""
        board = self.position.state.after(self.given).board
        return [(seat, board.bids[seat] or NIL) for seat in board.movers[:4]]

    def _mark(self, seat: int, card: Card) -> str:
        if card == self.given:
            return "played"
        if card == self.best and not self.right:
            return "better"
        state = self.position.state
        illegal = seat == VIEWER and not state.board.bidding and card not in state.legal_moves()
        return "illegal" if illegal else ""


def of_puzzle(puzzle: Puzzle, given: Move) -> Solution:
    position, natural = puzzle.position, puzzle.rivals[0]
    answers = position.equals_of(puzzle.answer)
    costs: dict[tuple[Move, ...], int] = {tuple(answers): 0}
    costs |= {tuple(position.equals_of(rival.card)): rival.cost for rival in puzzle.rivals}
    # The reason, the clues and the rule of thumb all speak of the wrong card that was played.
    played = (rival for rival in puzzle.rivals if given in position.equals_of(rival.card))
    first = next(played, natural)
    reason = first.reason.for_equals(puzzle.answer, first.card if given in answers else given)
    tell = partial(say if given in answers else say_in_hindsight, voice=Voice.to_player())
    return Solution(
        position,
        given,
        answers,
        puzzle.answer,
        tell(reason),
        costs,
        why_nots=[WhyNot(card.danish, tell(why)) for card, why in _why_nots(puzzle, first)],
        clues=clues(position.view(), reason),
        idea=idea_of(reason),
    )


def _why_nots(puzzle: Puzzle, first: Rival) -> list[tuple[Card, Reason]]:
    """Brief reasons for other wrong cards that fail in their own way, the answer's suit first."""
    told = {first.reason.kind, first.reason.also and first.reason.also.kind, *NO_EVENT}
    found = []
    for card, _, reason in sorted(puzzle.rivals, key=lambda r: r.card.suit != puzzle.answer.suit):
        if reason.kind not in told:
            told.add(reason.kind)
            brief = replace(reason, figures=None, also=None, assured=False)
            if reason.stake is first.reason.stake:
                brief = replace(brief, stake=None, for_the_match=False)
            found.append((card, brief))
    return found[:MOST_WHY_NOTS]


def of_mistake(mistake: Mistake, given: Move, *, right: bool) -> Solution:
    """The solution to a mistake. `right` is how the answer was counted when it was given."""
    verdict, answers = mistake.verdict, [*mistake.answers, *[given] * right]
    shown = {given, *(option.move for option in verdict.comparison)}
    costs = {run: cost for run, cost in mistake.costs.items() if shown.intersection(run)}
    reason, pov = "", mistake.analysis.pov
    if right or given == verdict.move:
        reason = verdict.said(pov.names)
    elif given in mistake.faults:
        reason = say_in_hindsight(mistake.faults[given], Voice.to_player(pov.names))
    did = "spillede" if isinstance(verdict.move, Card) else "bød"
    then = f"I kampen {did} du {'også ' * (given == verdict.move)}{move_name(verdict.move)}."
    # After a right answer, the reason is about the move in the match, so that comes first.
    text = f"{then} {reason}" if right else f"{reason} {then}".strip()
    solution = Solution(mistake.position, given, answers, verdict.other, text, costs, verdict.unit)
    return replace(solution, names=pov.names, faces=pov.faces)


def _name(run: Sequence[Move]) -> str:
    """The name of a run of equal moves, as in "Spar 5/6" and "Byd nul"."""
    first, *equals = map(move_name, run)
    if not isinstance(run[0], Card):
        return f"Byd {first}"
    if len(equals) > 1:
        return f"{first.capitalize()} til {equals[-1].split()[1]}"
    return "/".join([first.capitalize(), *(name.split()[1] for name in equals)])
