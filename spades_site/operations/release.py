"""Has an open tab reload itself when an upgrade has changed the markup, styles or scripts."""

from functools import cache
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.views.visitor import Handler


@cache
def mark() -> str:
    """A hash of the static files and the templates.

    Every page holds it, and htmx sends it back as `Spades-Release`.
    """
    digest = sha256()
    for folder in ("static", "templates"):
        for path in sorted((settings.BASE_DIR / folder).rglob("*.*")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def reload_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        in_a_tab = "HTTP_HX_CURRENT_URL" in request.META and response.status_code < 300
        if in_a_tab and request.META.get("HTTP_SPADES_RELEASE") != mark():
            response["HX-Refresh"] = "true"
        return response

    return middleware
