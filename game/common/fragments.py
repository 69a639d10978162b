"""Renders small templates that are used very often."""

from collections.abc import Hashable
from functools import cache, lru_cache

from django.template import Context, Engine, Template
from django.utils.safestring import SafeString


@lru_cache(maxsize=8192, typed=True)
def of_value(name: str, value: Hashable) -> SafeString:
    """The template sees only the value, as `it`, so an equal value is rendered once."""
    return render(name, Context({"it": value}, use_l10n=False))


def render(name: str, context: Context) -> SafeString:
    return SafeString(_template(name).render(context).strip())


@cache
def _template(name: str) -> Template:
    return Engine.get_default().get_template(name)
