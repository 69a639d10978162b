"""Milepæle. They follow from what is stored; the player's row only says which have been told."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from django.db import DatabaseError, transaction
from django.db.models import Count, Exists, F, Q, QuerySet

from game.ai.view import Level
from game.learn import course
from game.learn.models import Answer, LessonProgress
from game.models import Player, TakenSeat
from game.models.kinds import MatchKind
from game.models.status import PLAYED_OUT, Status
from game.rules.board import Board
from game.rules.moves import NIL, parse_moves
from game.rules.rule_set import RuleSet
from game.rules.scoring import PairScore, Standing
from game.rules.seats import PARTNER, VIEWER
from stats.queries import latest_seats

DAYS_IN_A_ROW, PUZZLES = 7, 10
LATEST_MATCHES = 50  # whose rounds are read. What is found there is kept for good

# By the keys that are stored: the name, and what it takes.
MILESTONES = {
    "win": ("Første sejr", "Vind en kamp."),
    "nil": ("Nul holdt", "Byd nul, og slip for alle stik."),
    "cover": ("Godt dækket", "Få din makkers nul hjem."),
    "set": ("Kontrakt væltet", "Få modstanderne ned."),
    "break": ("Nul væltet", "Vælt en modstanders nul."),
    "steady": ("Sikker hånd", "Spil en hel kamp, hvor I klarer alle jeres kontrakter."),
    "medium": ("Sejr over Mellem", "Vind på Mellem uden Tip, Fortryd og husregler."),
    "hard": ("Sejr over Svær", "Vind på Svær uden Tip, Fortryd og husregler."),
    "week": ("En uge i træk", "Spil Dagens kamp syv dage i træk."),
    "course": ("Udlært", "Klar de syv første lektioner."),
    "puzzles": ("Ti opgaver", "Løs ti opgaver."),
    "friends": ("I godt selskab", "Spil en kamp med venner til ende."),
}
# Those that a round's own figures give: the board as the player saw it, and the opponents' score.
_IN_A_ROUND: dict[str, Callable[[Board, PairScore], bool]] = {
    "nil": lambda board, _: board.bids[VIEWER] == board.won[VIEWER] == 0,
    "cover": lambda board, _: board.bids[PARTNER] == board.won[PARTNER] == 0,
    "set": lambda _, theirs: not theirs.made,
    "break": lambda _, theirs: not all(theirs.nils),
}
_STEADY = Q(
    status__in=PLAYED_OUT, joined_in=1, contracts_bid__gt=0, contracts_made=F("contracts_bid")
)


class Milestone(NamedTuple):
    name: str
    task: str
    reached: bool
    new: bool


def tell(player_id: UUID, most_days_in_a_row: int) -> list[Milestone]:
    """All the milestones, storing those reached as told.

    One is `new` in a single answer, also if two tabs ask at once.
    """
    player, wanted = Player.objects.filter(pk=player_id), _conditions(player_id)
    stored, *met = player.values_list("milestones", *wanted.values()).first() or [""]
    told = set(stored.split())
    reached = told | {key for key, holds in zip(wanted, met, strict=False) if holds}
    reached |= _found_in_rounds(player_id, _IN_A_ROUND.keys() - reached)
    if "friends" in reached and "steady" not in reached and _was_steady_among_friends(player_id):
        reached.add("steady")
    if most_days_in_a_row >= DAYS_IN_A_ROW:
        reached.add("week")
    new: set[str] = set()
    if reached != told:
        with suppress(DatabaseError), transaction.atomic():  # the page opens all the same
            if player.filter(milestones=stored).update(milestones=" ".join(sorted(reached))):
                new = reached - told
    return [Milestone(*words, key in reached, key in new) for key, words in MILESTONES.items()]


def merge(leaving_id: UUID, staying_id: UUID) -> None:
    both = Player.objects.filter(pk__in=(leaving_id, staying_id))
    told = set(" ".join(both.values_list("milestones", flat=True)).split())
    both.filter(pk=staying_id).update(milestones=" ".join(sorted(told)))


def _conditions(player_id: UUID) -> dict[str, Exists]:
    seats = TakenSeat.objects.filter(player=player_id).with_new_cards()
    alone = seats.counted().filter(status=Status.WON, helped=False)
    # Among friends, the totals have the rounds that the computer played for the seat too.
    own_rounds = seats.of_kinds(lambda traits: not traits.shared)
    basics = [lesson.slug for lesson in course.first_part()]
    finished = LessonProgress.objects.filter(lesson__in=basics, finished_at__isnull=False)
    solved = Answer.objects.filter(player=player_id, right=True).values("player")
    lessons = finished.filter(player=player_id).values("player")
    return {
        "win": Exists(seats.filter(status=Status.WON)),
        "nil": Exists(own_rounds.filter(nils_made__gt=0)),
        "steady": Exists(own_rounds.filter(_STEADY)),
        "medium": Exists(alone.filter(level=Level.MEDIUM)),
        "hard": Exists(alone.filter(level=Level.HARD)),
        "course": Exists(lessons.annotate(count=Count("pk")).filter(count=len(basics))),
        "puzzles": Exists(solved.annotate(count=Count("pk")).filter(count__gte=PUZZLES)),
        "friends": Exists(seats.shared().filter(status__in=PLAYED_OUT)),
    }


def _found_in_rounds(player_id: UUID, wanted: set[str]) -> set[str]:
    """Those of the wanted milestones that the rounds of the player's latest matches give."""
    # It replays no more rounds than it must, which is seldom over a few dozen.
    found: set[str] = set()
    rounds = _final_rounds(latest_seats(player_id, LATEST_MATCHES)) if wanted else ()
    for board in (board for _, board, own in rounds if own):
        if "set" not in wanted - found and NIL not in board.bids:
            continue  # the others all take a nil, which a player may never bid
        _, theirs = Standing().score(board)
        found |= {key for key in wanted if _IN_A_ROUND[key](board, theirs)}
        if found == wanted:
            break
    return found


