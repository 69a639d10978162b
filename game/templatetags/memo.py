"""{% memo seat target=match.target %} … {% endmemo %} renders once for each set of values.

The block sees only the names that the tag gives it, so nothing else can leak into what is kept.
The values must be immutable, or lists of such. Numbers are written without the Danish comma.
"""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token

register = template.Library()
KEPT = 2048


class MemoNode(template.Node):
    def __init__(self, values: dict[str, FilterExpression], nodelist: NodeList) -> None:
        self.values, self.nodelist = values, nodelist
        self.blank = template.Template("")  # nodes look for their engine through a template
        self.rendered = lru_cache(KEPT, typed=True)(self._render)

    def render(self, context: template.Context) -> str:
        values = [value.resolve(context) for value in self.values.values()]
        return self.rendered(*[tuple(each) if type(each) is list else each for each in values])

    def _render(self, *values: Hashable) -> str:
        alone = template.Context(dict(zip(self.values, values, strict=True)), use_l10n=False)
        with alone.bind_template(self.blank):
            return self.nodelist.render(alone)


@register.tag
def memo(parser: Parser, token: Token) -> MemoNode:
    pairs = (word.partition("=") for word in token.split_contents()[1:])
    values = {name: parser.compile_filter(source or name) for name, _, source in pairs}
    nodelist = parser.parse(["endmemo"])
    parser.delete_first_token()
    return MemoNode(values, nodelist)
