"""What the page Statistik shows."""

from dataclasses import dataclass
from uuid import UUID

from game import days
from game.ai.view import Level
from game.models import Match
from stats import queries, streaks
from stats.totals import Share, Totals
from stats.trend import Trend, trend_of

LATEST_MATCHES = 5


@dataclass(frozen=True)
class Overview:
    totals: Totals
    wins_by_level: list[tuple[str, Share]]
    winning_streak: streaks.Streak
    daily_streak: streaks.Streak
    left_behind: list[queries.Attempt]
    today: queries.Attempt | None
    trend: Trend | None
    latest: list[Match]


def overview_of(player_id: UUID) -> Overview:
    history, attempts = queries.history(player_id), queries.attempts(player_id)
    left_behind = streaks.left_behind(attempts)
    wins_by_level = []
    for level in Level:
        outcomes = [match.won for match in history if match.level == level]
        wins_by_level.append((level.danish, Share(sum(outcomes), len(outcomes))))
    return Overview(
        totals=Totals.of(history),
        wins_by_level=wins_by_level,
        winning_streak=streaks.winning_streak(history, left_behind),
        daily_streak=streaks.daily_streak(attempts),
        left_behind=left_behind,
        today=attempts.get(days.today()),
        trend=trend_of(history),
        latest=list(queries.ended_matches(player_id)[:LATEST_MATCHES]),
    )
