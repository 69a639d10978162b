"""A match as it is shown: the chance of winning round by round, and where it turned."""

from functools import cached_property
from typing import NamedTuple

from game.ai.match_odds import win_chance
from game.common.charts import LineChart, Series, line_chart
from game.models import Pov, Round
from game.review.coach.verdicts import Grade, ranked, weight
from game.review.models import Analysis
from game.review.notes import MOST_MISTAKES, Note
from game.rules.scoring import Standing


class RoundRow(NamedTuple):
    pov: Pov
    points: tuple[int, int]
    scores: tuple[int, int]
    chance_before: int  # percent
    chance: int
    analysis: Analysis | None

    @property
    def round(self) -> Round:
        return self.pov.round

    @property
    def swing(self) -> int:
        return self.chance - self.chance_before


class MatchReview:
    def __init__(self, rounds: list[Pov], analyses: dict[int, Analysis]) -> None:
        self.terms = rounds[0].match.target, rounds[0].match.rules
        self.rows = [self._row(each, analyses.get(each.round.pk)) for each in rounds]

    @property
    def chart(self) -> LineChart:
        chances = [self.rows[0].chance_before, *(each.chance for each in self.rows)]
        return line_chart(
            "Jeres chance for at vinde kampen efter hver runde. Tallene står i listen over runder.",
            ["Start", *(f"Runde {each.round.number}" for each in self.rows)],
            [Series("Chance for at vinde", chances)],
            span=(0, 100),
            unit=" %",
        )

    @property
    def turning_point(self) -> RoundRow:
        return max(self.rows, key=lambda row: abs(row.swing))

    @property
    def unanalysed(self) -> int:
        return sum(not each.analysis and each.round.is_final for each in self.rows)

    @property
    def analysed(self) -> int:
        return sum(bool(each.analysis and each.analysis.finished) for each in self.rows)

    @cached_property
    def worst_mistakes(self) -> list[Note]:
        notes = [
            Note(each.pov, mistake)
            for each in self.rows
            if each.analysis
            for mistake in ranked(each.analysis.verdicts, Grade.MISTAKE)
        ]
        return sorted(notes, key=lambda note: weight(note.verdict), reverse=True)[:MOST_MISTAKES]

    def _row(self, pov: Pov, analysis: Analysis | None) -> RoundRow:
        before, after = pov.standing_before, pov.standing_after
        points = after.scores[0] - before.scores[0], after.scores[1] - before.scores[1]
        return RoundRow(
            pov, points, after.scores, self._percent(before), self._percent(after), analysis
        )

    def _percent(self, standing: Standing) -> int:
        """Our chance of winning, in percent. Only a match that is decided shows 0 or 100."""
        chance = round(100 * win_chance(standing, *self.terms))
        return min(99, max(1, chance)) if standing.winner(*self.terms) is None else chance
