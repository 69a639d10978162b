"""Dine fejl: the coach's clear verdicts as puzzles. Each is drawn from its review."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from django.db import DatabaseError, transaction
from django.db.models import Count, F, Max, Q, QuerySet

from game.ai.reasons import Reason
from game.common import dates
from game.learn.bank.puzzles import Position
from game.learn.models import Retry
from game.models import Match, Pov, Round, TakenSeat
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
        return _key(self.analysis.round_id, self.verdict.place)

    @cached_property
    def position(self) -> Position:
        round, pov = self.analysis.round, self.analysis.pov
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
    def learned(self) -> bool:
        return sum(retry.right for retry in self.retries) >= DAYS_TO_LEARN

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


class MistakePile(NamedTuple):
    """A player's mistakes as they stand today."""

    due: list[str]  # by key: those that have been tried first, and then the costliest
    waiting: int  # for another day
    learned: int

    @classmethod
    def of(cls, player_id: UUID) -> "MistakePile":
        newest = _with_mistakes(player_id).order_by("-finished_at")
        rows = list(newest.values_list("pk", "round", "puzzles")[:MOST_ROUNDS])
        found = _note_puzzles([pk for pk, _, puzzles in rows if puzzles is None])
        retries = Retry.objects.filter(analysis__seat__player=player_id)
        tried = retries.values_list("analysis", "place").annotate(
            solved=Count("pk", filter=Q(right=True)), last=Max("day")
        )
        tries = {(pk, place): (solved, last) for pk, place, solved, last in tried}
        due, waiting, learned, today = [], 0, 0, dates.today()
        for pk, round_id, puzzles in rows:
            for place, size, is_worth_a_retry in puzzles or found.get(pk, []):
                solved, last = tries.get((pk, place), (0, None))
                if solved >= DAYS_TO_LEARN:
                    learned += 1
                elif is_worth_a_retry and last and last >= today:
                    waiting += 1
                elif is_worth_a_retry:
                    due.append(((not last, -size), _key(round_id, place)))
        return cls([key for _, key in sorted(due, key=lambda each: each[0])], waiting, learned)


def find(player_id: UUID, round_id: int, place: int) -> Mistake | None:
    analyses = _whole(_with_mistakes(player_id).filter(round=round_id))
    return next((m for each in analyses for m in _in(each) if m.verdict.place == place), None)


def latest_rounds(player_id: UUID) -> list[Pov]:
    """The player's newest rounds that the coach can judge."""
    seat = "match__taken_seats"
    own = Round.objects.filter(**{f"{seat}__in": _seats(player_id)}).annotate(
        own_id=F(f"{seat}__id"),
        own_number=F(f"{seat}__number"),
        own_joined_in=F(f"{seat}__joined_in"),
        own_left_in=F(f"{seat}__left_in"),
    )
    stayed = Q(own_left_in=None) | Q(number__lt=F("own_left_in"))
    sat_in = own.filter(stayed, number__gte=F("own_joined_in")).select_related("match")
    at_the_table = Q(number=F("match__round_number"), match__status=Match.Status.PLAYING)
    newest = sat_in.exclude(at_the_table & Q(closed=False)).order_by("-pk")[:LATEST_ROUNDS]
    return [Pov(each, each.own_number, each.own_id) for each in newest if each.is_final]


def analyses_of(player_id: UUID, rounds: list[Pov]) -> list[Analysis]:
    own = Analysis.objects.filter(seat__in=_seats(player_id))
    return list(own.filter(round__in=[pov.round for pov in rounds]))


def _key(round_id: int, place: int) -> str:
    return f"{round_id}-{place}"


def _seats(player_id: UUID) -> QuerySet[TakenSeat]:
    """The seats where the player had new cards."""
    # In practice and replays the cards were known, so a choice there is no test.
    return TakenSeat.objects.filter(player=player_id).with_new_cards()


def _with_mistakes(player_id: UUID) -> QuerySet[Analysis]:
    return Analysis.objects.filter(seat__in=_seats(player_id)).exclude(themes="")


def _whole(analyses: QuerySet[Analysis]) -> QuerySet[Analysis]:
    return analyses.select_related("round__match", "seat").prefetch_related("retries")


def _note_puzzles(analysis_ids: list[int]) -> dict[int, list[tuple[int, float, bool]]]:
    """Finds the verdicts that make puzzles, and stores them, as it takes a replay to tell."""
    analyses = list(_whole(Analysis.objects.filter(pk__in=analysis_ids)))
    for analysis in analyses:
        verdicts = (mistake.verdict for mistake in _in(analysis))
        analysis.puzzles = [(each.place, weight(each), each.is_worth_a_retry) for each in verdicts]
    if analyses:
        # The page opens even if nothing can be stored, and waits for no deletion's locks.
        with suppress(DatabaseError), transaction.atomic():
            rows = Analysis.objects.filter(pk__in=analysis_ids).select_for_update(skip_locked=True)
            free = set(rows.values_list("pk", flat=True))
            Analysis.objects.bulk_update([e for e in analyses if e.pk in free], ["puzzles"])
    return {analysis.pk: analysis.puzzles or [] for analysis in analyses}


def _in(analysis: Analysis) -> Iterator[Mistake]:
    retries = sorted(analysis.retries.all(), key=lambda retry: retry.day)
    for verdict in analysis.verdicts:
        mistake = Mistake(analysis, verdict, [r for r in retries if r.place == verdict.place])
        if mistake.is_clear:
            yield mistake
