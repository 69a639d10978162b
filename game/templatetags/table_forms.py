"""The parts that every form on the table has."""

from functools import lru_cache
from uuid import UUID

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def posts_to(context: template.Context, name: str) -> SafeString:
    """A form's attributes. It posts through htmx, or by itself where there is no JavaScript."""
    return _posts_to(name, context["match"].id)


@register.simple_tag(takes_context=True)
def guards(context: template.Context, usable: bool = True) -> SafeString:
    """The CSRF token, and the version shown. A form without a version can change nothing."""
    return _guards(str(context["csrf_token"]), context["match"].version if usable else "")


@lru_cache(maxsize=8192)  # a table asks for the same six in every swap
def _posts_to(name: str, match_id: UUID) -> SafeString:
    address = reverse(f"game:{name}", args=[match_id])
    return format_html('method="post" action="{0}" hx-post="{0}"', address)


@lru_cache(maxsize=32)  # the forms of one swap share their token
def _guards(token: str, version: int | str) -> SafeString:
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="version" value="{}">',
        token,
        version,
    )
