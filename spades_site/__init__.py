"""The Django project: settings, addresses, servers, and the pages around the game."""

# Loading the app here makes it the one that tasks are sent through.
from spades_site.celery import app as celery_app

__all__ = ["celery_app"]
