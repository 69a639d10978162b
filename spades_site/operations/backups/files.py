"""The dated files in a folder of backups."""

import re
import shutil
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import NamedTemporaryFile
from types import ModuleType

from django.conf import settings
from django.db import connection
from django.utils import timezone

from spades_site.operations.backups import BackupError, postgresql, sqlite

KEPT_FOR = timedelta(days=14)
DRAFTS_KEPT_FOR = timedelta(days=1)
STAMP = "????????T??????Z"


def engine() -> ModuleType:
    return sqlite if connection.vendor == "sqlite" else postgresql


def own_folder() -> Path:
    return settings.DATA_DIR / "backups"


def make(folder: Path, occasion: str = "") -> Path:
    """Writes a backup in the folder and gives its path. It has that name only once it is whole."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    suffix = engine().SUFFIX
    for last in _oldest_first(folder, suffix)[-1:]:
        if shutil.disk_usage(folder).free < 2 * last.stat().st_size:
            raise BackupError(f"Another backup would fill the disk that holds {folder}.")
    name = f"spades-{timezone.now():%Y%m%dT%H%M%SZ}{occasion and f'-{occasion}'}"
    with NamedTemporaryFile(prefix=f"{name}.", suffix=".partial", dir=folder, delete=False) as file:
        draft = Path(file.name)
    try:
        engine().dump(draft)
        return draft.rename(folder / f"{name}{suffix}")
    finally:
        draft.unlink(missing_ok=True)


def prune(folder: Path, *, keep_the_last: bool = True) -> None:
    """Deletes expired backups, and the other copies of players' data that a mishap leaves."""
    for suffix in (sqlite.SUFFIX, postgresql.SUFFIX):
        backups = _oldest_first(folder, suffix)
        _delete_older(KEPT_FOR, *(backups[:-1] if keep_the_last else backups))
    _delete_older(DRAFTS_KEPT_FOR, *folder.glob(f"spades-{STAMP}*.partial*"))
    if connection.vendor == "sqlite":
        beside, name = sqlite.database().parent, sqlite.database().name
        _delete_older(KEPT_FOR, *beside.glob(f"{name}.damaged-*"))
        _delete_older(DRAFTS_KEPT_FOR, *beside.glob(f"{name}.partial*"))


def _oldest_first(folder: Path, suffix: str) -> list[Path]:
    return sorted(folder.glob(f"spades-{STAMP}*{suffix}"))


def _delete_older(age: timedelta, *files: Path) -> None:
    for file in files:
        with suppress(FileNotFoundError):  # another process came first
            if _made_at(file) < (timezone.now() - age).timestamp():
                file.unlink()


def _made_at(file: Path) -> float:
    """When a file was made: by the time in its name, if any, which a copy from elsewhere keeps."""
    stamp = re.search(r"\d{8}T\d{6}", file.name)
    return datetime.fromisoformat(f"{stamp[0]}Z").timestamp() if stamp else file.stat().st_mtime
