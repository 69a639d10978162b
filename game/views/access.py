"""From a match's id in an address to the visitor's own point of view on it."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect, retarget

from game.ai.view import Level
from game.common.http import fields, is_swap
from game.days import attempts
from game.models import Pov, Round, TakenSeat, queries
from game.rules.errors import RuleError
from game.rules.rule_set import RuleSet
from game.services import front_page, practice
from game.services.errors import Refused, Stale
from game.views import preferences, visitor
from game.views.refusals import refusal_page
from game.views.rendering import show

MOST_TRIES = 4
GONE = "Kampen er slettet, eller også hører den til i en anden browser."
BY_THE_LINK = "Er det et bord med venner, så åbn bordets link her, og tryk på Det er mig."
REPLACED = (
    "Øverunden er erstattet",
    "Du er siden begyndt på en ny øverunde med de samme kort, og den har taget den gamles plads.",
)

PovView = Callable[[HttpRequest, Pov], HttpResponse]


def find_pov(request: HttpRequest, match_id: UUID) -> Pov | None:
    """The visitor's point of view on a match's current round, stored or only dealt.

    None if the match is not the visitor's.
    """
    player_id = visitor.player_id(request)
    round = queries.current_round(match_id) or _only_dealt(request, match_id)
    pov = Pov.of_player(round, player_id) if round else None
    # An open table may have been joined to another browser's games since its last request,
    # or during this one.
    anothers = bool(round and not pov)
    if not (pov and pov.match.stored) and visitor.follow_merge(request, again=anothers):
        return find_pov(request, match_id)
    return pov


def with_pov(view: PovView) -> Callable[[HttpRequest, UUID], HttpResponse]:
    """Gives a view the visitor's `Pov` in place of the match's id.

    Whatever the view's service refuses gets the true table, with the reason as its note.
    """

    @wraps(view)
    def by_match_id(request: HttpRequest, match_id: UUID) -> HttpResponse:
        note, tries = "", 0
        # Read again each time: a refused write leaves the instances spoiled.
        while pov := find_pov(request, match_id):
            if note:
                return show(request, pov, note=note)
            tries += 1
            try:
                return view(request, pov)
            except (Refused, RuleError) as refusal:
                # What came between may be a friend's greeting, which the form need not have seen.
                again = (
                    isinstance(refusal, Stale) and pov.match.traits.shared and tries < MOST_TRIES
                )
                note = "" if again else str(refusal)
        return _no_such_match(request, match_id)

    return by_match_id


def _only_dealt(request: HttpRequest, match_id: UUID) -> Round | None:
    pov = _table_for(request, match_id, front_page.current)
    return pov.round if pov.match.pk == match_id else None


def _table_for(
    request: HttpRequest, match_id: UUID, at_front_page: Callable[[UUID, Level, int, RuleSet], Pov]
) -> Pov:
    """The visitor's table at the address where a match with this id would have been dealt."""
    player_id, chosen = visitor.player_id(request), preferences.of(request)
    if day := attempts.day_in_id(match_id):
        return attempts.of_day(player_id, day)
    return at_front_page(player_id, chosen.level, chosen.target, chosen.rules)


def _no_such_match(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """The answer for a match that is gone or is somebody else's, which is the same for both."""
    own_seats = TakenSeat.objects.filter(match=match_id, player=visitor.player_id(request))
    if own_seats.shared().exists():  # the table's link says why the visitor cannot look
        onward = reverse("friends:link", args=[match_id])
        return HttpResponseClientRedirect(onward) if is_swap(request) else redirect(onward)
    if successor := practice.successor_of(match_id, visitor.player_id(request)):
        if not is_swap(request):
            link = {"link_url": successor.match.get_absolute_url(), "link_text": "Til øverunden"}
            return refusal_page(request, *REPLACED, 404, **link)
        pov, note = successor, "Øverunden er erstattet af en ny. Her er den."
    elif renewed := _day_with_new_cards(request, match_id):
        pov, note = renewed, "Dagen har fået nye kort, før nogen var begyndt. Her er de."
    elif is_swap(request):
        pov = _table_for(request, match_id, front_page.sit_down)
        note = "Den kamp er her ikke længere. Her er dit bord."
    else:
        return refusal_page(request, "Vi kan ikke finde den kamp", f"{GONE} {BY_THE_LINK}", 404)
    response = show(request, pov, note=note)
    response.status_code = 404
    return retarget(response, "#table")


def _day_with_new_cards(request: HttpRequest, match_id: UUID) -> Pov | None:
    """The day's table, if the one that sent the form showed other cards."""
    day, shown = attempts.day_in_id(match_id), fields(request).get("aftryk")
    pov = attempts.of_day(visitor.player_id(request), day) if day and shown else None
    return pov if pov and pov.match.fingerprint != shown else None
