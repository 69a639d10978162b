"""Dagens opgave, and the puzzles by theme."""

from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from game.common import dates
from game.common.links import Link
from game.days import attempts
from game.learn import order, queries, schedule, solutions
from game.learn.bank.puzzles import PuzzleTheme, Use
from game.learn.models import Answer, Puzzle
from game.learn.services import answering
from game.learn.tables.exercise import Heading
from game.learn.tables.puzzle import Answered
from game.learn.views.exercises import Missing, explains_missing
from game.learn.views.solving import Solvable
from game.rules.cards import parse_card
from game.rules.moves import Move
from game.services import practice
from game.services.errors import Refused
from game.table.words import count
from game.views import visitor

NO_SUCH_PUZZLE = "Opgaven findes ikke", "Du finder alle opgaverne under Lær Spades."


class FromTheBank(Solvable):
    page = "learn/puzzle.html"
    day: date | None = None

    def take(self, puzzle: Puzzle, address: str, title: str, *details: str) -> None:
        self.puzzle, self.position, self.address = puzzle, puzzle.content.position, address
        difficulty = f"sværhed {puzzle.content.difficulty} af 3"
        self.heading = Heading(title, " · ".join([*details, difficulty]).capitalize())
        self.back = Link("Opgaver", reverse("learn:home") + "#opgaver")

    def store(self, move: Move) -> None:
        answering.answer(self.player_id, self.puzzle, self.day, move)

    def answered(self) -> Answered | None:
        if (answer := queries.answer_to(self.player_id, self.puzzle, self.day)) is None:
            return None
        solution = solutions.of_puzzle(self.puzzle.content, parse_card(answer.card))
        notes, play_on = self.notes(answer), f"{self.address}spil/"
        return Answered(solution, notes, self.onward(), play_on, share=self.share_text(answer))

    def share_text(self, answer: Answer) -> str:
        return ""

    def notes(self, answer: Answer) -> list[str]:
        right, answered = queries.tally(self.puzzle, None)
        current, best = queries.theme_streak(self.player_id)
        solved = f"{right} af {answered} har løst opgaven." if answered > 1 else _FIRST
        return [solved, f"Løst i træk: {count(current, 'opgave', 'opgaver')}. Rekord: {best}."]

    def onward(self) -> Link:
        if not queries.unanswered(self.player_id, self.puzzle.theme).exists():
            return Link("Vælg et nyt tema", reverse("learn:home") + "#temaer")
        return Link("Næste opgave", reverse("learn:theme", args=[self.puzzle.theme]))

    def play_on(self) -> HttpResponse:
        if queries.answer_to(self.player_id, self.puzzle, self.day) is None:
            raise Refused("Svar på opgaven først, så kan du spille videre bagefter.")
        at = self.position
        return redirect(
            practice.play_on(
                self.player_id, self.address, at.state, at.standing, at.target, at.round
            )
        )


_FIRST = "Du er den første, der har svaret."


class Themed(FromTheBank):
    def __init__(self, request: HttpRequest, key: str) -> None:
        super().__init__(request, key)
        puzzle = Puzzle.objects.filter(pk=key, use=Use.THEME).first() if key.isalnum() else None
        if puzzle is None:
            raise Missing(*NO_SUCH_PUZZLE)
        self.take(puzzle, reverse("learn:puzzle:table", args=[key]), puzzle.content.theme.danish)


class OfTheDay(FromTheBank):
    day: date

    def __init__(self, request: HttpRequest, key: str) -> None:
        super().__init__(request, key)
        if (day := dates.parse_day(key)) is None:
            raise Missing("Den dato findes ikke", "Skriv den som 24.12.2026.")
        if not schedule.is_open(day):
            first = dates.in_words(schedule.FIRST_DAY)
            why = f"Den første er fra {first}, og der kommer en ny hver midnat."
            raise Missing("Den dag har ingen opgave", why)
        self.day, address = day, reverse("learn:day:table", args=[day.isoformat()])
        # It names its day, so that it stays true in a tab that is open across midnight.
        title = f"Dagens opgave {day.day}/{day.month}"
        self.take(schedule.puzzle_of(day), address, title)

    def notes(self, answer: Answer) -> list[str]:
        right, answered = queries.tally(self.puzzle, self.day)
        current, best = queries.daily_streak(self.player_id)
        if not answered:
            solved = "Ingen svarede på selve dagen."
        elif schedule.is_late(self.day):
            solved = f"{right} af {answered} løste opgaven på selve dagen."
        else:
            solved = f"{right} af {answered} har løst opgaven." if answered > 1 else _FIRST
        streak = f"Løst i træk: {count(current, 'dag', 'dage')}. Rekord: {best}."
        late = ["Du svarede senere, så dit svar tæller ikke med."] if answer.late else []
        return [solved, *late, streak]

    def share_text(self, answer: Answer) -> str:
        """The result to share. It names no card, and not the theme, which is half the answer."""
        notes = [f"Sværhed {self.puzzle.content.difficulty} af 3"]
        days_in_a_row = queries.daily_streak(self.player_id).current
        if answer.late:
            notes.append("besvaret senere")
        elif self.day == dates.today() and days_in_a_row > 1:
            notes.append(f"{days_in_a_row} dage i træk")
        lines = (
            f"♠ Spades-opgaven {dates.in_words(self.day)}",
            "✅ Løst i første forsøg" if answer.right else "❌ Ikke løst",
            " · ".join(notes),
            self.request.build_absolute_uri(self.address),
        )
        return "\n".join(lines)

    def onward(self) -> Link:
        if not queries.has_answered_today(self.player_id):
            return Link("Til dagens opgave", reverse("learn:today"))
        if self.day < dates.today() - timedelta(days=1):
            return Link("Vælg en anden dag", reverse("learn:calendar"))
        if attempts.today_is_open(self.player_id):
            return Link("Til dagens kamp", reverse("game:daily"))
        return Link("Flere opgaver", reverse("learn:theme", args=[self.puzzle.theme]))


@require_safe
@vary_on_headers("HX-Request")
@explains_missing
def today(request: HttpRequest) -> HttpResponse:
    return OfTheDay(request, dates.today().isoformat()).show()


@require_safe
@explains_missing
def theme(request: HttpRequest, key: str) -> HttpResponse:
    """Leads to the visitor's next puzzle in the theme."""
    if key not in list(PuzzleTheme):
        raise Missing(*NO_SUCH_PUZZLE)
    puzzle = order.next_puzzle(visitor.player_id(request), PuzzleTheme(key))
    if puzzle is None:
        return redirect(reverse("learn:home") + "#temaer")
    return redirect("learn:puzzle:table", puzzle.key)
