"""The addresses of Dagens kamp."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.urls.converters import StringConverter
from django.views.decorators.http import require_safe

from game import days
from game.common.dates import day_and_month
from game.common.links import Link
from game.days import attempts
from game.views import visitor
from game.views.refusals import refusal_page
from game.views.rendering import show


class TypedDay(StringConverter):
    """Matches a date in an address, however it was typed."""

    # A Danish date may hold slashes, but then ends in a digit, unlike a page below a day.
    regex = "[^/]+|.*[^a-z]"


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    player_id = visitor.player_id(request)
    pov, offer = attempts.of_today(player_id), None
    if not pov.match.begun_at and (left := attempts.lately_unfinished(player_id)):
        offer = Link(f"Spil {day_and_month(left)} færdig", reverse("game:day", args=[left]))
    return show(request, pov, page="game/daily.html", offer=offer)


@require_safe
def day(request: HttpRequest, text: str) -> HttpResponse:
    date = days.parse_day(text)
    if date is None:
        return _no_such_day(request, "Den dato findes ikke", "Skriv den som 24.12.2026.")
    if date > days.today():
        return _no_such_day(request, "Den dag er ikke kommet endnu", "Kortene gives ved midnat.")
    if not days.is_playable(date):
        first = f"Den første kamp er fra {days.FIRST_DAY:%d.%m.%Y}."
        return _no_such_day(request, "Så langt går arkivet ikke tilbage", first)
    if text != date.isoformat():
        return redirect("game:day", date)
    return show(request, attempts.of_day(visitor.player_id(request), date), page="game/daily.html")


def _no_such_day(request: HttpRequest, heading: str, message: str) -> HttpResponse:
    message += " I arkivet kan du se alle de dage, der kan spilles."
    archive = reverse("stats:archive")
    return refusal_page(request, heading, message, 404, link_url=archive, link_text="Til arkivet")
