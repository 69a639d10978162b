import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_http_methods

from game.common.http import posted_from
from game.services.errors import Refused
from game.views import visitor
from spades_site.operations.addresses import client_address
from spades_site.privacy import codes, queries, transfers
from spades_site.privacy.views.data import back_to_data, refuse_for_now


@require_http_methods(["GET", "HEAD", "POST"])
def new_code(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":  # a restored tab: the code cannot be shown again
        return redirect("privacy:data")
    try:
        code, stored = transfers.issue(visitor.player_id(request), client_address(request))
    except transfers.Throttled as refusal:
        return refuse_for_now(request, str(refusal))
    link = request.build_absolute_uri(reverse("privacy:link", args=[codes.grouped(code)]))
    context = {
        "code": codes.grouped(code),
        "expires_at": stored.expires_at,
        "link": link,
        "qr_code": _qr_code(link),
        "short_address": request.get_host() + reverse("privacy:receive").rstrip("/"),
    }
    return render(request, "privacy/code.html", context)


@posted_from("privacy:data")
def cancel_code(request: HttpRequest) -> HttpResponse:
    transfers.cancel(visitor.player_id(request))
    return back_to_data("annulleret")


@require_http_methods(["GET", "HEAD", "POST"])
def receive(request: HttpRequest, code: str = "") -> HttpResponse:
    """Opening the link only fills in the form, so a preview neither spends nor tests the code."""
    player_id, error, status = visitor.player_id(request), "", 200
    if request.method == "POST":
        code = request.POST.get("kode", "")
        try:
            visitor.become(request, transfers.redeem(code, player_id, client_address(request)))
        except Refused as refusal:
            error, status = str(refusal), 429 if isinstance(refusal, transfers.Throttled) else 200
        else:
            return back_to_data("samlet")
    context = {
        "typed": "".join(filter(str.isprintable, code[: codes.LONGEST_INPUT])).strip("/"),
        "error": error,
        "stored_data": queries.stored_data(player_id),
    }
    return render(request, "privacy/receive.html", context, status=status)


def _qr_code(link: str) -> SafeString:
    drawing = segno.make_qr(link, error="m").svg_inline(
        omitsize=True, dark="#1d2528", light="#fff", svgclass=None, lineclass=None
    )
    return mark_safe(drawing)  # only paths: the link's text is not in it
