"""What base.html needs to describe a page to search engines and link previews."""

from dataclasses import dataclass

from django import template
from django.http import HttpRequest
from django.template.base import NodeList, Parser, Token
from django.utils.encoding import escape_uri_path
from django.utils.safestring import SafeString

from spades_site.operations import release

register = template.Library()
register.simple_tag(release.mark, name="release_mark")


@dataclass(eq=False)
class CaptureNode(template.Node):
    name: str
    nodelist: NodeList

    def render(self, context: template.Context) -> str:
        context[self.name] = SafeString(" ".join(self.nodelist.render(context).split()))
        return ""


@register.tag
def capture(parser: Parser, token: Token) -> CaptureNode:
    """{% capture name %}…{% endcapture %} keeps its content, since a block can stand only once."""
    _, name = token.split_contents()
    nodelist = parser.parse(("endcapture",))
    parser.delete_first_token()
    return CaptureNode(name, nodelist)


@register.filter
def absolute(path: str, request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}{escape_uri_path(path)}"
