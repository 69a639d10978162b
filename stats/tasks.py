"""The recount of a busy day, as a Celery task."""

from celery import shared_task

from game.services.background import task_name
from stats.counts import recount_day

shared_task(name=task_name(recount_day))(recount_day)
