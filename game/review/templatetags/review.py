"""The review's small cards, and the figures for its section of Statistik."""

from django import template
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString

from game.review import queries
from game.review.trend import MOST_ROUNDS, Trend
from game.rules.cards import Card
from game.views import visitor

register = template.Library()


@register.simple_tag
def coach_trend(request: HttpRequest) -> Trend | None:
    results = queries.recent_results(visitor.player_id(request), MOST_ROUNDS)
    return Trend(results) if results else None


@register.simple_tag
def card_index(card: Card) -> SafeString:
    """Only a card's corner, from art/deck.svg, for a hand with no room for a fan."""
    return format_html(
        '<svg class="suit-{0}" viewBox="0 1 30 60" role="img" aria-label="{2}">'
        '<use href="#tal-{1}"/><use href="#tegn-{0}"/></svg>',
        int(card.suit),
        card.rank,
        card.danish,
    )
