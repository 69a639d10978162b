from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from game.common.http import posted_from
from game.common.qr import qr_code
from game.services.errors import Refused
from game.views import visitor
from spades_site.operations.addresses import client_address
from spades_site.privacy import codes, queries, transfers
from spades_site.privacy.views.data import back_to_data, refuse_for_now


@require_http_methods(["GET", "HEAD", "POST"])
def new_code(request: HttpRequest) -> HttpResponse:
    """Shows the open code for as long as it lasts, and makes one first if that is asked for."""
    player_id, seen = visitor.player_id(request), request.POST.get("set")
    if request.method == "POST":
        try:
            transfers.issue(player_id, seen)
        except transfers.Throttled as refusal:
            return refuse_for_now(request, str(refusal))
        except Refused:  # another tab has just deleted the player
            return redirect("privacy:data")
        if seen is not None:  # the site's own form, which a reload must not send again
            return redirect("privacy:code")
    stored = queries.open_code(player_id)
    if stored is None or (code := stored.code) is None:
        return back_to_data("kode")
    link = request.build_absolute_uri(reverse("privacy:link", args=[codes.grouped(code)]))
    context = {
        "code": codes.grouped(code),
        "expires_at": stored.expires_at,
        "link": link,
        "qr_code": qr_code(link),
        "short_address": request.get_host() + reverse("privacy:receive").rstrip("/"),
    }
    return render(request, "privacy/code.html", context)


@posted_from("privacy:data")
def cancel_code(request: HttpRequest) -> HttpResponse:
    return back_to_data("annulleret" if transfers.cancel(visitor.player_id(request)) else "brugt")


@require_http_methods(["GET", "HEAD", "POST"])
def receive(request: HttpRequest, code: str = "") -> HttpResponse:
    """Shows the form for a transfer code, and on a POST joins this browser to the code's player.

    Opening the link only fills in the form, so a preview neither spends nor tests the code.
    """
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
