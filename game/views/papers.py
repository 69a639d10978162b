"""A match on paper: the score sheet, and the record to download."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from game import queries, record
from game.models import Round
from game.table import summary
from game.views.access import own_round
from game.views.refusals import refusal_page
from game.views.showing import is_swap, whole_number


@require_safe
@vary_on_headers("HX-Request")
@own_round
def score_sheet(request: HttpRequest, round: Round) -> HttpResponse:
    """`til` leaves out a round whose last cards the table has yet to show."""
    last = whole_number(request.GET.get("til"))
    rounds = queries.finished_rounds(round.match)
    rows = [
        (each, summary.sheet_cells(each)) for each in rounds if last is None or each.number <= last
    ]
    template = "game/score_sheet.html" + ("#sheet" if is_swap(request) else "")
    return render(request, template, {"match": round.match, "rows": rows})


@require_safe
@own_round
def match_record(request: HttpRequest, round: Round) -> HttpResponse:
    match = round.match
    if match.playing:
        message = "Du kan hente kampen, når den er spillet færdig."
        return refusal_page(request, "Kampen er ikke slut", message, 404)
    name = f"spades-{timezone.localdate(match.created_at)}-{match.pk.hex[:6]}.json"
    response = JsonResponse(record.of_match(match))
    response["Content-Disposition"] = content_disposition_header(True, name) or "attachment"
    return response
