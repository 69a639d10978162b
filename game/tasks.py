"""The background jobs, as Celery tasks. Each reads its match by id, and is safe to repeat."""

from celery import shared_task

from game.services import tips, turns
from game.services.background import task_name

for job in (turns.take_hard_turn, tips.find_hard_tip):
    shared_task(name=task_name(job))(job)
