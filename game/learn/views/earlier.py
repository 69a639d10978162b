"""Looking back: the calendar of Dagens opgave, and the theme puzzles that one has answered."""

from datetime import date

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.common import dates
from game.common.calendars import Square, months_since
from game.learn import queries, schedule
from game.models.status import Status
from game.views import visitor

ANSWERS_A_PAGE = 20


@require_safe
def calendar(request: HttpRequest) -> HttpResponse:
    answers = queries.answers_since(visitor.player_id(request), schedule.FIRST_DAY)

    def square(day: date) -> Square:
        address, named = reverse("learn:day:table", args=[day.isoformat()]), dates.in_words(day)
        if (answer := answers.get(day)) is None:
            return Square(address, f"{named}: ikke besvaret")
        late = ", besvaret senere" if answer.late else ""
        if answer.right:
            return Square(address, f"{named}: løst{late}", Status.WON, "✓", answer.late)
        return Square(address, f"{named}: ikke løst{late}", Status.LOST, "×", answer.late)

    months = months_since(schedule.FIRST_DAY, request.GET.get("side"), square)
    return render(request, "learn/calendar.html", {"calendar": months})


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    pages = Paginator(queries.theme_answers(visitor.player_id(request)), ANSWERS_A_PAGE)
    return render(request, "learn/history.html", {"page": pages.get_page(request.GET.get("side"))})
