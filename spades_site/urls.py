"""Every address of the site."""

from django.contrib import admin
from django.urls import include, path

from spades_site.operations import error_pages
from spades_site.today import today

urlpatterns = [
    path("", include("game.urls")),  # first only for speed: most requests are the table's
    path("i-dag/", today, name="today"),
    path("", include("stats.urls")),
    path("", include("game.review.urls")),
    path("", include("game.learn.urls")),
    path("", include("game.friends.urls")),
    path("", include("spades_site.content.urls")),
    path("", include("spades_site.privacy.urls")),
    path("", include("spades_site.operations.urls")),
    path("admin/", admin.site.urls),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
