"""Vennekreds: joining one, its results, and its members."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from game import days
from game.common.http import View, posted_from, whole_number
from game.friends import nicknames, queries, standings
from game.friends.models import Circle, Member
from game.friends.services import circles
from game.friends.views.links import name_in_field, not_found, private, to_send
from game.services.errors import Refused
from game.views import visitor
from game.views.refusals import refusal_page


def for_members(view: Callable[..., HttpResponse]) -> View:
    """Gives the view the visitor's membership, and a day in the address as a date."""

    @private
    @wraps(view)
    def checked(request: HttpRequest, circle_id: UUID, **address: Any) -> HttpResponse:
        own = queries.memberships(visitor.player_id(request)).filter(circle=circle_id).first()
        if own is None:
            message = "Du er ikke med i kredsen i denne browser. Bed om et link for at komme med."
            return not_found(request, "Vi kan ikke finde kredsen", message)
        if "day" in address:
            address["day"] = day = days.parse_day(address["day"])
            if day is None or not days.is_playable(day):
                return not_found(request, "Dagen findes ikke", "Der er ingen kamp fra den dag.")
        try:
            return view(request, own, **address)
        except Refused as refusal:
            back = {"link_url": own.circle.get_absolute_url(), "link_text": "Til kredsen"}
            return refusal_page(request, "Det kan du ikke", str(refusal), 403, **back)

    return checked


@private
@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, invitation: str) -> HttpResponse:
    player_id, error = visitor.player_id(request), ""
    if request.method == "POST":
        try:
            name = nicknames.nickname(request.POST.get("name", ""))
            return redirect(circles.join(invitation, player_id, name))
        except Refused as refusal:
            error = str(refusal)
    if (circle := Circle.objects.filter(invitation=invitation).first()) is None:
        message = "Linket er skiftet ud, kredsen er lukket, eller der mangler noget af linket."
        return not_found(request, "Vi kan ikke finde kredsen", f"{message} Bed om et nyt.")
    members = list(circle.members.all())
    if any(each.player_id == player_id for each in members):
        return redirect(circle)
    context = {
        "circle": circle,
        "members": members,
        "full": len(members) >= circles.MOST_MEMBERS,
        "name": name_in_field(request),
        "error": error,
    }
    return render(request, "friends/join.html", context)


@require_safe
@for_members
def results(request: HttpRequest, own: Member, day: date | None = None) -> HttpResponse:
    day, members = day or days.today(), list(own.circle.members.all())
    ended = standings.of_day(own, members, day)
    rows = [(result, standings.cells(result.seat)) for result in ended]
    finished = {result.member for result in ended}
    before, after = day - timedelta(days=1), day + timedelta(days=1)
    context = {
        **_circle(request, own, members),
        "day": day,
        "is_today": day == days.today(),
        "before": days.is_playable(before) and before,
        "after": days.is_playable(after) and after,
        "attempt": standings.own_attempt(own, day),
        "rows": rows,
        "rounds": range(1, 1 + max((len(cells) for _, cells in rows), default=0)),
        "missing": [each for each in members if each not in finished],
        "month": standings.of_month(own, members, day),
    }
    return render(request, "friends/circle.html", context)


@require_safe
@for_members
def members(request: HttpRequest, own: Member) -> HttpResponse:
    """With `fjern`, it asks whether that member is to go."""
    everybody, asked = list(own.circle.members.all()), whole_number(request.GET.get("fjern"))
    context = {
        **_circle(request, own, everybody),
        "going": next((each for each in everybody if each.pk == asked), None),
        "renewed": "nyt" in request.GET,
        "most": circles.MOST_MEMBERS,
    }
    return render(request, "friends/members.html", context)


@posted_from("friends:members")
@for_members
def remove(request: HttpRequest, own: Member) -> HttpResponse:
    member_id = whole_number(request.POST.get("who")) or 0
    circles.remove(own, member_id)
    return redirect("friends:home" if member_id == own.pk else _members_address(own))


@posted_from("friends:members")
@for_members
def renew_link(request: HttpRequest, own: Member) -> HttpResponse:
    if request.POST.get("set", own.circle.invitation) == own.circle.invitation:
        circles.renew_link(own, own.circle.invitation)
    return redirect(f"{_members_address(own)}?nyt")


def _members_address(own: Member) -> str:
    return reverse("friends:members", args=[own.circle_id])


def _circle(request: HttpRequest, own: Member, members: list[Member]) -> dict[str, Any]:
    link = to_send(request, reverse("friends:join", args=[own.circle.invitation]))
    return {"circle": own.circle, "own": own, "members": members, **link}
