"""What has been released keeps working: the documented names, the jobs and the migrations."""

import re
from hashlib import sha256
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name

from django.core.management import get_commands

from spades_site import celery_app

ROOT = Path(__file__).parents[1]
RELEASES = Path(__file__).with_name("releases")
DOCS = (ROOT / "docs" / "interface.md").read_text("utf-8")


def test_every_documented_name_is_there_and_takes_its_arguments():
    rows = re.findall(r"(?m)^\| `([\w.]+)` \| (.*) \|$", DOCS.split("## Jobs")[0])
    assert len(rows) > 10
    for module, names in rows:
        for name, listed in re.findall(r"`([\w.]+)(?:\((.*?)\))?`", names):
            found, parameters = resolve_name(f"{module}:{name}"), re.findall(r"\w+", listed)
            if parameters:
                taken = [each for each in signature(found).parameters if each != "self"]
                assert taken[: len(parameters)] == parameters, name


def test_the_documented_example_runs(capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", DOCS)[1])
    assert re.fullmatch(r"Bid \d+: .+\.\n", capsys.readouterr().out)


def test_the_jobs_keep_their_names_and_arguments():
    celery_app.loader.import_default_modules()
    for name, parameters in {
        "spades.take_hard_turn": ["match_id", "version"],
        "spades.find_hard_tip": ["match_id", "version"],
        "spades.analyse_round": ["round_id"],
        "spades.recount_day": ["day"],
    }.items():
        assert list(signature(celery_app.tasks[name].run).parameters) == parameters


def test_the_commands_are_there():
    commands = {"arena", "backup", "clean_up", "engine", "fit_weights", "restore", "verify"}
    commands |= {"give_up_keys", "mine_puzzles"}
    assert commands <= set(get_commands())


def test_no_released_migration_has_been_edited():
    for line in (RELEASES / "migrations.sha256").read_text().splitlines():
        digest, path = line.split()
        assert sha256((ROOT / path).read_bytes()).hexdigest() == digest, path
