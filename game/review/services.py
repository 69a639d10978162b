"""Every write of the review: getting a round analysed exactly once."""

from collections.abc import Iterable
from datetime import timedelta

from django.core.cache import cache
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from game.ai.players import reason_afterwards
from game.models import Match, Pov, TakenSeat
from game.review import queries
from game.review.coach.verdicts import Grade, ranked
from game.review.models import Analysis
from game.services import background
from game.services.background import Queue

MOST_ROUNDS_A_REQUEST = 20
JUDGING_PERCENT = 60  # of the work. The rest is the answers to Hvorfor?
QUEUE_PATIENCE = timedelta(seconds=15)
# Long enough for a worker's first job, which may have to compile the search.
WORK_PATIENCE = timedelta(seconds=60)
BROKER_PATIENCE = timedelta(seconds=3)


def request_analysis(pov: Pov, queue: Queue = Queue.REVIEWS) -> Analysis | None:
    """Sets the coach to work on a final round, unless it is done or at it. None: it was deleted."""
    analysis = pov.taken.analyses.filter(round=pov.round).first() or _add(pov)
    if analysis:
        queue_overdue([analysis], queue)
    return analysis


def request_match_analysis(pov: Pov) -> None:
    for round in queries.unanalysed_rounds(pov)[:MOST_ROUNDS_A_REQUEST]:
        request_analysis(pov.at(round), Queue.BACKLOG)


def queue_overdue(analyses: Iterable[Analysis], queue: Queue = Queue.REVIEWS) -> None:
    """Queues what is new, lost, or was refused by the broker. Of two who ask, one queues it.

    A round that lies in the backlog is queued once more, in front, when somebody waits for it.
    """
    now = timezone.now()
    for analysis in analyses:
        if analysis.finished:
            continue
        key = f"waited-for:{analysis.pk}:{analysis.requested_at.timestamp()}"
        newly_waited_for = queue is Queue.REVIEWS and cache.add(key, True)
        row = Analysis.objects.filter(pk=analysis.pk, finished_at=None)
        if analysis.due_at <= now:
            as_read = row.filter(due_at=analysis.due_at)
            wanted = bool(as_read.update(due_at=now + QUEUE_PATIENCE, running=False))
        else:
            wanted = newly_waited_for and not analysis.running
        if wanted and not background.submit(analyse_round, analysis.round_id, queue=queue):
            row.update(due_at=now + BROKER_PATIENCE)


@transaction.atomic
def _add(pov: Pov) -> Analysis | None:
    round = pov.round
    if not Match.objects.filter(pk=round.match_id).select_for_update().exists():
        return None
    if not TakenSeat.objects.filter(pk=pov.taken.pk).exists():
        return None
    return Analysis.objects.get_or_create(round=round, seat=pov.taken)[0]


def analyse_round(round_id: int) -> None:
    """The background job: analyses the round for each person who waits for it."""
    waiting = Analysis.objects.filter(round=round_id, finished_at=None)
    for pk in waiting.values_list("pk", flat=True):
        _analyse(waiting.filter(pk=pk).select_related("round__match", "seat"))


def _analyse(row: QuerySet[Analysis]) -> None:
    """Claims and makes one analysis. A second copy of the job finds it taken or done."""
    now = timezone.now()
    unclaimed = row.filter(Q(running=False) | Q(due_at__lt=now))
    if not unclaimed.update(running=True, due_at=now + WORK_PATIENCE):
        return
    if (analysis := row.first()) is None:
        return
    # Imported here, so that a web process with workers never loads the compiled search.
    from game.review.coach import judging

    pov, round = analysis.pov, analysis.round
    choices = judging.choices(round.state, pov.seat)
    own = round.chosen_places if pov.taken.moved_in(round.number) else ()
    turns = [turn for turn in choices if len(turn[0].board.moves) in own]
    verdicts = []
    for done, (state, move) in enumerate(turns, 1):
        verdicts.append(judging.judge(round.view(state), move, round.tips_in(state)))
        percent = JUDGING_PERCENT * done // len(turns)
        if not row.update(percent=percent, due_at=timezone.now() + WORK_PATIENCE):
            return  # deleted, or finished by another copy
    whys = {
        place: reason_afterwards(level, round.view(round.state.rewound(place)), move).to_json()
        for place, move in enumerate(round.state.board.moves)
        if (level := queries.computer_at(pov, place))
    }
    mistakes = ranked(verdicts, Grade.MISTAKE)
    row.update(
        finished_at=timezone.now(),
        running=False,
        percent=100,
        findings=[verdict.to_json() for verdict in verdicts],
        whys=whys,
        cost=sum(mistake.points for mistake in mistakes),
        themes=" ".join(str(mistake.theme) for mistake in mistakes),
    )
