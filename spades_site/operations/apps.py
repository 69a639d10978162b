from django.apps import AppConfig
from django.core import checks

from spades_site.operations.checks import check_data_dir


class OperationsConfig(AppConfig):
    name = "spades_site.operations"
    verbose_name = "Drift"

    def ready(self) -> None:
        checks.register(check_data_dir)
