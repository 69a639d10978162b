"""Draws cards, faces and icons from the sprites in templates/art, which the page must include."""

from django import template
from django.template.base import Parser, TextNode, Token
from django.utils.safestring import SafeString

from game.common.fragments import of_value
from game.rules.cards import Card, parse_card
from game.rules.names import Face

register = template.Library()


@register.simple_tag
def card_image(card: Card | str) -> SafeString:
    """A card that screen readers name. It takes a card or its code."""
    return of_value("art/card.html", parse_card(card) if isinstance(card, str) else card)


@register.simple_tag
def card_index(card: Card) -> SafeString:
    """Only a card's corner, for a hand with no room for a fan."""
    return of_value("art/card_index.html", card)


@register.simple_tag
def card_backs(count: int) -> SafeString:
    """A computer's hand, fanned in front of its chest."""
    return of_value("art/card_backs.html", range(3 - 3 * count, 3 * count, 6))


@register.simple_tag
def face(seat: Face) -> SafeString:
    return of_value("art/face.html", seat)


def icon_image(name: str) -> SafeString:
    return of_value("art/icon.html", name)


@register.tag
def icon(parser: Parser, token: Token) -> TextNode:
    """Draws the named icon, as in {% icon "tip" %}, once, when its template is loaded."""
    _, name = token.split_contents()
    return TextNode(icon_image(name.strip('"')))


@register.filter
def points(number: int) -> str:
    """A score with a real minus sign."""
    return str(number).replace("-", "−")


@register.filter
def signed(number: int) -> str:
    """A change of score: +30, −100 or 0."""
    return f"+{number}" if number > 0 else points(number)
