"""The coach's background job, as a Celery task."""

from celery import shared_task

from game.review.services import analyse_round
from game.services.background import task_name

shared_task(name=task_name(analyse_round))(analyse_round)
