"""Renders a part of the table once, for every match that has an equal one.

So a part's markup has marks where the match's id, its version and the CSRF token belong, and
`game/views/markup.py` fills them in. Escaped text cannot hold a mark that begins with `<`.
"""

import re
from functools import cache, lru_cache
from typing import Any
from uuid import UUID

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

ANY_MATCH = UUID(int=0)
GUARDS, IDLE_GUARDS = SafeString("<!--guards-->"), SafeString("<!--idle-->")


@lru_cache(maxsize=8192, typed=True)
def part_markup(part: Any) -> SafeString:
    """A `HandCard` has `parts/hand_card.html`. Numbers are written without the Danish comma."""
    context = template.Context({"it": part, "match_id": ANY_MATCH}, use_l10n=False)
    return SafeString(_template(type(part).__name__).render(context).strip())


@register.filter
def markups(parts: tuple[Any, ...]) -> SafeString:
    return SafeString("".join(map(part_markup, parts)))


@cache
def _template(kind: str) -> template.Template:
    name = re.sub(r"\B(?=[A-Z])", "_", kind).lower()
    return template.Engine.get_default().get_template(f"game/parts/{name}.html")


@register.simple_tag
@cache
def any_address() -> str:
    """Stands for the table's own address, which need not be a match's."""
    return reverse("game:match", args=[ANY_MATCH])


@register.simple_tag
@cache
def posts_to(name: str) -> SafeString:
    """A form's attributes. It posts through htmx, or by itself where there is no JavaScript."""
    address = reverse(name if ":" in name else f"game:{name}", args=[ANY_MATCH])
    return format_html('method="post" action="{0}" hx-post="{0}"', address)


@register.simple_tag
def guards(usable: bool = True) -> SafeString:
    """The CSRF token, and the version shown. A form without a version can change nothing."""
    return GUARDS if usable else IDLE_GUARDS


@register.simple_tag
@cache
def explains(word: str) -> SafeString:
    """The attributes of a button that shows a word's line in the glossary."""
    return format_html('form="explain" name="ord" value="{}"', word)
