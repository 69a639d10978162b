"""Draws the table from `templates/table`. A `HandCard` has the template `parts/hand_card.jinja`.

These templates are Jinja's, since every move draws them, and Django's take several times as long.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any

from django.conf import settings
from django.template.defaultfilters import date
from django.urls import reverse
from jinja2 import Environment, FunctionLoader, StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from game.common import fragments
from game.table.parts import Part
from game.templatetags import cards

FOLDER = settings.BASE_DIR / "templates" / "table"


def table(values: Mapping[str, Any]) -> Markup:
    return Markup(_jinja.get_template("table.jinja").render(values))


def load_templates() -> None:
    for path in FOLDER.rglob("*.jinja"):
        _jinja.get_template(str(path.relative_to(FOLDER)))


@pass_context
def _drawn(context: Context, parts: Iterable[Part]) -> Markup:
    """The parts' markup. That of a part without a form is cached for all visitors."""
    # A part with a form needs the visitor's address and token.
    markup = [
        _template_of(type(part).__name__).render(context.get_all(), it=part)
        if getattr(part, "has_form", False)
        else _of_value(part)
        for part in parts
    ]
    return Markup("".join(markup))


@lru_cache(maxsize=8192, typed=True)
def _of_value(part: Part) -> str:
    return _template_of(type(part).__name__).render(it=part)


@cache
def _template_of(kind: str) -> Template:
    return _jinja.get_template("parts/{}.jinja".format(re.sub(r"\B(?=[A-Z])", "_", kind).lower()))


def _source(name: str) -> str:
    source = (FOLDER / name).read_text("utf-8")
    return source if settings.DEBUG else fragments.unindented(source)


_jinja = Environment(loader=FunctionLoader(_source), autoescape=True, undefined=StrictUndefined)
_jinja.globals = {
    "url": lambda route, *args: reverse(route, args=args),
    "django_template": fragments.render,  # for what the table shares with other pages
}
_jinja.filters |= {
    "drawn": _drawn,
    "date": date,
    "icon": cards.icon_image,
    "card_image": cards.card_image,
    "card_backs": cards.card_backs,
    "face": cards.face,
    "points": cards.points,
    "signed": cards.signed,
}
