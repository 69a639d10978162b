"""What the pages with an invitation or a nickname have in common."""

from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.urls.converters import StringConverter
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from game.common.http import View, is_swap
from game.common.qr import qr_code
from game.friends import queries
from game.friends.models import new_invitation
from game.views import visitor
from game.views.refusals import refusal_page

QR_FILE = "qr.svg"


class Invitation(StringConverter):
    """An invitation in an address: any plain word, so that a link cut short gets our own answer."""

    regex = "[0-9A-Za-z]+"


def private(view: View) -> View:
    """Keeps the address out of search engines, and out of the next request's Referer."""

    @wraps(view)
    def hidden(request: HttpRequest, **address: Any) -> HttpResponse:
        response = view(request, **address)
        response["X-Robots-Tag"] = "noindex, nofollow"
        # With "no-referrer" a form's Origin would be "null", which the CSRF check refuses.
        response["Referrer-Policy"] = "strict-origin"
        return response

    return hidden


def to_send(request: HttpRequest, address: str) -> dict[str, Any]:
    return {"link": request.build_absolute_uri(address), "qr_address": f"{address}{QR_FILE}"}


@private
@require_safe
def qr_image(request: HttpRequest, invitation: str) -> HttpResponse:
    """A link's QR code, as SVG."""
    # An image of its own, as few unfold it, and it takes as long to draw as the rest of a page.
    if len(invitation) != len(new_invitation()):
        raise Http404
    link = request.build_absolute_uri(request.path.removesuffix(QR_FILE))
    return HttpResponse(qr_code(link), "image/svg+xml")


def answer_to_a_poll(request: HttpRequest, stamp: str) -> HttpResponse | None:
    """Tells a page that polls to load again if its stamp has changed. None: this is no poll."""
    if not is_swap(request) or request.method == "POST":
        return None
    if request.GET.get("set") == stamp:
        return HttpResponse(status=204)
    return HttpResponseClientRedirect(request.path)


def name_in_field(request: HttpRequest) -> str:
    if "name" in request.POST:
        return as_typed(request, "name")
    return (
        queries.latest_nickname(visitor.player_id(request)) if visitor.id_in_cookie(request) else ""
    )


def as_typed(request: HttpRequest, field: str) -> str:
    return request.POST.get(field, "")[:100].replace("\0", "")


def not_found(request: HttpRequest, heading: str, message: str) -> HttpResponse:
    back = {"link_url": reverse("friends:home"), "link_text": "Til Venner"}
    return refusal_page(request, heading, message, 404, **back)
