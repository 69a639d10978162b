from django.contrib.sitemaps.views import sitemap
from django.urls import path

from spades_site.content import discovery, views

app_name = "content"
urlpatterns = [
    path("regler/", views.rules, name="rules"),
    path("spoergsmaal/", views.questions, name="questions"),
    path("andre-spil/", views.games, name="games"),
    path("hjaelp/<slug:slug>/", views.section, name="section"),
    path("sitemap.xml", sitemap, {"sitemaps": discovery.SITEMAPS}, name="sitemap"),
    path("robots.txt", discovery.robots),
    path("site.webmanifest", discovery.manifest, name="manifest"),
    path("favicon.ico", discovery.icon, {"name": "favicon.ico"}),
    path("apple-touch-icon.png", discovery.icon, {"name": "apple-touch-icon.png"}),
]
