from django.urls import path
from django.views.generic import TemplateView

app_name = "content"
urlpatterns = [
    path("regler/", TemplateView.as_view(template_name="base.html"), name="rules"),
]