def _was_steady_among_friends(player_id: UUID) -> bool:
    steady = TakenSeat.objects.filter(_STEADY, player=player_id).shared().order_by("-finished_at")
    seats = TakenSeat.objects.filter(pk__in=steady.values("pk")[:LATEST_MATCHES])
    played: dict[int, bool] = {}
    for seat_id, _, own in _final_rounds(seats):
        played[seat_id] = own and played.get(seat_id, True)
    return any(played.values())


def _final_rounds(seats: QuerySet[TakenSeat]) -> Iterator[tuple[int, Board, bool]]:
    """The rounds in the seats' totals, as (seat's id, board, whether the person played it)."""
    rounds = seats.annotate(round=F("match__rounds__number")).filter(
        Q(round__lt=F("round_number")) | Q(finished_at__isnull=False),
        Q(round__lt=F("left_in")) | Q(left_in=None),
        round__gte=F("joined_in"),
    )
    of_round = (f"match__rounds__{name}" for name in ("dealer", "moves", "by_people"))
    shared = MatchKind.where(lambda traits: traits.shared)
    rows = rounds.values_list("pk", "number", "kind", "match__house_rules", *of_round)
    for seat_id, seat, kind, rules, dealer, moves, by_people in rows:
        board = Board.after_moves(dealer, parse_moves(moves), RuleSet.parse(rules))
        if board.over:
            yield seat_id, board.turned(seat), kind not in shared or _played(board, seat, by_people)


def _played(board: Board, seat: int, by_people: str) -> bool:
    """Whether a person made the seat's bid, and chose most of its cards."""
    chosen = {int(place) for place in by_people.split()}
    bid, *cards = (place in chosen for place, mover in enumerate(board.movers) if mover == seat)
    return bid and sum(cards) > len(cards) / 2
