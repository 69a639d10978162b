"""The statistics' background jobs, as Celery tasks."""

from celery import shared_task

from game.services.background import task_name
from stats.counts import recount_day
from stats.strength.services import measure_next_round

for job in (recount_day, measure_next_round):
    shared_task(name=task_name(job))(job)
