"""A private Postgres and Redis from the installed programs: on loopback, behind a password."""

import os
import pwd
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import psycopg
import redis

from spades_site.command.processes import Process, free_port
from spades_site.environment import CannotStart

PACKAGES = {"initdb": "postgresql", "postgres": "postgresql", "redis-server": "redis-server"}


def find(program: str) -> str | None:
    # Debian keeps Postgres's programs off the PATH, in a folder for each version.
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), *map(str, debian)]))


def missing_programs() -> str:
    """A sentence that names what is not installed, or nothing."""
    missing = {program: package for program, package in PACKAGES.items() if not find(program)}
    packages = " ".join(sorted(set(missing.values())))
    return f"Missing: {', '.join(missing)}. On Debian: apt install {packages}" if missing else ""


class Postgres(Process):
    """A private Postgres. It keeps its data in `folder`/postgres, made the first time."""

    stop_signal = signal.SIGINT  # does not wait for the clients to leave

    def __init__(self, folder: Path, *options: str) -> None:
        self.home, self.port = _home(folder / "postgres"), free_port()
        command = [str(find("postgres")), "-D", str(self.home / "data"), "-p", str(self.port)]
        command += ["-h", "127.0.0.1", "-k", "", *options]
        super().__init__("Postgres", command, folder / "postgres.log", cwd=self.home, **_owner())
        if not (self.home / "data").exists():
            self._initialise()
        password = (self.home / "password").read_text()
        self.url = f"postgres://spades:{password}@127.0.0.1:{self.port}/postgres"

    def start(self) -> None:
        super().start()
        self.wait_until(self._answers)

    def _initialise(self) -> None:
        (self.home / "password").write_text(secrets.token_hex(16))
        (self.home / "password").chmod(0o644)  # the folder is private
        command = [str(find("initdb")), "-D", "data", "-U", "spades", "--pwfile=password"]
        command += ["--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"]
        made = subprocess.run(command, capture_output=True, text=True, **self.options)
        if made.returncode:
            raise CannotStart(f"initdb failed: {' '.join(made.stderr.split())}")

    def _answers(self) -> bool:
        try:
            psycopg.connect(self.url, connect_timeout=3).close()
        except psycopg.OperationalError:
            return False
        return True


def _owner() -> dict[str, Any]:
    """Who Postgres runs as, since it refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    try:
        user = pwd.getpwnam("postgres")
    except KeyError:
        user = pwd.getpwnam("nobody")
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


def _home(path: Path) -> Path:
    if (owner := _owner()) and not path.exists():
        # That user cannot enter root's folders, so the data lies elsewhere, behind a link.
        elsewhere = tempfile.mkdtemp(prefix="spades-postgres-", dir="/var/tmp")
        os.chown(elsewhere, owner["user"], owner["group"])
        path.unlink(missing_ok=True)
        path.symlink_to(elsewhere)
    path.mkdir(mode=0o700, exist_ok=True)
    return path.resolve()


class Redis(Process):
    """A private Redis. It stores nothing: a lost job is queued again."""

    def __init__(self, folder: Path) -> None:
        port, password = free_port(), secrets.token_hex(16)
        config = folder / "redis.conf"
        config.touch(mode=0o600)
        config.write_text(f'bind 127.0.0.1\nport {port}\nrequirepass {password}\nsave ""\n')
        command = [str(find("redis-server")), str(config)]
        super().__init__("Redis", command, folder / "redis.log", cwd=folder)
        self.url = f"redis://:{password}@127.0.0.1:{port}/0"

    def start(self) -> None:
        super().start()
        self.wait_until(self._answers)

    def _answers(self) -> bool:
        try:
            with redis.Redis.from_url(self.url, socket_timeout=1) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False
