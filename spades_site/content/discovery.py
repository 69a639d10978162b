"""What crawlers and browsers ask for by themselves: the sitemap, robots.txt and the manifest."""

import html
import json
from collections.abc import Iterable
from datetime import datetime

from django.contrib.sitemaps import Sitemap
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from spades_site.content import queries
from spades_site.content.markup.parser import plain_text
from spades_site.content.models import Question, Section

A_DAY = 24 * 60 * 60
PAPER = "#f6f2ea"
FIXED_PAGES = (
    "game:home",
    "game:daily",
    "learn:home",
    "learn:today",
    "friends:home",
    "game:house-rules",
    "content:questions",
    "content:games",
    "privacy:fair",
    "privacy:privacy",
)
_APP_ICONS = (
    ("icon-192", 192, "any"),
    ("icon-512", 512, "any"),
    ("icon-maskable-512", 512, "maskable"),
)
_SCRIPT_SAFE = {ord(character): f"\\u{ord(character):04x}" for character in "<>&"}


class FixedPages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> tuple[str, ...]:
        return FIXED_PAGES

    def location(self, item: str) -> str:
        return reverse(item)


class HelpPages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> QuerySet[Section]:
        return queries.menu()

    def lastmod(self, item: Section) -> datetime:
        return item.changed_at


SITEMAPS = {"fixed": FixedPages, "help": HelpPages}


def faq_structured_data(questions: Iterable[Question]) -> SafeString:
    """A schema.org FAQPage that is safe inside a script element."""
    entities = [
        {
            "@type": "Question",
            "name": entry.question,
            "acceptedAnswer": {"@type": "Answer", "text": _answer_text(entry.answer)},
        }
        for entry in questions
    ]
    page = {
        "@context": "https://schema.org",
        "@type": "FAQPage",
        "inLanguage": "da",
        "mainEntity": entities,
    }
    return SafeString(json.dumps(page, ensure_ascii=False).translate(_SCRIPT_SAFE))


def _answer_text(source: str) -> str:
    # Search engines read an answer as HTML, so an editor's < must not open a tag there either.
    return html.escape(plain_text(source), quote=False)


@require_safe
@cache_control(max_age=A_DAY)
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "content/robots.txt", content_type="text/plain; charset=utf-8")


@require_safe
@cache_control(max_age=A_DAY)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"icons/{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _APP_ICONS
    ]
    app = {
        "name": "Spades",
        "short_name": "Spades",
        "description": "Spil Spades gratis mod computeren.",
        "lang": "da",
        "start_url": reverse("game:home"),
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "categories": ["games"],
        "icons": icons,
        "shortcuts": [
            {"name": "I dag", "url": reverse("today")},
            {"name": "Dagens kamp", "url": reverse("game:daily")},
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@cache_control(max_age=A_DAY)
def icon(request: HttpRequest, name: str) -> HttpResponse:
    """Redirects to an icon, for clients that look at the root without reading the page."""
    return redirect(static(f"icons/{name}"))
