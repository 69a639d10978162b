"""The coach's background jobs, as Celery tasks."""

from celery import shared_task

from game.review.services import analyse_round, analyse_seat
from game.services.background import task_name

for job in (analyse_round, analyse_seat):
    shared_task(name=task_name(job))(job)
