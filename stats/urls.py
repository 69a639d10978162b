from django.urls import path

from stats import views

app_name = "stats"
urlpatterns = [
    path("statistik/", views.overview, name="overview"),
    path("statistik/kampe/", views.matches, name="matches"),
    path("statistik/kampe.csv", views.matches_as_csv, name="csv"),
    path("statistik/arkiv/", views.archive, name="archive"),
    path("statistik/spillestyrke/<uuid:match_id>/", views.match_strength, name="match-strength"),
    path("dagens-kamp/<path:day>/resultat/", views.day_result, name="day-result"),
]
