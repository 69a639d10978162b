"""The Celery app. Its options are the CELERY_ settings."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")

app = Celery("spades")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
