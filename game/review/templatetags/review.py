"""The figures for the coach's section of Statistik."""

from django import template
from django.http import HttpRequest

from game.review import queries
from game.review.trend import MOST_ROUNDS, Trend
from game.views import visitor

register = template.Library()


@register.simple_tag
def coach_trend(request: HttpRequest) -> Trend | None:
    results = queries.recent_results(visitor.player_id(request), MOST_ROUNDS)
    return Trend(results) if results else None
