"""Reads the environment for the settings. A value that cannot work ends the start with one line."""

import csv
import ipaddress
import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

import dj_database_url

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
INSTALLED = (PACKAGE / "templates").is_dir()
ASSETS = PACKAGE if INSTALLED else PACKAGE.parent

LOCAL_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
LOCAL_DOMAINS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")
KEY_RECIPE = "python3 -c 'import secrets; print(secrets.token_urlsafe(50))'"


class CannotStart(SystemExit):
    """A reason not to start. Python prints it, with no traceback, and exits with status 1."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"spades: {reason}")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def number(name: str, default: int, least: int, most: int) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and len(value) < 10 and least <= int(value) <= most):
        raise CannotStart(f"{name} must be a whole number from {least} to {most}, not {value!r}.")
    return int(value)


def data_dir() -> Path:
    if chosen := text("SPADES_DATA_DIR"):
        return Path(chosen).expanduser().absolute()
    if INSTALLED:
        return Path(text("XDG_DATA_HOME", "~/.local/share")).expanduser() / "spades"
    return PACKAGE.parent / "data"


def named_hosts() -> list[str]:
    """The hosts in SPADES_ALLOWED_HOSTS, in ASCII and with no scheme, port or closing dot."""
    # That is how Django compares them.
    return [_host(entry) for entry in _host_entries()]


def is_production() -> bool:
    entries = _host_entries()
    return any(each.startswith("https://") or is_public(_host(each)) for each in entries)


def _host_entries() -> list[str]:
    return text("SPADES_ALLOWED_HOSTS").replace(",", " ").lower().split()


def _host(entry: str) -> str:
    with suppress(ValueError):
        return f"[{ipaddress.IPv6Address(entry)}]"
    name = r"(\*|\[[0-9a-f:.]+\]|[\w.-]+?)"
    found = re.fullmatch(rf"(?:https?://)?(?:\*(?=\.\w))?{name}\.?(?::\d+)?/?", entry)
    if found:
        with suppress(UnicodeError):
            return ".".join(label.encode("idna").decode() for label in found[1].split("."))
    raise CannotStart(
        f"SPADES_ALLOWED_HOSTS must hold host names, such as spades.dk, or .spades.dk for its "
        f"subdomains too. {entry.rpartition('@')[2]!r} is not one."
    )


def is_public(host: str) -> bool:
    """Whether a name or an address can be reached from beyond this machine and its network."""
    try:
        return ipaddress.ip_address(host.strip("[]")).is_global
    except ValueError:
        return host == "*" or ("." in host and not f".{host}".endswith(LOCAL_DOMAINS))


def secret_key(folder: Path, *, production: bool) -> str:
    key = text("SPADES_SECRET_KEY")
    if not production:
        return key or _generated_key(key_file(folder))
    if len(key) < 50 or len(set(key)) < 5 or key.startswith("django-insecure-"):
        raise CannotStart(
            "SPADES_ALLOWED_HOSTS names a public or https:// host, so SPADES_SECRET_KEY must be 50 "
            f"or more random characters: it signs the players' cookies. Make one with: {KEY_RECIPE}"
        )
    return key


def earlier_keys() -> list[str]:
    """The keys in SPADES_SECRET_KEY_FALLBACKS.

    They have commas between. One that has a comma in it stands in double quotes.
    """
    listed = text("SPADES_SECRET_KEY_FALLBACKS").splitlines()
    keys = (key.strip() for line in csv.reader(listed, skipinitialspace=True) for key in line)
    return [key for key in keys if key]


def key_file(folder: Path) -> Path:
    return folder / "secret-key"


def replace_generated_key(folder: Path, key: str) -> None:
    """Puts `key` in the key file. The old one is kept beside it: it may be another database's."""
    path = key_file(folder)
    path.rename(f"{path}.replaced-{secrets.token_hex(4)}")
    _generated_key(path, key)


def _generated_key(path: Path, fresh: str = "") -> str:
    """The key in the file, made at first use. In a folder that is unwritable, one for this run.

    The engine needs no folder; the commands that do are stopped by a system check.
    """
    fresh = fresh or secrets.token_urlsafe(50)
    with suppress(OSError):
        if not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
                print(fresh, file=draft, flush=True)
                os.fsync(draft.fileno())
                path.hardlink_to(draft.name)  # of two processes that start at once, one wins
    if not os.access(path, os.F_OK):
        return fresh
    with suppress(OSError, UnicodeError):
        if key := path.read_text().strip():
            return key
    raise CannotStart(f"No key can be read from {path}. Delete it: the database has a copy.")


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    config: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(folder / "spades.sqlite3"),
    }
    if url:
        try:
            config = dict(dj_database_url.parse(url))
        except ValueError:
            config = {}
    if config.get("ENGINE") == "django.db.backends.sqlite3":
        # Without IMMEDIATE, a reader that turns writer fails at once instead of waiting its turn.
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            # Some builds leave deleted rows in the file, and so in every later backup.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
        }
    elif config.get("ENGINE") == "django.db.backends.postgresql" and config["NAME"]:
        options = {"connect_timeout": 3}
    else:
        # The value is left out, since it may hold a password.
        raise CannotStart("DATABASE_URL must look like postgres://user:password@host:5432/name.")
    options.update(config.get("OPTIONS", {}))
    return {**config, "CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}


def redis_url() -> str:
    url = text("REDIS_URL")
    with suppress(ValueError):
        parts = urlsplit(url)
        if not url or (parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0):
            return _with_certificate_check(url) if parts.scheme == "rediss" else url
    raise CannotStart("REDIS_URL must look like redis://host:6379/0.")


def _with_certificate_check(url: str) -> str:
    """The address with `ssl_cert_reqs` spelt out, as "required" unless it says otherwise."""
    # Celery checks no certificate unless told to, and takes an unknown word for "none".
    address, _, query = url.partition("?")
    options = dict(parse_qsl(query))
    wanted = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if wanted not in ("required", "optional", "none"):
        raise CannotStart("ssl_cert_reqs in REDIS_URL must be required, optional or none.")
    return f"{address}?{urlencode({**options, 'ssl_cert_reqs': wanted})}"
