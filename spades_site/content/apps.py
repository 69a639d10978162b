from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.db.models.signals import post_migrate


class ContentConfig(AppConfig):
    name = "spades_site.content"
    verbose_name = "Tekster"

    def ready(self) -> None:
        post_migrate.connect(install_default_texts, sender=self)


def install_default_texts(apps: Apps = installed, **_: Any) -> None:
    from spades_site.content import defaults

    try:
        apps.get_model("content", "DefaultText")
    except LookupError:  # migrated only part of the way
        return
    defaults.install()
