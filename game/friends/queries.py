"""A player's own tables and circles."""

from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.urls import reverse

from game.friends.models import Circle, Claim, Member, SharedTable, Subscription
from game.models import Match, Pov, Round, TakenSeat
from game.models.queries import current_rounds
from game.rules.seats import seen_from
from game.table.words import listed


class OwnTable(NamedTuple):
    match: Match
    address: str
    others: str
    state: str
    own_turn: bool = False
    scores: tuple[int, int] | None = None  # ours and theirs


def open_seats(player_id: UUID) -> QuerySet[TakenSeat]:
    """The player's seats at shared tables that have not ended."""
    return _shared_seats(player_id).filter(finished_at=None)


def ended_seats(player_id: UUID) -> QuerySet[TakenSeat]:
    """The player's ended shared seats, newest first, with those left after playing."""
    ended = _shared_seats(player_id).filter(finished_at__isnull=False)
    return ended.filter(Q(left_in=None) | Q(played=True)).order_by("-pk")


def open_tables(player_id: UUID) -> list[OwnTable]:
    """The player's tables that have not ended. Those that wait for the player come first."""
    rounds = current_rounds(open_seats(player_id).values_list("match", flat=True))
    lobbies = SharedTable.objects.in_bulk([e.match_id for e in rounds if not e.match.begun_at])
    found = filter(None, (_open_table(e, player_id, lobbies.get(e.match_id)) for e in rounds))
    return sorted(found, key=lambda table: not table.own_turn)


def own_turns(player_id: UUID, *, besides: UUID | None) -> int:
    """At how many other tables it is the player's turn. Every page asks, so it reads few rounds."""
    seats = open_seats(player_id).values_list("match", "match__begun_at")
    begun = [match_id for match_id, begun_at in seats if begun_at and match_id != besides]
    tables = (_open_table(round, player_id, None) for round in current_rounds(begun))
    return sum(table.own_turn for table in tables if table)


def ended_table(own: TakenSeat) -> OwnTable:
    match = own.match
    address = (
        reverse("friends:link", args=[match.pk]) if match.playing else match.get_absolute_url()
    )
    if own.has_left:
        state = "Pladsen blev givet videre" if own.given_away else "Du forlod bordet"
        return OwnTable(match, address, _others(match, own), state)
    state, scores = own.get_status_display().capitalize(), (own.score_us, own.score_them)
    return OwnTable(match, address, _others(match, own), state, scores=scores)


def sitting_at(player_id: UUID) -> QuerySet[TakenSeat, Any]:
    """The ids of the shared matches in which the player has a seat, for a query."""
    return TakenSeat.objects.filter(player=player_id, left_in=None).shared().values("match")


def memberships(player_id: UUID) -> QuerySet[Member]:
    return Member.objects.filter(player=player_id).select_related("circle")


def lobbies_of(circle: Circle) -> QuerySet[SharedTable]:
    """The newest tables that the members have opened for the circle, and not begun."""
    unbegun = circle.tables.filter(match__begun_at=None).select_related("match")
    return unbegun.order_by("-match__created_at").prefetch_related("match__taken_seats")[:3]


def latest_nickname(player_id: UUID) -> str:
    """The name that the player last took at a table or in a circle, to fill the field in with."""
    seats = _shared_seats(player_id).values_list("name", "taken_at")
    members = Member.objects.filter(player=player_id).order_by().values_list("name", "joined_at")
    name: str = (seats.union(members).order_by("-taken_at").first() or ("",))[0]
    return name


def claims_to_be(player_id: UUID) -> QuerySet[Claim]:
    """The other browsers' Det er mig, which this player can answer."""
    own = Q(seat__player=player_id, seat__left_in=None) | Q(member__player=player_id)
    return Claim.objects.asked().filter(own).select_related("seat", "member")


def export(player_id: UUID) -> dict[str, list[Any]]:
    """Venner's parts of Hent mine data. A link lets people in, and so is left out."""
    circles = memberships(player_id).values("name", "joined_at", circle_name=F("circle__name"))
    claims = Claim.objects.filter(player=player_id)
    subscriptions = Subscription.objects.filter(player=player_id)
    return {
        "circles": list(circles),
        "claims": list(claims.values("asked_at", "state", "name", match=F("table"))),
        "removed_from": list(
            SharedTable.objects.filter(removed=player_id).values_list("match", flat=True)
        ),
        "push_subscriptions": list(subscriptions.values("endpoint", "made_at")),
    }


def _shared_seats(player_id: UUID) -> QuerySet[TakenSeat]:
    return TakenSeat.objects.filter(player=player_id).shared().select_related("match")


def _open_table(round: Round, player_id: UUID, lobby: SharedTable | None) -> OwnTable | None:
    match = round.match
    if (own := match.seat_of(player_id)) is None:
        return None
    if not match.begun_at:
        if lobby is None:
            return None
        return OwnTable(match, lobby.get_absolute_url(), _others(match, own), "Ikke begyndt")
    pov, turn = Pov(round, own.number), round.state.board.turn
    own_turn = turn == own.number and own.present
    if match.open_claims and not own_turn:
        state = "Nogen vil ind ved bordet"
    elif own.away:
        state = "Computeren spiller for dig"
    elif turn is None:
        state = f"Runde {round.number} er slut"
    else:
        state = "Din tur" if own_turn else f"{pov.names.whose(seen_from(own.number, turn))} tur"
    address, scores = match.get_absolute_url(), pov.standing_after.scores
    return OwnTable(match, address, _others(match, own), state, own_turn, scores)


def _others(match: Match, own: TakenSeat) -> str:
    others = (each for each in match.seats if each.player_id != own.player_id)
    return listed([e.name for e in others if not (e.given_away or (e.has_left and match.playing))])
