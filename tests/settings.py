"""The site's settings, with a throwaway data folder. DATABASE_URL chooses Postgres."""

import os
import tempfile

os.environ.setdefault("SPADES_DATA_DIR", tempfile.mkdtemp(prefix="spades-tests-"))
os.environ.pop("REDIS_URL", None)
# Playwright's event loop shares the tests' thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from spades_site.settings import *  # noqa: F403
from spades_site.settings import DATA_DIR, DATABASES

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # Threads cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
