from django.urls import URLPattern, URLResolver, include, path

from game.review import views
from game.review.steps import BIDDING

app_name = "review"

round_patterns = [
    path("", views.round_overview, name="round"),
    path("bud/", views.round_step, {"step": BIDDING}, name="bids"),
    path("stik/<int:step>/", views.round_step, name="trick"),
    path("vis-kortene/", views.open_hands, name="open"),
    path("proev-igen/", views.retry, name="retry"),
    path("status/", views.status, name="status"),
]
match_patterns: list[URLPattern | URLResolver] = [
    path("", views.match_overview, name="match"),
    path("traener/", views.analyse_match, name="analyse"),
    path("status/", views.status, name="status"),
    path("<int:number>/", include(round_patterns)),
]
urlpatterns = [path("kamp/<uuid:match_id>/gennemgang/", include(match_patterns))]
