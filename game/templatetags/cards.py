"""Draws cards, faces and icons from the sprites in templates/art, which the page must include."""

from functools import cache, lru_cache

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from game.rules.cards import Card, parse_card
from game.rules.names import Face, Monogram

register = template.Library()


@register.simple_tag
@cache
def card_image(card: Card | str) -> SafeString:
    """A card that screen readers name. It takes a card or its code."""
    card = parse_card(card) if isinstance(card, str) else card
    return format_html(
        '<svg class="card suit-{0}" viewBox="0 0 100 140" role="img" aria-label="{2}">'
        '<use href="#kort-{0}-{1}"/></svg>',
        int(card.suit),
        card.rank,
        card.danish,
    )


@register.simple_tag
@lru_cache(maxsize=1024)
def face(seat: Face) -> SafeString:
    if isinstance(seat, Monogram):
        return format_html(
            '<svg class="face monogram-{1}" viewBox="0 0 64 64" aria-hidden="true">'
            '<text x="32" y="41">{0}</text></svg>',
            *seat,
        )
    return format_html('<svg class="face" aria-hidden="true"><use href="#ansigt-{}"/></svg>', seat)


@register.simple_tag
@cache
def card_backs(count: int) -> SafeString:
    """A computer's hand, fanned in front of its chest."""
    angles = ((6 * place - 3 * (count - 1),) for place in range(count))
    back = '<use href="#kort-bag" x="-10" y="-36" width="20" height="28" transform="rotate({})"/>'
    return format_html(
        '<svg class="backs" viewBox="-32 -38 64 38" aria-hidden="true">{}</svg>',
        format_html_join("", back, angles),
    )


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#ikon-{}"/></svg>', name)


@register.filter
def points(number: int) -> str:
    """A score with a real minus sign."""
    return str(number).replace("-", "−")


@register.filter
def signed(number: int) -> str:
    """A change of score: +30, −100 or 0."""
    return f"+{number}" if number > 0 else points(number)
