from django.urls import include, path

from game.views import choices, moves, pages, papers

app_name = "game"

match_patterns = [
    path("", pages.match, name="match"),
    path("traek/", moves.move, name="move"),
    path("fortryd/", moves.undo, name="undo"),
    path("tip/", moves.tip, name="tip"),
    path("naeste/", moves.next_round, name="next"),
    path("ny/", moves.new_match, name="new"),
    path("niveau/", choices.level, name="level"),
    path("visning/", choices.display, name="display"),
    path("regnskab/", papers.score_sheet, name="score-sheet"),
    path("kamp.json", papers.match_record, name="record"),
]

urlpatterns = [
    path("", pages.home, name="home"),
    path("dagens-kamp/", pages.daily, name="daily"),
    # A Danish date may hold slashes, so any other address under dagens-kamp/ must come first.
    path("dagens-kamp/<path:text>/", pages.day, name="day"),
    path("kamp/<uuid:match_id>/", include(match_patterns)),
]
