"""The front page, and a match's own address."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from game import days
from game.common.http import is_swap, whole_number
from game.common.links import Link
from game.days import attempts
from game.models import Player, Pov, queries
from game.models.match import WAIT_FOR_A_PERSON
from game.services import front_page, news, players, seats, tips, turns
from game.table import frames
from game.table.house_rules import glossary
from game.views import preferences, returns, visitor
from game.views.access import with_pov
from game.views.rendering import show, show_following
from game.views.tables import latest_frame


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player_id, chosen = visitor.player_id(request), preferences.of(request)
    pov = front_page.sit_down(player_id, chosen.level, chosen.target, chosen.rules)
    daily = {"today": days.today(), "todays_status": attempts.status_of_today(player_id)}
    return show(request, pov, page="game/home.html", around=daily, offer=_offer(pov))


def _offer(pov: Pov) -> Link | None:
    if not pov.match.stored and not Player.objects.filter(pk=pov.player_id).exists():
        return Link("Ny i Spades? Lær det her", reverse("learn:next-lesson"))
    at_rest = pov.match.playing and pov.in_turn
    if at_rest and players.is_time_to_offer_a_key(pov.player_id):
        return Link("Mist ikke dine kampe: Lav en nøgle", reverse("privacy:key"))
    return None


@require_safe
def match(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """The table as it stands, or with `vist` the frames that follow that many moves.

    A shared table adds its stamp as `set`, and gets 204 if there is no news. With `vent`, the
    answer waits a while for some.
    """
    stamp = whole_number(request.GET.get("set")) if is_swap(request) else None
    if stamp is not None and not news.any_since(match_id, stamp, wait="vent" in request.GET):
        return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
    return _table(request, match_id)


@with_pov
def _table(request: HttpRequest, pov: Pov) -> HttpResponse:
    tips.handle_late_tip(pov.round)
    if turns.handle_late_move(pov.round) and (round := queries.current_round(pov.match.pk)):
        pov = Pov.of_player(round, pov.player_id) or pov
    if not pov.in_turn and timezone.now() - pov.match.moved_at >= WAIT_FOR_A_PERSON:
        turns.tell_friends(pov.round)  # one who was looking as the wait began may have gone since
    moves_shown = whole_number(request.GET.get("vist"))
    if moves_shown is None:
        opens = request.method == "GET" and not is_swap(request)  # a poll is nobody's return
        missed = returns.come_back(pov) if opens and pov.match.traits.shared else ""
        note = glossary(pov.match.rules).get(request.GET.get("ord", ""), missed)
        return show(request, pov, note=note)
    if not is_swap(request):
        pov = seats.as_seen(pov)
        return show(request, pov, [frames.to_end_of_trick(latest_frame(pov), moves_shown)])
    thinking = pov.match.waiting_since or pov.round.tip_pending
    if thinking and moves_shown == len(pov.board.moves) and not pov.match.traits.shared:
        return HttpResponse(status=204)
    return show_following(request, pov, moves_shown)
