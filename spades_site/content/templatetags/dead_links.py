"""Tags for the admin's pages: the dead links, and the links that lead to a help page."""

from django import template

from spades_site.content import links

register = template.Library()
register.simple_tag(links.dead, name="dead_links")
register.simple_tag(links.leading_to, name="links_to")
register.simple_tag(links.broken_by, name="links_broken_by")
