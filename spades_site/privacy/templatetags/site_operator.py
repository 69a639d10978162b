from django import template

from spades_site.privacy.models import Operator

register = template.Library()


@register.simple_tag
def site_operator() -> Operator | None:
    return Operator.objects.first()
