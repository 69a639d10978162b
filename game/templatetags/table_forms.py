"""The parts that every form on the table has."""

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def posts_to(context: template.Context, name: str) -> SafeString:
    """A form's attributes. It posts through htmx, or by itself where there is no JavaScript."""
    address = reverse(f"game:{name}", args=[context["match"].pk])
    return format_html('method="post" action="{0}" hx-post="{0}"', address)


@register.simple_tag(takes_context=True)
def guards(context: template.Context, usable: bool = True) -> SafeString:
    """The CSRF token, and the version shown. A form without a version can change nothing."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="version" value="{}">',
        context["csrf_token"],
        context["match"].version if usable else "",
    )
