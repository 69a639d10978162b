"""The links between the texts: where an old address leads now, and which links are dead."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from django.template.loader import render_to_string
from django.urls import Resolver404, ResolverMatch, resolve, reverse

from spades_site.content import history
from spades_site.content.markup.parser import markdown
from spades_site.content.models import RULES_SLUG, Entry, Question, RelatedGame, Section

MARKDOWN_FIELDS: dict[type[Entry], tuple[str, ...]] = {
    Section: ("intro", "body"),
    Question: ("answer",),
    RelatedGame: ("description",),
}


class Link(NamedTuple):
    entry: Entry  # that holds it
    path: str

    @property
    def admin_address(self) -> str:
        return reverse(f"admin:content_{self.entry._meta.model_name}_change", args=[self.entry.pk])

    @property
    def warning(self) -> str:
        return render_to_string("admin/content/dead_link.html", {"link": self})


def former_holders(slug: str) -> list[int]:
    """The ids of the pages that have been published at this address, the latest first."""
    versions = history.versions(Section).filter(values__slug=slug, values__published=True)
    return list(versions.values_list("entry_id", flat=True))


def page_at(slug: str) -> Section | None:
    """The published page that has this address, or else the last one that had it."""
    published = Section.objects.published()
    if found := published.filter(slug=slug).first():
        return found  # type: ignore[no-any-return]
    holders = former_holders(slug)
    return min(published.filter(pk__in=holders), key=lambda s: holders.index(s.pk), default=None)


def dead() -> list[Link]:
    links = list(_in_published_texts())
    alive = set(filter(_opens, {link.path for link in links}))
    return [link for link in links if link.path not in alive]


def leading_to(section: Section) -> list[Link]:
    """The links to this page from other published texts, by its present or an earlier address."""
    slugs = ((link, _slug(_route(link.path))) for link in _in_published_texts())
    return [link for link, slug in slugs if slug and page_at(slug) == section != link.entry]


def broken_by(going: Collection[Section]) -> list[Link]:
    """The links that deleting these pages would break, in the texts that stay."""
    return [link for page in going for link in leading_to(page) if link.entry not in going]


def _in_published_texts() -> Iterator[Link]:
    for model, fields in MARKDOWN_FIELDS.items():
        for entry in model.objects.published():
            paths = {path for name in fields for path in _own_paths(getattr(entry, name))}
            yield from (Link(entry, path) for path in sorted(paths))


@lru_cache(maxsize=512)
def _own_paths(source: str) -> frozenset[str]:
    tokens = (child for token in markdown.parse(source) for child in token.children or ())
    addresses = (str(token.attrGet("href")) for token in tokens if token.type == "link_open")
    own = (each for each in addresses if each.startswith("/") and not each.startswith("//"))
    return frozenset(unquote(each.partition("#")[0].partition("?")[0]) for each in own)


def _opens(path: str) -> bool:
    route = _route(path)
    slug = _slug(route)
    return bool(page_at(slug) if slug else route or path.startswith("/static/"))


def _route(path: str) -> ResolverMatch | None:
    for spelling in (path, f"{path}/"):
        try:
            return resolve(spelling)
        except Resolver404:
            continue
    return None


def _slug(route: ResolverMatch | None) -> str:
    slug = route.kwargs["slug"] if route and route.view_name == "content:section" else ""
    return "" if slug == RULES_SLUG else slug
