"""The pages under Statistik. They show the visitor's own matches, and add no player or match."""

from datetime import date
from functools import partial
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from game import days
from game.common.calendars import months_since
from game.views import visitor
from game.views.refusals import refusal_page
from stats import queries, streaks
from stats.archive import square_of
from stats.day_result import next_step, result_of
from stats.export import as_csv
from stats.forms import FindDayForm
from stats.overview import overview_of
from stats.strength import report

MATCHES_A_PAGE = 20


@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    context = {"overview": overview_of(visitor.player_id(request)), "today": days.today()}
    return render(request, "stats/overview.html", context)


@require_safe
def match_strength(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """The end sheet's line, once it is ready. Only the visitor's own rounds can be in it."""
    figure = report.of_match(visitor.player_id(request), match_id)
    if figure.waiting:
        return HttpResponse(status=204)
    return render(request, "stats/match_strength.html", {"figure": figure})


@require_safe
def matches(request: HttpRequest) -> HttpResponse:
    pages = Paginator(queries.ended_seats(visitor.player_id(request)), MATCHES_A_PAGE)
    return render(request, "stats/matches.html", {"page": pages.get_page(request.GET.get("side"))})


@require_safe
def matches_as_csv(request: HttpRequest) -> HttpResponse:
    content = as_csv(queries.ended_seats(visitor.player_id(request)).iterator(500))
    response = HttpResponse(content, content_type="text/csv; charset=utf-8")
    name = f"spades-kampe-{days.today().isoformat()}.csv"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    form = FindDayForm(request.GET if "dato" in request.GET else None)
    if form.is_valid():
        return redirect("game:day", form.cleaned_data["dato"].isoformat())
    attempts = queries.attempts(visitor.player_id(request))
    square = partial(square_of, attempts)
    context = {
        "form": form,
        "calendar": months_since(days.FIRST_DAY, request.GET.get("side"), square),
        "streak": streaks.daily_streak(attempts),
        "unfinished": streaks.unfinished_day(attempts),
    }
    return render(request, "stats/archive.html", context)


@require_safe
def day_result(request: HttpRequest, day: str) -> HttpResponse:
    form = FindDayForm({"dato": day})
    if not form.is_valid():
        return _no_such_day(request, str(form.errors["dato"][0]))
    chosen: date = form.cleaned_data["dato"]
    if day != chosen.isoformat():
        return redirect("stats:day-result", chosen.isoformat())

    seat, replay = queries.first_attempt_and_replay(visitor.player_id(request), chosen)
    context = {"day": chosen, "is_today": chosen == days.today(), "seat": seat}
    if seat is None or seat.playing:
        return render(request, "stats/no_result.html", context)
    result = result_of(seat, replay)
    address = request.build_absolute_uri(reverse("game:day", args=[day]))
    onward = next_step(seat, has_rounds=bool(result.scores))
    shown = {"result": result, "share_text": result.share_text(address), "onward": onward}
    return render(request, "stats/day_result.html", context | shown)


def _no_such_day(request: HttpRequest, why: str) -> HttpResponse:
    archive = {"link_url": reverse("stats:archive"), "link_text": "Vælg en dag i arkivet"}
    return refusal_page(request, "Den dag har intet resultat", why, 404, **archive)
