from django.urls import path

from spades_site.operations.health import healthz

urlpatterns = [path("healthz", healthz, name="healthz")]
