"""The editors' texts, for templates."""

from django import template
from django.utils.safestring import SafeString

from spades_site.content import queries
from spades_site.content.markup.rendering import render

register = template.Library()
register.simple_tag(queries.front_help)
register.simple_tag(queries.menu, name="help_menu")


@register.filter
def markdown(source: str, top_heading: int) -> SafeString:
    return render(source, top_heading).html
