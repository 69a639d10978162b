"""Lær Spades: the course, the puzzles and Dine fejl on one page."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.common import dates
from game.learn import course, mistakes, queries, schedule
from game.views import visitor

DAYS_SHOWN = 7


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player_id, today = visitor.player_id(request), dates.today()
    week = [today - timedelta(ago) for ago in reversed(range(DAYS_SHOWN))]
    finished, answers = (
        queries.finished_lessons(player_id),
        queries.answers_since(player_id, week[0]),
    )
    context = {
        "parts": [
            ("Lær reglerne", course.first_part()),
            ("For dig, der kan reglerne", course.second_part()),
        ],
        "next_lesson": queries.next_lesson(finished),
        "finished": finished,
        "all_finished": all(lesson.slug in finished for lesson in course.lessons()),
        "today": today,
        "todays_answer": answers.get(today),
        "week": [(day, answers.get(day)) for day in week if schedule.is_open(day)],
        "streak": queries.daily_streak(player_id),
        "themes": queries.theme_tallies(player_id),
        "mistakes": mistakes.MistakePile.of(player_id),
    }
    return render(request, "learn/home.html", context)
