"""The least that a view with a database can do, behind the same server and middleware."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from game.models import Player
from spades_site import urls


def one_query(request: HttpRequest) -> HttpResponse:
    return HttpResponse(str(Player.objects.first()))


urlpatterns = [path("one-query/", one_query), *urls.urlpatterns]
