"""The site's settings, with a throwaway data folder. DATABASE_URL chooses Postgres."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

if "SPADES_DATA_DIR" not in os.environ:
    os.environ["SPADES_DATA_DIR"] = tempfile.mkdtemp(prefix="spades-tests-")
    atexit.register(shutil.rmtree, os.environ["SPADES_DATA_DIR"], ignore_errors=True)
# The compiled search is kept between runs, where `make run` keeps it.
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parent.parent / "data" / "numba"))
for name in ("REDIS_URL", "SPADES_ALLOWED_HOSTS"):
    os.environ.pop(name, None)
# Playwright's event loop shares the tests' thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from spades_site.settings import *  # noqa: E402, F403
from spades_site.settings import DATA_DIR, DATABASES  # noqa: E402

SECRET_KEY = "the same in each run, as a first match follows from it"
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # Threads cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
# The live server's threads come and go, and would leave their connections open.
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Tests play faster than anybody. Those of the limits set their own.
RATE_LIMITS = {}
