from django.urls import include, path, register_converter

from game.fairness import views as fairness
from game.views import choices, days, house_rules, moves, pages, score_sheet, tricks

app_name = "game"
register_converter(days.TypedDay, "typed_day")

match_patterns = [
    path("", pages.match, name="match"),
    path("traek/", moves.move, name="move"),
    path("blindt/", moves.blind_choice, name="blind"),
    path("resten/", moves.play_the_rest, name="rest"),
    path("fortryd/", moves.undo, name="undo"),
    path("tip/", moves.tip, name="tip"),
    path("naeste/", moves.next_round, name="next"),
    path("ny/", moves.new_match, name="new"),
    path("oev/", moves.replay_day, name="replay"),
    path("niveau/", choices.level, name="level"),
    path("visning/", choices.display, name="display"),
    path("regnskab/", score_sheet.score_sheet, name="score-sheet"),
    path("stik/", tricks.tricks, name="tricks"),
    path("kamp.json", fairness.match_record, name="record"),
]

urlpatterns = [
    path("", pages.home, name="home"),
    path("husregler/", house_rules.page, name="house-rules"),
    path("dagens-kamp/", days.daily, name="daily"),
    path("dagens-kamp/<typed_day:text>/", days.day, name="day"),
    path("kamp/<uuid:match_id>/", include(match_patterns)),
]
