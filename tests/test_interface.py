"""What has been released keeps working: the Python interface, routes, jobs and migrations."""

import re
from hashlib import sha256
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name
from uuid import uuid4

from django.core.management import get_commands
from django.urls import Resolver404, URLResolver, get_resolver, reverse
from django.urls.resolvers import RegexPattern

from spades_site import celery_app, urls

ROOT = Path(__file__).parents[1]
RELEASES = Path(__file__).with_name("releases")
# Each line is a module, a name in it and, for something that is called, its first parameters.
INTERFACE = [line.split() for line in (RELEASES / "interface.txt").read_text().splitlines()]
ROUTES = [line.split() for line in (RELEASES / "routes.txt").read_text().splitlines()]
EXAMPLES = {"match_id": uuid4(), "number": 2, "step": 5, "slug": "strategi", "code": "ACDE-FHJK"}
EXAMPLES |= {"text": "24/12/2026", "day": "24/12/2026", "key": "bud"}
EXAMPLES |= {"invitation": "Abc123", "circle_id": uuid4(), "member_id": 3}


def example(pattern, name):
    """Only a circle's days must be written without slashes."""
    return "2026-12-24" if name == "day" and "<circle_id>" in pattern else EXAMPLES[name]


def address(pattern):
    return re.sub(r"<(\w+)>", lambda found: str(example(pattern, found[1])), pattern)


def test_every_released_name_is_there_and_takes_the_same_arguments():
    for module, name, *parameters in INTERFACE:
        found = resolve_name(f"{module}:{name}")
        if parameters:
            taken = list(signature(found).parameters.values())
            assert [each.name for each in taken[: len(parameters)]] == parameters, name
            assert all(each.default is not each.empty for each in taken[len(parameters) :]), name


def test_the_docs_list_the_modules_and_their_example_runs(capsys):
    docs = (ROOT / "docs" / "interface.md").read_text("utf-8")
    listed = set(re.findall(r"^\| `([\w.]+)` \|", docs.split("## Jobs")[0], re.MULTILINE))
    assert listed == {module for module, *_ in INTERFACE}
    exec(re.search(r"(?s)```python\n(.*?)```", docs)[1])
    assert re.fullmatch(r"Bid \d+: .+\.\n", capsys.readouterr().out)


def test_the_jobs_keep_their_names_and_arguments():
    celery_app.loader.import_default_modules()
    for name, parameters in {
        "spades.take_hard_turn": ["match_id", "version"],
        "spades.find_hard_tip": ["match_id", "version"],
        "spades.analyse_round": ["round_id"],
        "spades.analyse_seat": ["analysis_id"],
        "spades.recount_day": ["day"],
    }.items():
        assert list(signature(celery_app.tasks[name].run).parameters) == parameters


def test_the_commands_and_benchmarks_are_there():
    commands = {"arena", "backup", "clean_up", "engine", "fit_weights", "restore", "verify"}
    commands |= {"give_up_keys", "mine_puzzles"}
    assert commands <= set(get_commands())
    for name in ("coach", "faults", "growth", "friends", "load", "parts", "stats_pages"):
        assert callable(resolve_name(f"benchmarks.{name}:main"))


def test_every_route_keeps_its_name_and_address():
    for name, pattern in ROUTES:
        values = {each: example(pattern, each) for each in re.findall(r"<(\w+)>", pattern)}
        assert name.endswith(":None") or reverse(name, kwargs=values) == address(pattern)
        assert get_resolver().resolve(address(pattern))


def test_one_include_alone_answers_an_address_so_their_order_is_free():
    def answers(include, path):
        try:
            return bool(URLResolver(RegexPattern("^/"), [include]).resolve(path))
        except Resolver404:
            return False

    for _, pattern in ROUTES:
        assert sum(answers(each, address(pattern)) for each in urls.urlpatterns) == 1, pattern


def test_no_released_migration_has_been_edited():
    for line in (RELEASES / "migrations.sha256").read_text().splitlines():
        digest, path = line.split()
        assert sha256((ROOT / path).read_bytes()).hexdigest() == digest, path
