from django import template
from django.http import HttpRequest

from game.views import visitor
from spades_site.privacy import keys

register = template.Library()


@register.inclusion_tag("privacy/key_offer.html")
def key_offer(request: HttpRequest) -> dict[str, bool]:
    """Tells of Din nøgle, to one who has just joined friends and has no key."""
    return {"has_key": keys.of(visitor.player_id(request)).exists()}
