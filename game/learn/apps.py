from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.db.models.signals import post_migrate


class LearnConfig(AppConfig):
    name = "game.learn"
    verbose_name = "Lær"

    def ready(self) -> None:
        from game.learn.services import merging
        from game.services import players

        players.ON_MERGE.append(merging.merge)
        post_migrate.connect(install_bank, sender=self)


def install_bank(apps: Apps = installed, **_: Any) -> None:
    from game.learn.bank import puzzles
    from game.learn.services import planning

    try:
        apps.get_model("learn", "Puzzle")
    except LookupError:  # migrated only part of the way
        return
    planning.install(puzzles.read())
