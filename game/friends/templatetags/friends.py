"""What other apps' pages say of Venner."""

from django import template
from django.http import HttpRequest

from game.friends import queries
from game.friends.models import Member
from game.views import visitor

register = template.Library()


@register.simple_tag
def tables_that_wait(request: HttpRequest) -> int:
    """For the visitor's move."""
    return sum(table.own_turn for table in queries.open_tables(visitor.player_id(request)))


@register.simple_tag
def own_circles(request: HttpRequest) -> list[Member]:
    return list(queries.memberships(visitor.player_id(request)))
