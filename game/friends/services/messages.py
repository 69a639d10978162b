"""Which push message a table has for whom. A change only queues the job, which sends them."""

from collections.abc import Iterator
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone

from game.friends.services import subscriptions
from game.models import Round, TakenSeat
from game.models.queries import current_round
from game.services import background
from game.table.words import listed

BEGUN = "begun"


class Message(NamedTuple):
    seat: TakenSeat
    cause: str  # the same for as long as the wait lasts, so that it is sent once
    title: str
    body: str


def queue(round: Round) -> None:
    if any(_due(round)):
        background.submit(send_messages, str(round.match_id), queue=background.Queue.MESSAGES)


def send_messages(match_id: str) -> None:
    """The background job that sends a table's due messages, each of them once."""
    # Imported here, so that a web process with workers never loads the libraries.
    from game.friends.services import delivery

    round = current_round(match_id)
    for seat, cause, title, body in _due(round) if round else ():
        unsent = TakenSeat.objects.filter(pk=seat.pk).exclude(pushed_for=cause)
        if cause == BEGUN:
            unsent = unsent.exclude(pushed_for__startswith="turn")
        if unsent.update(pushed_for=cause):
            address = reverse("friends:link", args=[match_id])
            for each in subscriptions.of(seat.player_id):
                delivery.send(each, {"title": title, "body": body, "address": address})


def _due(round: Round) -> Iterator[Message]:
    match, board, now = round.match, round.state.board, timezone.now()
    for seat in match.seats if match.playing else ():
        if seat.quiet_until is None or seat.quiet_until > now or not seat.present:
            continue
        others = [each for each in match.seats if each is not seat and not each.has_left]
        names = listed([each.name for each in others]) or "computeren"
        if not match.begun_at:
            if others and (last := others[-1]).taken_at > seat.quiet_until:
                body = f"{len(match.seats)} af 4 pladser er taget."
                yield Message(seat, f"came {last.pk}", f"{last.name} har sat sig ved bordet", body)
        elif board.turn == seat.number:
            cause = f"turn {round.number} {len(board.moves)}"
            what = "byde" if board.bidding else "spille et kort"
            yield Message(seat, cause, "Din tur i Spades", f"Du skal {what} i kampen med {names}.")
        elif match.begun_at > seat.quiet_until and not seat.played:
            yield Message(seat, BEGUN, "Kampen er begyndt", f"Du spiller Spades med {names}.")
