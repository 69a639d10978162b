"""The addresses that show a table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from game import days, preferences, queries, visitor
from game.models import Round
from game.rules.moves import BIDS
from game.services import tables, tips, turns
from game.table import frames
from game.views.access import own_round
from game.views.refusals import refusal_page
from game.views.showing import is_swap, show, whole_number


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    chosen = preferences.of(request)
    round = tables.ordinary(visitor.player_id(request), chosen.level, chosen.target)
    return show(request, round, page="game/home.html")


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    return show(request, tables.of_today(visitor.player_id(request)), page="game/daily.html")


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
    return show(request, tables.of_day(visitor.player_id(request), date), page="game/daily.html")


@require_safe
@own_round
def match(request: HttpRequest, round: Round) -> HttpResponse:
    """The table as it stands, or with `vist` the frame that follows that many moves."""
    tips.hurry(round)
    if turns.hurry(round):
        round = queries.current_round(round.match.pk) or round
    shown, bid = whole_number(request.GET.get("vist")), whole_number(request.GET.get("bud"))
    if shown is None:
        return show(request, round, chosen_bid=bid if bid in BIDS else None)
    if not is_swap(request):
        return show(request, round, frames.stride_after(round.state, shown))
    thinking = round.match.waiting_since or round.tip_pending
    if thinking and shown == len(round.state.board.moves):
        return HttpResponse(status=204)
    return show(request, round, frames.after(round.state, shown))


def _no_such_day(request: HttpRequest, heading: str, message: str) -> HttpResponse:
    message += " I arkivet kan du se alle de dage, der kan spilles."
    archive = reverse("stats:archive")
    return refusal_page(request, heading, message, 404, link_url=archive, link_text="Til arkivet")
