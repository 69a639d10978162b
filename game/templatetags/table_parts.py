"""Draws the table's parts. A `HandCard` has the template `game/parts/hand_card.html`."""

import re
from collections.abc import Iterable
from functools import cache

from django import template
from django.utils.safestring import SafeString

from game.common import fragments

register = template.Library()


@register.simple_tag(takes_context=True)
def draw(context: template.Context, parts: Iterable[tuple[object, ...]]) -> SafeString:
    return SafeString("".join([_drawn(context, part) for part in parts]))


def _drawn(context: template.Context, part: tuple[object, ...]) -> SafeString:
    """A part with a form needs the visitor's address and token. Any other is kept for all."""
    name = _template_of(type(part).__name__)
    if not getattr(part, "has_form", False):
        return fragments.of_value(name, part)
    with context.push(it=part):
        return fragments.render(name, context)


@cache
def _template_of(kind: str) -> str:
    return "game/parts/{}.html".format(re.sub(r"\B(?=[A-Z])", "_", kind).lower())
