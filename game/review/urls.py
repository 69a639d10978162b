from django.urls import path

from game.review import views

app_name = "review"
urlpatterns = [
    path("kamp/<uuid:match_id>/gennemgang/", views.match, name="match"),
    path("kamp/<uuid:match_id>/gennemgang/<int:number>/", views.round, name="round"),
]
