"""A match as it is shown: the chance of winning round by round, and where it turned."""

from functools import cached_property
from typing import NamedTuple

from game.ai.match_odds import win_chance
from game.charts import LineChart, Series, line_chart
from game.models import Match, Round
from game.review import queries
from game.review.coach.verdicts import Grade, ranked, weight
from game.review.models import Analysis
from game.review.notes import MOST_MISTAKES, Note
from game.rules.scoring import Standing


class Chapter(NamedTuple):
    round: Round
    points: tuple[int, int]
    scores: tuple[int, int]
    chance_before: int  # percent
    chance: int
    analysis: Analysis | None

    @property
    def swing(self) -> int:
        return self.chance - self.chance_before


class Story:
    def __init__(self, match: Match, rounds: list[Round], analyses: dict[int, Analysis]) -> None:
        self.match = match
        self.chapters = [self._chapter(each, analyses.get(each.pk)) for each in rounds]

    @property
    def chart(self) -> LineChart:
        chances = [self.chapters[0].chance_before, *(each.chance for each in self.chapters)]
        return line_chart(
            "Jeres chance for at vinde kampen efter hver runde. Tallene står i listen over runder.",
            ["Start", *(f"Runde {each.round.number}" for each in self.chapters)],
            [Series("Chance for at vinde", chances)],
            span=(0, 100),
            unit=" %",
        )

    @property
    def turning_point(self) -> Chapter:
        return max(self.chapters, key=lambda chapter: abs(chapter.swing))

    @property
    def unanalysed(self) -> int:
        return sum(not each.analysis and queries.is_final(each.round) for each in self.chapters)

    @property
    def analysed(self) -> int:
        return sum(bool(each.analysis and each.analysis.finished) for each in self.chapters)

    @cached_property
    def worst_mistakes(self) -> list[Note]:
        notes = [
            Note(each.round, mistake)
            for each in self.chapters
            if each.analysis
            for mistake in ranked(each.analysis.verdicts, Grade.MISTAKE)
        ]
        return sorted(notes, key=lambda note: weight(note.verdict), reverse=True)[:MOST_MISTAKES]

    def _chapter(self, round: Round, analysis: Analysis | None) -> Chapter:
        before, after = round.standing_before, round.standing_after
        points = after.scores[0] - before.scores[0], after.scores[1] - before.scores[1]
        return Chapter(
            round, points, after.scores, self._percent(before), self._percent(after), analysis
        )

    def _percent(self, standing: Standing) -> int:
        """Only a match that is decided shows 0 or 100."""
        chance = round(100 * win_chance(standing, self.match.target))
        return min(99, max(1, chance)) if standing.winner(self.match.target) is None else chance
