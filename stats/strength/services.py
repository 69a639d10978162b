"""Gets a player's rounds measured, one a job, so that nothing else waits long for the worker.

No list is kept of what is missing. A job that is dropped or lost is made up for by the next, which
comes with the player's next round, or with a look at the figure.
"""

from functools import partial
from uuid import UUID

from django.core.cache import cache
from django.db import transaction

from game.models import Match, TakenSeat
from game.services import background, locking
from stats.models import Measure
from stats.strength import queries

REMINDERS_APART = 20  # seconds


def request(player_id: UUID) -> None:
    submit = partial(
        background.submit, measure_next_round, str(player_id), queue=background.Queue.IDLE
    )
    transaction.on_commit(submit)


def remind(player_id: UUID) -> None:
    """Requests measuring, but not too often, as a page may be asked for again and again."""
    if cache.add(f"measuring:{player_id}", True, REMINDERS_APART):
        request(player_id)


def measure_next_round(player_id: str) -> None:
    """The background job that measures the newest waiting round, and requests the next."""
    if not (waiting := queries.unmeasured(UUID(player_id))):
        return
    # Imported here, so that a web process with workers never loads the compiled search.
    from stats.strength.measuring import measure

    pov, *others = waiting
    loss = measure((pov.round.view(state), move) for state, move in queries.choices(pov))
    with transaction.atomic():
        locking.lock_matches(Match.objects.filter(pk=pov.match.pk))
        if TakenSeat.objects.filter(pk=pov.taken.pk).exists():
            Measure.objects.get_or_create(loss._asdict(), seat_id=pov.taken_id, round=pov.round)
    if others:
        request(UUID(player_id))
