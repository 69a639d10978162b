from concurrent.futures import ThreadPoolExecutor

import pytest

from spades_site import environment
from spades_site.environment import CannotStart


@pytest.mark.parametrize("host", ["spades.dk", ".spades.dk", "*", "8.8.8.8"])
def test_public_hosts(host):
    assert environment.is_public(host)


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "192.168.1.5", "mac.local"])
def test_local_hosts(host):
    assert not environment.is_public(host)


def test_the_key_is_made_once_and_is_private(tmp_path, monkeypatch):
    monkeypatch.delenv("SPADES_SECRET_KEY", raising=False)
    folder = tmp_path / "data"
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(lambda _: environment.secret_key(folder, production=False), range(8)))
    assert keys == {(folder / "secret-key").read_text().strip()}
    assert [path.stat().st_mode & 0o777 for path in folder.iterdir()] == [0o600]


def test_an_empty_key_file_is_not_passed_over(tmp_path, monkeypatch):
    """A key that changed at each start would silently lose every player."""
    monkeypatch.delenv("SPADES_SECRET_KEY", raising=False)
    (tmp_path / "secret-key").touch()
    with pytest.raises(CannotStart, match="secret-key"):
        environment.secret_key(tmp_path, production=False)


@pytest.mark.parametrize(
    "url", ["spades", "mysql://db/spades", "postgres://db", "postgres://db:port/x", "postgres://["]
)
def test_bad_database_urls(tmp_path, monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(CannotStart, match="DATABASE_URL"):
        environment.database(tmp_path)


def test_a_database_url_keeps_its_own_options(tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://db/spades?sslmode=require&connect_timeout=9")
    options = environment.database(tmp_path)["OPTIONS"]
    assert (options["sslmode"], options["connect_timeout"]) == ("require", 9)


@pytest.mark.parametrize("url", ["queue:6379", "amqp://queue", "redis://", "redis://queue:port"])
def test_bad_redis_urls(monkeypatch, url):
    monkeypatch.setenv("REDIS_URL", url)
    with pytest.raises(CannotStart, match="REDIS_URL"):
        environment.redis_url()


@pytest.mark.parametrize("value", ["0", "65536", "-1", "otte", "8000.0", "²", "9" * 5000])
def test_bad_numbers(monkeypatch, value):
    monkeypatch.setenv("PORT", value)
    with pytest.raises(CannotStart, match="PORT must be a whole number from 1 to 65535"):
        environment.number("PORT", 8000, 1, 65535)
