"""Regnskab: a match's rounds, line by line."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from game.common.http import is_swap, whole_number
from game.models import Pov, queries
from game.table import house_rules, summary
from game.views.access import with_pov
from game.views.rendering import with_bid
from game.views.tables import match_info


@require_safe
@vary_on_headers("HX-Request")
@with_pov
def score_sheet(request: HttpRequest, pov: Pov) -> HttpResponse:
    """Shows Regnskab. `til` leaves out a round whose last cards the table has yet to show."""
    last = whole_number(request.GET.get("til"))
    finished = map(pov.at, queries.finished_rounds(pov.match))
    rows = [
        (each.round.number, each.names.pairs, summary.sheet_cells(each.board, each.standing_before))
        for each in finished
        if last is None or each.round.number <= last
    ]
    template = "game/score_sheet.html" + ("#sheet" if is_swap(request) else "")
    context = {
        "match": match_info(pov),
        "address": with_bid(request, pov.match.get_absolute_url()),
        "fingerprint": pov.match.fingerprint,
        "rows": rows,
        "house_rules": house_rules.sentences(pov.match.rules),
    }
    return render(request, template, context)
