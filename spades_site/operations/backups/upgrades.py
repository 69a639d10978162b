"""The backup that lets an upgrade be rolled back."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from spades_site.environment import CannotStart
from spades_site.operations.backups import BackupError, files


def back_up_before_migrating(plan: Sequence[object] = (), **_: Any) -> None:
    if not plan or settings.EXTERNAL_BACKUP_DAYS:
        return
    if "game_match" not in connection.introspection.table_names():
        return  # a new site
    folder = files.own_folder()
    occasion = f"before-upgrade-{len(MigrationRecorder(connection).applied_migrations())}"
    try:
        backup = files.make(folder, occasion)
        # A migration that fails is tried at each restart, which must not fill the disk.
        for earlier in set(folder.glob(f"spades-*-{occasion}{backup.suffix}")) - {backup}:
            earlier.unlink()
    except (BackupError, OSError) as error:
        raise CannotStart(
            f"Nothing was migrated, as the database could not be backed up first ({error}). Mend "
            "that, or set SPADES_EXTERNAL_BACKUP_DAYS if you back it up yourself."
        ) from None
