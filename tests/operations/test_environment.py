import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from spades_site import environment
from spades_site.environment import CannotStart


@pytest.mark.parametrize("host", ["spades.dk", ".spades.dk", "*", "8.8.8.8", "lan.dk", "a.plan"])
def test_public_hosts(host):
    assert environment.is_public(host)


@pytest.mark.parametrize(
    "host",
    [
        "localhost",
        "127.0.0.1",
        "[::1]",
        "192.168.1.5",
        "mac.local",
        "pc.lan",
        "a.b.internal",
        "pi.home.arpa",
        "home.arpa",
        ".lan",
    ],
)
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


@pytest.mark.parametrize(
    ("typed", "host", "production"),
    [
        ("https://Spades.dk/", "spades.dk", True),
        ("spades.dk:8443", "spades.dk", True),
        (".spades.dk.", ".spades.dk", True),
        ("*.spades.dk", ".spades.dk", True),
        ("klør.dk", "xn--klr-1na.dk", True),
        ("http://192.168.1.5:8000/", "192.168.1.5", False),
        ("pc.lan:8000", "pc.lan", False),
        ("https://pc.lan", "pc.lan", True),
        ("[fd00::1]:8000", "[fd00::1]", False),
        ("fd00::1", "[fd00::1]", False),
        ("*", "*", True),
    ],
)
def test_a_host_may_be_written_as_an_address(monkeypatch, typed, host, production):
    monkeypatch.setenv("SPADES_ALLOWED_HOSTS", typed)
    assert (environment.named_hosts(), environment.is_production()) == ([host], production)


@pytest.mark.parametrize("typed", ["spades.dk/spil", "spades.*", "ftp://a.dk", "a.dk:x", "'a.dk'"])
def test_what_is_no_host_is_named(monkeypatch, typed):
    monkeypatch.setenv("SPADES_ALLOWED_HOSTS", f"b.dk,{typed}")
    with pytest.raises(CannotStart, match=re.escape(repr(typed))):
        environment.named_hosts()


def test_a_misspelt_certificate_rule_does_not_turn_the_check_off(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "rediss://queue/0?ssl_cert_reqs=requierd")
    with pytest.raises(CannotStart, match="ssl_cert_reqs"):
        environment.redis_url()
