"""A lesson's table. It shows a part only once the course has explained the word on it."""

from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from django.urls import reverse
from django.utils.functional import cached_property

from game.common.links import Link
from game.learn import course
from game.learn.course.walk import Walk
from game.learn.tables import exercise
from game.learn.tables.exercise import Blank, ExerciseTools, Heading
from game.rules.cards import Hand
from game.rules.names import AMONG_COMPUTERS
from game.rules.scoring import LONG_TARGET
from game.rules.seats import VIEWER
from game.table import felt, parts, summary
from game.table.base import BaseTable, Phase
from game.table.frames import Frame
from game.table.info import RoundInfo
from game.table.moments import Moment, moments
from game.table.preferences import Preferences

READING_PAUSE = 40  # milliseconds more for each letter of praise
FIRST_BID = 1  # in the field, and never the right one


class SceneEnd(NamedTuple):
    caption: str
    heading: str
    text: str
    cards: Hand
    remember: tuple[str, ...]
    lines: tuple[tuple[str, summary.Cell], ...]  # our pair's arithmetic
    finished: bool
    onward: Link | None  # None leads to a first match
    has_form: bool = True


@dataclass(frozen=True, kw_only=True)
class LessonTable(BaseTable):
    say: str
    praise: str
    illegal: str
    known: frozenset[str]
    heading: Heading
    cards_at_first: int
    end: SceneEnd | None

    @cached_property
    def phase(self) -> Phase:
        return Phase.ROUND_OVER if self.end else super().phase

    @property
    def counting(self) -> bool:
        return False

    @cached_property
    def moments(self) -> tuple[Moment, ...]:
        told = "kontrakt" in self.known and not self.praise
        return moments(self.frame, self.round.standing_before, self.names) if told else ()

    @cached_property
    def prompt(self) -> str:
        if self.praise or self.players_turn:
            return self.praise or self.say
        return super().prompt

    @property
    def pause(self) -> int | None:
        usual = super().pause
        return usual and usual + READING_PAUSE * len(self.praise)

    @property
    def page_seconds(self) -> int:
        return ceil((self.pause or 0) / 1000)

    @property
    def announcement(self) -> str:
        if self.end:
            heading = f"{self.end.heading.rstrip('!')}."
            return " ".join([self.note, heading, self.end.text, *self.end.remember]).strip()
        return self.note or super().announcement


def tables(
    walk: Walk, chosen: Preferences, moves_shown: int | None, note: str, bid: int | None
) -> list[LessonTable]:
    """The frames after so many moves, or else the lesson as it stands."""
    lesson, scene, board = walk.lesson, walk.scene, walk.state.board
    step = walk.step or scene.steps[-1]
    after = scene.standing.after(board) if board.over else scene.standing
    latest = LessonTable(
        address=reverse("learn:lesson:table", args=[lesson.slug]),
        version=walk.version,
        target=LONG_TARGET,
        round=RoundInfo(walk.scene_number, scene.standing, after, is_final=True),
        frame=Frame(scene.start.deal[VIEWER], board),
        preferences=chosen,
        chosen_bid=bid,
        say=step.say,
        praise="",
        illegal=step.illegal,
        known=step.known,
        heading=Heading(f"{lesson.number}. {lesson.title}", f"Mål: {lesson.goal}"),
        cards_at_first=len(scene.start.hand(VIEWER)),
        end=None if walk.step else _end(walk),
    )
    first, *rest = [*([] if moves_shown is None else _arrivals(walk, latest, moves_shown)), latest]
    # A card that gives the learner the turn needs no frame after it.
    shown = [replace(first, note=note), *rest]
    return shown[:-1] if rest and not shown[-2].frame.waits else shown


def _arrivals(walk: Walk, latest: LessonTable, moves_shown: int) -> list[LessonTable]:
    board = latest.frame.board
    if board.bidding or not walk.done:
        return []
    step = walk.done[-1]
    chosen_at = len(board.moves) - len(step.then) - 1
    trick_ends = (chosen_at // 4 + 1) * 4
    # The script may play the learner's last cards too, as Spil resten does.
    plays_on = VIEWER in board.movers[chosen_at + 1 :]
    arrivals = []
    for count in range(max(moves_shown, chosen_at) + 1, len(board.moves) + 1):
        rest_from = trick_ends if plays_on and count > trick_ends else None
        frame = replace(latest.frame.arriving(count), rest_from=rest_from)
        known = step.known if frame.waits else latest.known
        praise = step.praise if count == trick_ends else ""
        arrivals.append(replace(latest, frame=frame, praise=praise, known=known, end=None))
    return arrivals


def _end(walk: Walk) -> SceneEnd:
    lesson, scene, board = walk.lesson, walk.scene, walk.state.board
    lines = summary.lines(board, scene.standing, AMONG_COMPUTERS) if board.over else []
    ours = tuple((label, cells[0]) for label, cells, _ in lines[:-1] if cells[0].points)
    caption, onward = "", None
    if walk.finished:
        caption = f"Lektion {lesson.number} af {len(course.lessons())} er klaret"
        if following := course.following(lesson):
            onward = Link("Næste lektion", reverse("learn:lesson:table", args=[following.slug]))
        elif lesson in course.second_part():
            onward = Link("Til dagens opgave", reverse("learn:today"))
    told = scene.heading, scene.text, scene.cards, scene.remember
    return SceneEnd(caption, *told, ours, walk.finished, onward)


def layout(table: LessonTable) -> list[parts.Part]:
    board, known = table.frame.board, table.known
    pairs = [
        pair._replace(shows_bags="pose" in known)
        if "kontrakt" in known
        else Blank(f"pair-{pair.number}")
        for pair in table.pairs
    ]
    terms = parts.Terms(None, LONG_TARGET, board.spades_broken)
    held, message = exercise.hand_of(table, table.cards_at_first), parts.message_of(table)
    seats = felt.seats(table.frame, table.names, table.faces, counting=False)
    if table.players_turn or table.praise:
        task = table.say if table.players_turn else ""
        message = message._replace(tone=message.tone or "tip", task=task)
    return [
        table.heading,
        terms if "brudt" in known else Blank("terms"),
        *pairs,
        *(_seat(each, table) for each in seats),
        table.end or _middle(table),
        message,
        held._replace(why_not=table.illegal) if table.illegal and table.players_turn else held,
        ExerciseTools(
            Link("Lektioner", reverse("learn:home")), len(board.played) >= 4, restarts=True
        ),
    ]


def _seat(seat: felt.Seat, table: LessonTable) -> felt.Seat:
    if "bud" in table.known:
        return seat._replace(deals=seat.deals and "giver" in table.known)
    taken = f"{table.frame.board.won[seat.number]} stik"
    marks = " ".join(mark for mark in seat.marks.split() if mark != "made")
    return seat._replace(tally=taken, spoken_tally=f"har {taken}", deals=False, marks=marks)


def _middle(table: LessonTable) -> parts.Part:
    middle = parts.middle_of(table)
    if isinstance(middle, felt.Pile) and "spille ud" not in table.known:
        return middle._replace(cards=tuple(card._replace(led=False) for card in middle.cards))
    if not isinstance(middle, parts.Bidding):
        return middle
    bid = FIRST_BID if table.chosen_bid is None else table.chosen_bid
    return middle._replace(bid=bid, offers_nil="nul" in table.known)
