"""Every address of the site."""

from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("", include("spades_site.operations.urls")),
    path("admin/", admin.site.urls),
    path("", include("game.review.urls")),
    path("", include("stats.urls")),  # before game.urls, which takes any text as a day
    path("", include("spades_site.content.urls")),
    path("", include("game.urls")),
    path("", include("spades_site.privacy.urls")),
]
