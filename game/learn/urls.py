from django.urls import include, path

from game.learn.views import earlier, home, lessons, own_mistakes, puzzles
from game.learn.views.exercises import routes
from game.learn.views.lessons import Lesson

app_name = "learn"

_lesson = routes(Lesson, next=("naeste/", Lesson.next_scene), new=("ny/", Lesson.restart))
_play_on = "spil/", puzzles.FromTheBank.play_on

urlpatterns = [
    path("laer/", home.home, name="home"),
    path("laer/fortsaet/", lessons.next_lesson, name="next-lesson"),
    path("laer/kamp/", lessons.first_match, name="first-match"),
    path("laer/<str:key>/", include((_lesson, "lesson"))),
    path("dagens-opgave/", puzzles.today, name="today"),
    path("dagens-opgave/<str:key>/", include((routes(puzzles.OfTheDay, play_on=_play_on), "day"))),
    path("opgaver/kalender/", earlier.calendar, name="calendar"),
    path("opgaver/historik/", earlier.history, name="history"),
    path("opgaver/<str:key>/", puzzles.theme, name="theme"),
    path("opgave/<str:key>/", include((routes(puzzles.Themed, play_on=_play_on), "puzzle"))),
    path("dine-fejl/", own_mistakes.overview, name="mistakes"),
    path("dine-fejl/find/", own_mistakes.find, name="find-mistakes"),
    path("dine-fejl/status/", own_mistakes.status, name="mistakes-status"),
    path("dine-fejl/<str:key>/", include((routes(own_mistakes.OwnMistake), "mistake"))),
]
