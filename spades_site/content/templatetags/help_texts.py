"""The editors' texts, for templates."""

from django import template
from django.db.models import QuerySet
from django.utils.safestring import SafeString

from spades_site.content import queries
from spades_site.content.markup.rendering import render
from spades_site.content.models import Section

register = template.Library()


@register.filter
def markdown(source: str, top_heading: int) -> SafeString:
    return render(source, top_heading).html


@register.simple_tag
def front_help() -> queries.FrontHelp:
    return queries.front_help()


@register.simple_tag
def help_menu() -> QuerySet[Section]:
    return queries.menu()
