"""Lets a view take the visitor's own round in place of a match id."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from game import preferences, visitor
from game.models import Round
from game.rules.errors import RuleError
from game.services import tables
from game.services.errors import Refused
from game.views.refusals import no_such_match
from game.views.showing import show

RoundView = Callable[[HttpRequest, Round], HttpResponse]


def own_round(view: RoundView) -> Callable[[HttpRequest, UUID], HttpResponse]:
    """Whatever the view's service refuses gets the true table, with the reason as its note."""

    @wraps(view)
    def by_match_id(request: HttpRequest, match_id: UUID) -> HttpResponse:
        if (round := _find(request, match_id)) is None:
            return no_such_match(request, match_id)
        try:
            return view(request, round)
        except (Refused, RuleError) as refusal:
            # Read again: a refused write leaves the instances spoiled.
            if (round := _find(request, match_id)) is None:
                return no_such_match(request, match_id)
            return show(request, round, note=str(refusal))

    return by_match_id


def _find(request: HttpRequest, match_id: UUID) -> Round | None:
    chosen = preferences.of(request)
    round = tables.by_id(visitor.player_id(request), match_id, chosen.level, chosen.target)
    # An open table may have been joined to another browser's games since its last request.
    if not (round and round.match.stored) and visitor.follow_merge(request):
        return _find(request, match_id)
    return round
