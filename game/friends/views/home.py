"""/venner/: one's tables and circles, and the forms that make new ones."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from game.ai.view import Level
from game.common.http import posted_from, whole_number
from game.friends import nicknames, queries
from game.friends.services import circles, tables
from game.friends.views.links import as_typed, name_in_field
from game.rules.rule_set import TARGETS, RuleSet, UnknownRule
from game.services.errors import Refused
from game.table import house_rules
from game.views import preferences, visitor

ENDED_A_PAGE = 10


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return _page(request)


@posted_from("friends:home")
def open_table(request: HttpRequest) -> HttpResponse:
    level, target, rules = _terms(request)
    try:
        if level not in list(Level) or target not in TARGETS:
            targets = "{}, {} eller {}".format(*TARGETS)
            raise Refused(f"Vælg Let, Mellem eller Svær, og en kamp til {targets}.")
        name = nicknames.nickname(request.POST.get("name", ""))
        terms = Level(level), target, None, RuleSet.parse(rules)
        return redirect(tables.open_table(visitor.player_id(request), name, *terms))
    except UnknownRule:
        return _page(request, table_error="De husregler findes ikke. Vælg reglerne igen.")
    except Refused as refusal:
        return _page(request, table_error=str(refusal))


@posted_from("friends:home")
def found_circle(request: HttpRequest) -> HttpResponse:
    try:
        circle = nicknames.circle_name(request.POST.get("circle", ""))
        name = nicknames.nickname(request.POST.get("name", ""))
        return redirect(circles.found(visitor.player_id(request), circle, name))
    except Refused as refusal:
        return _page(request, circle_error=str(refusal))


def _terms(request: HttpRequest) -> tuple[str, int, str]:
    """The level, target and rules as sent, and otherwise as at the visitor's own table."""
    own, sent = preferences.of(request), request.POST
    target = whole_number(sent["target"]) if "target" in sent else own.target
    return sent.get("level", own.level), target or 0, sent.get("rules", own.rules.text)


def _page(request: HttpRequest, **errors: str) -> HttpResponse:
    player_id = visitor.player_id(request)
    page = Paginator(queries.ended_seats(player_id), ENDED_A_PAGE).get_page(request.GET.get("side"))
    level, target, rules = _terms(request)
    context: dict[str, Any] = {
        "tables": queries.open_tables(player_id),
        "ended": [queries.ended_table(each) for each in page],
        "page": page,
        "memberships": queries.memberships(player_id).annotate(size=Count("circle__members")),
        "claims": queries.claims_to_be(player_id),
        "name": name_in_field(request),
        "circle_name": as_typed(request, "circle"),
        "levels": list(Level),
        "targets": TARGETS,
        "level": level,
        "target": target,
        "rules": rules,
        "house_rules": house_rules.sentences(preferences.of(request).rules),
        "most_members": circles.MOST_MEMBERS,
    }
    return render(request, "friends/home.html", context | errors)
