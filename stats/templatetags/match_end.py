"""What the statistics add to a match's end sheet."""

from typing import Any
from uuid import UUID

from django import template
from django.http import HttpRequest

from game.views import visitor
from stats import milestones, queries, streaks
from stats.strength import report

register = template.Library()


@register.inclusion_tag("stats/match_end.html")
def match_end(request: HttpRequest, match_id: UUID) -> dict[str, Any]:
    player_id = visitor.player_id(request)
    told = milestones.tell(player_id, streaks.daily_streak(queries.attempts(player_id)).best)
    return {
        "match_id": match_id,
        "figure": report.of_match(player_id, match_id),
        "milestones": [each.name for each in told if each.new],
    }
