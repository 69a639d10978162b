from django.urls import path
from django.views.generic import TemplateView

page = TemplateView.as_view(template_name="base.html")

app_name = "privacy"
urlpatterns = [
    path("fair-kortgivning/", page, name="fair"),
    path("privatliv/", page, name="privacy"),
    path("mine-data/", page, name="data"),
]
