"""The public help pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_safe

from game.views.refusals import refusal_page
from spades_site.content import discovery, links, queries
from spades_site.content.markup import rendering
from spades_site.content.models import RULES_SLUG, Section


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    """The rules page. It answers even with no text, as the header and outside links lead here."""
    missing = Section(
        title="Regler",
        slug=RULES_SLUG,
        description="Reglerne er på vej. Prøv imens Tip ved spillebordet.",
        published=True,
    )
    return _section_page(request, _visible(request, RULES_SLUG) or missing)


@require_safe
def section(request: HttpRequest, slug: str) -> HttpResponse:
    if slug == RULES_SLUG:
        return redirect("content:rules", permanent=True)
    if found := _visible(request, slug):
        return _section_page(request, found)
    if moved := links.page_at(slug):
        response = redirect(moved, permanent=True)
        add_never_cache_headers(response)  # the page may get its old address back
        return response
    if not links.former_holders(slug):
        raise Http404
    message = "Redaktionen har fjernet denne hjælpeside. Resten af hjælpen står på forsiden."
    onward = {"link_url": "/#hjaelp", "link_text": "Til hjælpen"}
    return refusal_page(request, "Siden er taget ned", message, 404, **onward)


@require_safe
def questions(request: HttpRequest) -> HttpResponse:
    entries = queries.questions()
    context = {"questions": entries, "structured_data": discovery.faq_structured_data(entries)}
    return render(request, "content/questions.html", context)


@require_safe
def games(request: HttpRequest) -> HttpResponse:
    return render(request, "content/games.html", {"games": queries.games()})


def _visible(request: HttpRequest, slug: str) -> Section | None:
    return queries.section(slug, drafts=request.user.has_perm("content.view_section"))


def _section_page(request: HttpRequest, shown: Section) -> HttpResponse:
    context = {"section": shown, "body": rendering.render(shown.body, anchors=True)}
    response = render(request, "content/section.html", context)
    if not shown.published:
        add_never_cache_headers(response)
    return response
