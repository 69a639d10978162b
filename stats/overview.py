"""What the page Statistik shows."""

from dataclasses import dataclass
from uuid import UUID

from game import days
from game.ai.view import Level
from game.models import TakenSeat
from stats import milestones, queries, streaks
from stats.in_progress import SoFar, matches_so_far
from stats.strength import report
from stats.totals import Share, Totals
from stats.trend import MOST_MATCHES, Trend, trend_of

LATEST_MATCHES = 5


@dataclass(frozen=True)
class Overview:
    totals: Totals
    wins_by_level: list[tuple[str, Share]]
    winning_streak: streaks.Streak
    daily_streak: streaks.Streak
    unfinished: streaks.UnfinishedDay | None
    today: queries.Attempt | None
    trend: Trend | None
    latest: list[TakenSeat]
    in_progress: list[SoFar]
    with_friends: Share  # the shared matches that were won
    by_house_rules: Share
    strength: report.Report
    milestones: list[milestones.Milestone]

    @property
    def listed(self) -> int:
        return self.totals.matches + self.with_friends.whole + self.by_house_rules.whole

    @property
    def milestones_reached(self) -> int:
        return sum(each.reached for each in self.milestones)


def overview_of(player_id: UUID) -> Overview:
    by_level, attempts = queries.totals_by_level(player_id), queries.attempts(player_id)
    totals, daily_streak = Totals.sum_of(by_level.values()), streaks.daily_streak(attempts)
    with_friends, by_house_rules = queries.wins_apart(player_id)
    return Overview(
        totals=totals,
        wins_by_level=[(level.danish, by_level.get(level, Totals()).won) for level in Level],
        winning_streak=streaks.winning_streak(queries.outcomes(player_id, attempts.values())),
        daily_streak=daily_streak,
        unfinished=streaks.unfinished_day(attempts),
        today=attempts.get(days.today()),
        trend=trend_of(queries.newest_ended(player_id, MOST_MATCHES), totals.matches),
        latest=list(queries.ended_seats(player_id)[:LATEST_MATCHES]),
        in_progress=matches_so_far(player_id),
        with_friends=with_friends,
        by_house_rules=by_house_rules,
        strength=report.of_player(player_id),
        milestones=milestones.tell(player_id, daily_streak.best),
    )
