"""The days' puzzles for staff. Most days have no row, so the pages go by dates."""

from datetime import date, timedelta
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse

from game.admin.base import UndeletableAdmin
from game.admin.rounds import NAMES, DealRow
from game.common import dates
from game.learn import queries, schedule, solutions
from game.learn.bank.puzzles import Use
from game.learn.models import Puzzle, PuzzleDay
from game.learn.services import planning
from game.rules.names import Names
from game.services.errors import Refused
from game.table import felt

DAYS_A_PAGE, DAYS_AHEAD = 14, 364


@admin.register(PuzzleDay)
class PuzzleDayAdmin(UndeletableAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("", view(self.list_days), name="learn_puzzleday_changelist"),
            path("<str:object_id>/change/", view(self.show_day), name="learn_puzzleday_change"),
        ]

    def list_days(self, request: HttpRequest) -> HttpResponse:
        coming = [dates.today() + timedelta(days) for days in range(DAYS_AHEAD)]
        page = Paginator(coming, DAYS_A_PAGE).get_page(request.GET.get("side"))
        days = [(day, schedule.puzzle_of(day)) for day in page]
        return self._page(request, "list", title="Dagens opgaver", page=page, days=days)

    def show_day(self, request: HttpRequest, object_id: str) -> HttpResponse:
        """A day's page. With `opgave`, it shows that puzzle instead, and offers the swap."""
        day = dates.parse_day(object_id)
        if day is None or not (schedule.is_open(day) or 0 < _days_to(day) <= DAYS_AHEAD):
            raise Http404
        current = schedule.puzzle_of(day)
        others = {each.key: each for each in (schedule.by_turn(day), *schedule.in_bank(Use.SPARE))}
        if request.method == "POST":
            return self._swap(request, day, others.get(request.POST.get("opgave", "")))
        shown = others.get(request.GET.get("opgave", ""), current)
        used = dict(PuzzleDay.objects.order_by("day").values_list("puzzle", "day"))
        return self._page(
            request,
            "day",
            title=f"Opgaven for {dates.in_words(day)}",
            day=day,
            current=current,
            puzzle=shown,
            others=[(each, used.get(key)) for key, each in others.items() if each != current],
            can_swap=_days_to(day) > 0 and self.has_change_permission(request),
            tally=queries.tally(current, day) if _days_to(day) <= 0 else None,
            **_preview(shown),
        )

    def _swap(self, request: HttpRequest, day: date, puzzle: Puzzle | None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        try:
            if puzzle is None:
                raise Refused("Den opgave kan ikke vælges. Vælg en fra listen.")
            settled = planning.swap(day, puzzle, request.POST.get("seen", ""))
        except Refused as refusal:
            messages.error(request, str(refusal))
        else:
            # The log's link needs the day's address, where it would have the row's number.
            logged = PuzzleDay(pk=int(f"{day:%Y%m%d}"), day=settled.day)
            self.log_change(request, logged, f"Skiftede til opgave {puzzle}.")
            messages.success(request, f"Den {dates.in_words(day)} har nu opgave {puzzle}.")
        return redirect(reverse("admin:learn_puzzleday_change", args=[day.isoformat()]))

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        context |= {**self.admin_site.each_context(request), "opts": self.opts, "media": self.media}
        return render(request, f"admin/learn/{name}.html", context)


def _days_to(day: date) -> int:
    return (day - dates.today()).days


def _preview(puzzle: Puzzle) -> dict[str, Any]:
    content, names = puzzle.content, Names(*NAMES)
    state = content.position.state
    board, hands = state.board, [(name, state.hand(seat)) for seat, name in enumerate(names)]
    return {
        "solution": solutions.of_puzzle(content, content.answer),
        "deal": DealRow(content.position.round, names[board.dealer], hands),
        "seats": zip(names, board.bids, board.won, strict=True),
        "tricks": [felt.trick_cards(trick, names) for trick in board.tricks],
    }
