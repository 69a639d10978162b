"""I dag: what there is to do now, gathered from Venner, Dagens kamp and Lær. It adds no row."""

from collections.abc import Iterator, Mapping
from datetime import date
from enum import StrEnum
from typing import NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.common import dates
from game.days.attempts import STILL_OFFERED
from game.friends import queries as friends
from game.learn import course
from game.learn import queries as learning
from game.learn.mistakes import MistakePile
from game.models.status import Status
from game.table.words import count
from game.views import visitor
from stats import queries, streaks


class State(StrEnum):
    URGENT = "urgent"  # other people wait
    OPEN = "open"
    AT_REST = "at-rest"  # there is nothing for the player to do about it now
    DONE = "done"


class Task(NamedTuple):
    icon: str
    title: str
    text: str
    address: str
    state: State = State.OPEN

    @property
    def shown_icon(self) -> str:
        return "flueben" if self.state is State.DONE else self.icon


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    player_id, day = visitor.player_id(request), dates.today()
    attempts = queries.attempts(player_id)
    tasks = [
        *_tables(player_id),
        *_matches(attempts, day),
        _puzzle(player_id, day),
        *_mistakes(player_id),
        *_lesson(player_id),
    ]
    runs = {
        "Dagens kamp": (streaks.daily_streak(attempts), "dag,dage"),
        "Dagens opgave": (learning.daily_streak(player_id), "dag,dage"),
        "Sejre": (
            streaks.winning_streak(queries.outcomes(player_id, attempts.values())),
            "kamp,kampe",
        ),
    }
    context = {
        "day": day,
        "tasks": tasks,
        "next": next((each for each in tasks if each.state in (State.URGENT, State.OPEN)), None),
        "streaks": runs if any(best for (_, best), _ in runs.values()) else {},
    }
    return render(request, "today.html", context)


def _tables(player_id: UUID) -> Iterator[Task]:
    others = []
    for table in friends.open_tables(player_id):
        if table.own_turn or (table.match.open_claims and table.match.begun_at):
            title = f"Bordet med {table.others or 'computeren'}"
            yield Task("venner", title, table.state, table.address, State.URGENT)
        else:
            others.append(table)
    if others:
        title = f"{count(len(others), 'bord', 'borde')} med venner"
        text = others[0].state if len(others) == 1 else "Det er ikke din tur"
        address = others[0].address if len(others) == 1 else reverse("friends:home")
        yield Task("venner", title, text, address, State.AT_REST)


def _matches(attempts: Mapping[date, queries.Attempt], day: date) -> Iterator[Task]:
    left = streaks.unfinished_day(attempts)
    if left and day - left.day <= STILL_OFFERED:
        text = "Ikke spillet færdig"
        if left.days_then:
            text = f"Spil den færdig, så har du {count(left.days_then, 'dag', 'dage')} i træk"
        title = f"Dagens kamp fra {dates.day_and_month(left.day)}"
        yield Task("kalender", title, text, reverse("game:day", args=[left.day]))
    attempt, dated = attempts.get(day), reverse("game:day", args=[day])
    if attempt is None:
        # Just after midnight, today's own address still shows the match that is not finished.
        address = dated if left else reverse("game:daily")
        yield Task("kalender", "Dagens kamp", "Ikke spillet endnu", address)
    elif attempt.playing:
        yield Task("kalender", "Dagens kamp", "I gang", dated)
    else:
        text = Status(attempt.status).label.capitalize()
        text += f" med {abs(attempt.margin)} point" if attempt.counts_for_its_day else ""
        result = reverse("stats:day-result", args=[day])
        yield Task("kalender", "Dagens kamp", text, result, State.DONE)


def _puzzle(player_id: UUID, day: date) -> Task:
    if (answer := learning.answers_since(player_id, day).get(day)) is None:
        return Task("tip", "Dagens opgave", "Ikke besvaret endnu", reverse("learn:today"))
    text = "Løst" if answer.right else "Besvaret, men ikke løst"
    return Task("tip", "Dagens opgave", text, reverse("learn:day:table", args=[day]), State.DONE)


def _mistakes(player_id: UUID) -> Iterator[Task]:
    due, waiting, _ = MistakePile.of(player_id)
    if due:
        address = reverse("learn:mistake:table", args=[due[0]])
        yield Task("gennemgang", "Dine fejl", f"{len(due)} at prøve igen", address)
    elif waiting:
        text = "Ikke flere i dag"
        yield Task("gennemgang", "Dine fejl", text, reverse("learn:mistakes"), State.DONE)


def _lesson(player_id: UUID) -> Iterator[Task]:
    if lesson := learning.next_lesson(learning.finished_lessons(player_id)):
        title = f"Lektion {lesson.number} af {len(course.lessons())}"
        yield Task("hjaelp", title, lesson.title, reverse("learn:lesson:table", args=[lesson.slug]))
