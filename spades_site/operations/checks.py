"""System checks of the surroundings."""

import tempfile
from typing import Any

from django.conf import settings
from django.core.checks import Error


def check_data_dir(**_: Any) -> list[Error]:
    folder = settings.DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        return [
            Error(
                f"The data folder {folder} cannot be written ({error.strerror}).",
                hint="Set SPADES_DATA_DIR to a folder that can.",
                id="spades.E001",
            )
        ]
    return []
