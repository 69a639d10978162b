"""A friend gives a seat to a new browser, and the old one takes it back.

The newcomer gets a `TakenSeat` of their own, so nothing else of the old player's follows. They get
it when no round is under way, so they see no hand that is in play.
"""

from uuid import UUID

from django.utils import timezone

from game.friends.models import Claim
from game.friends.services import claims, subscriptions, tables
from game.models import Round, TakenSeat
from game.models.status import Status
from game.rules.names import told_apart
from game.services import results, seats
from game.services.errors import Refused


def give(match_id: UUID, player_id: UUID, claim_id: int) -> None:
    """Promises a seat to the browser that asks, and hands it over if no round is under way.

    Until the seat changes hands, the computer plays it. Its owner keeps it by returning.
    """
    with claims.changing(match_id, player_id) as round:
        match = round.match
        own = tables.own_seat(match, player_id)
        if (claim := Claim.objects.asked().filter(table=match_id, pk=claim_id).first()) is None:
            raise Refused(claims.WITHDRAWN)
        holder = _holder(round, claim)
        if not match.playing or holder is own or not _can_be_met(round, claim):
            raise Refused("Den plads kan ikke gives nu.")
        if not claim.can_be_given:
            raise Refused("Giv den gamle browser et minut til selv at svare.")
        if holder and match.begun_at:
            seats.update(holder, away=True)
        Claim.objects.filter(pk=claim.pk).update(state=Claim.State.PROMISED)
        if not own.sitting_out:  # or nobody might be left to play
            seats.update(own, away=False)
        _admit(round)


def admit(match_id: UUID) -> bool:
    """Keeps the promises that can be kept now, and drops those that cannot. True if it had any."""
    promised = Claim.objects.filter(table=match_id, state=Claim.State.PROMISED)
    if (first := promised.first()) is None:
        return False
    with claims.changing(match_id, first.player_id) as round:
        _admit(round)
    return True


def can_take_back(match_id: UUID, player_id: UUID) -> Claim | None:
    given = Claim.objects.filter(table=match_id, former=player_id, state=Claim.State.GIVEN)
    return given.select_related("seat").last()


def take_back(match_id: UUID, player_id: UUID) -> None:
    """Gives a seat back to its former owner, at once, since its holder may be a stranger."""
    with claims.changing(match_id, player_id) as round:
        match, claim = round.match, can_take_back(match_id, player_id)
        if player_id in match.people:
            return  # a double tap
        if claim is None or claim.seat is None or not match.playing:
            raise Refused("Der er ingen plads at tage tilbage.")
        holder = match.holder_of(claim.seat.number)
        if holder and holder.name != claim.seat.name:
            raise Refused(f"{holder.name} har fået pladsen i mellemtiden.")
        claim.delete()
        if holder:  # or a stranger who had passed it on could take it back in turn
            Claim.objects.filter(seat=holder).delete()
        own = _hand_over(round, holder, claim.seat.number, player_id, claim.seat.name)
        seats.hide_a_second_hand(round, own)


def _admit(round: Round) -> None:
    match = round.match
    under_way = match.begun_at and not round.state.board.over
    for claim in Claim.objects.filter(table=match.pk, state=Claim.State.PROMISED):
        holder, same = _holder(round, claim), Claim.objects.filter(pk=claim.pk)
        has_returned = holder and holder.present and match.begun_at
        if has_returned or not (match.playing and _can_be_met(round, claim)):
            same.update(state=Claim.State.REFUSED)
        elif under_way:
            continue
        elif holder:
            former = holder.player_id
            Claim.objects.filter(seat=holder).exclude(state=Claim.State.GIVEN).exclude(
                pk=claim.pk
            ).delete()
            new = _hand_over(round, holder, holder.number, claim.player_id, holder.name)
            same.update(state=Claim.State.GIVEN, seat=new, former=former)
        else:
            assert claim.number is not None
            name = told_apart(claim.name, (each.name for each in match.seats))
            _hand_over(round, None, claim.number, claim.player_id, name)
            same.delete()
        match.reread_seats()


def _holder(round: Round, claim: Claim) -> TakenSeat | None:
    return next((e for e in round.match.seats if e.pk == claim.seat_id and not e.has_left), None)


def _can_be_met(round: Round, claim: Claim) -> bool:
    if round.match.seat_of(claim.player_id):
        return False
    if claim.number is None:
        return _holder(round, claim) is not None
    return round.match.holder_of(claim.number) is None


def _hand_over(
    round: Round, holder: TakenSeat | None, number: int, player_id: UUID, name: str
) -> TakenSeat:
    match, quiet_until = round.match, subscriptions.quiet_until(player_id)
    if holder and not match.begun_at:
        seats.update(holder, player_id=player_id, quiet_until=quiet_until)
        return holder
    if holder:
        seats.update(holder, **results.of_leaver(holder, round), given_away=True, said_at=None)
    first = round.number + round.state.board.over
    coming = {"round_number": first, "said_at": timezone.now(), "phrase": ""}
    own = (each for each in match.seats if (each.player_id, each.number) == (player_id, number))
    if (earlier := next(own, None)) is None:
        return tables.add_seat(match, number, player_id, name, joined_in=first, **coming)
    as_before = {
        "left_in": None,
        "given_away": False,
        "status": Status.PLAYING,
        "finished_at": None,
    }
    seats.update(earlier, **as_before, **coming, quiet_until=quiet_until)
    return earlier
