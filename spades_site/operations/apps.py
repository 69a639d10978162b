from django.apps import AppConfig
from django.core import checks
from django.db.models.signals import pre_migrate

from spades_site.operations.checks import check_data_dir


class OperationsConfig(AppConfig):
    name = "spades_site.operations"
    verbose_name = "Drift"

    def ready(self) -> None:
        from spades_site.operations.backups.upgrades import back_up_before_migrating

        checks.register(check_data_dir)
        pre_migrate.connect(back_up_before_migrating, sender=self)
