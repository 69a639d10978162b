"""Dine fejl: the coach's clear verdicts as puzzles. Only the answers to them are stored."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, Q, QuerySet

from game.ai.reasons import Reason
from game.common import dates
from game.learn.bank.puzzles import Position
from game.learn.models import Retry
from game.models import Match, Pov, Round
from game.review.coach.verdicts import LEAST_COST, Aside, Verdict, weight
from game.review.models import Analysis
from game.rules.cards import Card
from game.rules.moves import Move

DAYS_TO_LEARN = 2
MOST_ROUNDS = 200  # with mistakes, from the newest
LATEST_ROUNDS = 10  # that the coach can be asked about in one go


@dataclass(frozen=True)
class Mistake:
    analysis: Analysis
    verdict: Verdict
    retries: Sequence[Retry]  # oldest first

    @property
    def key(self) -> str:
        return f"{self.analysis.pk}-{self.verdict.place}"

    @cached_property
    def position(self) -> Position:
        round = self.analysis.round
        pov = Pov.of_owner(round)
        state = round.state.rewound(self.verdict.place).turned(pov.seat)
        return Position(state, pov.standing_before, round.match.target, round.number)

    @cached_property
    def costs(self) -> dict[tuple[Move, ...], int]:
        """What the moves that the coach compared cost beside its own. Equal cards go together."""
        gains = {option.move: option.gain for option in self.verdict.options}
        best = gains[self.verdict.other]
        return {self._equals(move): max(0, best - gain) for move, gain in gains.items()}

    @property
    def answers(self) -> list[Move]:
        """The coach's move, and those that it would not call a mistake."""
        if self.faults:
            return [move for moves in self.costs for move in moves if move not in self.faults]
        limit = LEAST_COST[self.verdict.unit]
        return [move for moves, cost in self.costs.items() if cost < limit for move in moves]

    @cached_property
    def faults(self) -> dict[Move, Reason]:
        """What is wrong with each wrong move. A verdict that was stored without them has none."""
        return {option.move: option.fault for option in self.verdict.options if option.fault}

    @property
    def days_solved(self) -> int:
        return sum(retry.right for retry in self.retries)

    @property
    def learned(self) -> bool:
        return self.days_solved >= DAYS_TO_LEARN

    def answered(self, today: date) -> Retry | None:
        """Today's answer, or the last one once it is learned."""
        last = self.retries[-1] if self.retries else None
        return last if last and (self.learned or last.day >= today) else None

    @property
    def is_clear(self) -> bool:
        """Whether it is known which moves are wrong, and each of those shows a cost."""
        verdict = self.verdict
        if self.faults:
            return all(cost or moves[0] not in self.faults for moves, cost in self.costs.items())
        # Only the best few moves are listed, so one of those must already be wrong.
        listed = {option.move for option in verdict.options}
        if not verdict.is_mistake or verdict.aside is Aside.MATCH or verdict.other not in listed:
            return False
        compared = {move for moves in self.costs for move in moves}
        own = set(self._equals(verdict.move))
        wrong = compared.difference(self.answers)
        return own <= wrong and (wrong > own or compared == set(self.position.state.legal_moves()))

    def _equals(self, move: Move) -> tuple[Move, ...]:
        return tuple(self.position.equals_of(move)) if isinstance(move, Card) else (move,)


class Pile(NamedTuple):
    due: list[Mistake]  # today: those that have been tried first, and then the costliest
    waiting: int  # for another day
    learned: int

    @classmethod
    def of(cls, player_id: UUID) -> "Pile":
        newest = _with_mistakes(player_id).order_by("-finished_at")[:MOST_ROUNDS]
        clear, today = (mistake for analysis in newest for mistake in _in(analysis)), dates.today()
        found = [each for each in clear if each.verdict.is_worth_a_retry or each.learned]
        due = [mistake for mistake in found if not mistake.answered(today)]
        due.sort(key=lambda mistake: (not mistake.retries, -weight(mistake.verdict)))
        learned = sum(mistake.learned for mistake in found)
        return cls(due, len(found) - len(due) - learned, learned)


def find(player_id: UUID, round_id: int, place: int) -> Mistake | None:
    analyses = _with_mistakes(player_id).filter(pk=round_id)
    return next((m for each in analyses for m in _in(each) if m.verdict.place == place), None)


def latest_rounds(player_id: UUID) -> list[Round]:
    """The player's newest rounds that the coach can judge."""
    own = Round.objects.filter(match__in=_counted(player_id)).select_related("match")
    at_the_table = Q(number=F("match__round_number"), match__status=Match.Status.PLAYING)
    newest = own.exclude(at_the_table & Q(closed=False)).order_by("-pk")[:LATEST_ROUNDS]
    return [round for round in newest if round.is_final]


def _counted(player_id: UUID) -> QuerySet[Match]:
    """In practice and replays the cards were known, so a choice there is no test."""
    return Match.objects.counted().filter(player_id=player_id)


def _with_mistakes(player_id: UUID) -> QuerySet[Analysis]:
    faulted = Analysis.objects.filter(match__in=_counted(player_id)).exclude(themes="")
    return faulted.select_related("round__match").prefetch_related("retries")


def _in(analysis: Analysis) -> Iterator[Mistake]:
    retries = sorted(analysis.retries.all(), key=lambda retry: retry.day)
    for verdict in analysis.verdicts:
        mistake = Mistake(analysis, verdict, [r for r in retries if r.place == verdict.place])
        if mistake.is_clear:
            yield mistake
