"""Vennekreds: joining one, its results, and its members."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import wraps
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from game import days
from game.common.http import View, posted_from, whole_number
from game.friends import nicknames, queries, standings
from game.friends.models import Circle, Claim, Member
from game.friends.services import circles, claims, tables
from game.friends.views.claims import stamp_of
from game.friends.views.links import answer_to_a_poll, name_in_field, not_found, private, to_send
from game.services.errors import Refused
from game.views import preferences, visitor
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
    if request.method != "POST":
        return _link_page(request, invitation)
    try:
        name = nicknames.nickname(request.POST.get("name", ""))
        return redirect(circles.join(invitation, visitor.player_id(request), name))
    except Refused as refusal:
        return _link_page(request, invitation, error=str(refusal))


@private
@posted_from("friends:join")
def claim_member(request: HttpRequest, invitation: str) -> HttpResponse:
    try:
        if circle := Circle.objects.filter(invitation=invitation).first():
            who = whole_number(request.POST.get("who")) or 0
            claims.claim_member(circle, visitor.player_id(request), who)
    except Refused as refusal:
        return _link_page(request, invitation, claim_error=str(refusal))
    return redirect("friends:join", invitation)


def _link_page(request: HttpRequest, invitation: str, **errors: str) -> HttpResponse:
    player_id = visitor.player_id(request)
    own = Claim.objects.current().filter(player=player_id, member__circle__invitation=invitation)
    claim = own.select_related("member").last()
    if answer := answer_to_a_poll(request, stamp := stamp_of([claim])):
        return answer
    by_any_link = Q(circle__invitation=invitation) | Q(circle__old_links=invitation)
    if member := queries.memberships(player_id).filter(by_any_link).first():
        return redirect(member.circle)
    if (circle := Circle.objects.filter(invitation=invitation).first()) is None:
        message = "Linket er skiftet ud, kredsen er lukket, eller der mangler noget af linket."
        return not_found(request, "Vi kan ikke finde kredsen", f"{message} Bed om et nyt.")
    members = list(circle.members.all())
    context = {
        "circle": circle,
        "members": members,
        "full": len(members) >= circles.MOST_MEMBERS,
        "name": name_in_field(request),
        "claim": claim,
        "address": reverse("friends:join", args=[invitation]),
        "stamp": stamp,
    }
    return render(request, "friends/join.html", context | errors)


@posted_from("friends:circle")
@for_members
def open_table(request: HttpRequest, own: Member) -> HttpResponse:
    chosen = preferences.of(request)
    return redirect(
        tables.open_table(
            own.player_id, own.name, chosen.level, chosen.target, own.circle, chosen.rules
        )
    )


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
        "month": standings.of_month(members, day),
        "claims": queries.claims_to_be(own.player_id).filter(member=own),
        "tables": queries.lobbies_of(own.circle),
        "is_new": timezone.localdate(own.joined_at) == days.today(),
    }
    return render(request, "friends/circle.html", context)


@require_safe
@for_members
def members(request: HttpRequest, own: Member) -> HttpResponse:
    """The page of a circle's members. With `fjern`, it asks whether that member is to go."""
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
