"""A whole copy of the database in one file: making one, keeping it a while, and restoring it."""


class BackupError(Exception):
    pass
