import io
import json
import os
import subprocess
import sys
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from django.core.management import call_command
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from game import days
from game.ai.view import Level
from game.common.json_values import Fault
from game.fairness import checks
from game.fairness.reading import MOST_BYTES
from game.rules.cards import DECK
from game.services import matches, play
from tests.fairness.records import SEED, sample_record
from tests.privacy.helpers import begun, browser_of
from tests.support.matches import own, play_match, play_round

ROOT = Path(__file__).parents[2]
RECORD = sample_record()
SHORT = {**RECORD, "status": "given_up", "rounds": RECORD["rounds"][:2]}
SECRET = {**SHORT, "seed": None}


@pytest.fixture
def verify(tmp_path):
    """Runs the command on a record or on bytes, and gives its exit status and all that it said."""

    def run(content, *options):
        path, said = tmp_path / "kamp.json", io.StringIO()
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        try:
            call_command("verify", path, *options, stdout=said, stderr=said)
        except SystemExit as stop:
            return stop.code, said.getvalue()
        return 0, said.getvalue()

    return run


def changed(record, path, value):
    record = deepcopy(record)
    reduce(getitem, path[:-1], record)[path[-1]] = value
    return record


def places(value, path=()):
    """The path of every value within a record."""
    inner = value.items() if isinstance(value, dict) else ()
    for key, each in enumerate(value) if isinstance(value, list) else inner:
        yield (*path, key)
        yield from places(each, (*path, key))


def downloaded(match):
    return browser_of(match.host.player_id).get(reverse("game:record", args=[match.pk])).content


def test_a_downloaded_match_passes(db, verify):
    status, said = verify(downloaded(play_match(begun()).match))
    assert (status, said.splitlines()[-1]) == (0, "OK.")


def test_a_match_that_was_given_up_passes(db, verify):
    round = play_round(begun())
    round = play.next_round(own(round), round.match.version).round
    matches.start_again(own(round), Level.MEDIUM, 300, round.match.version)
    status, said = verify(downloaded(round.match))
    assert status == 0
    assert "hands of 1 round." in said


def test_todays_daily_match_passes_and_names_what_is_unchecked(db, verify):
    match = play_match(begun(day=days.today())).match
    status, said = verify(downloaded(match))
    assert status == 0
    assert "Not checked: the fingerprint, the first dealer and who was dealt what" in said
    assert verify(downloaded(match), "--seed", match.seed)[1].endswith("OK.\n")


def test_the_process_needs_no_database_and_prints_what_the_docs_show(tmp_path):
    def run(record):
        return subprocess.run(
            [sys.executable, ROOT / "manage.py", "verify", "-"],
            input=json.dumps(record),
            env={**os.environ, "SPADES_DATA_DIR": str(tmp_path), "DATABASE_URL": ""},
            capture_output=True,
            text=True,
        )

    good, bad = run(RECORD), run(changed(RECORD, ("rounds", 0, "hands", 0, 12), "SA"))
    assert (good.returncode, bad.returncode, bad.stdout) == (0, 1, "")
    docs = (ROOT / "docs" / "dealing.md").read_text(encoding="utf-8")
    assert f"record.json\n{good.stdout}$" in docs
    assert f"changed.json\n{bad.stderr}```" in docs
    assert not list(tmp_path.glob("*.sqlite3"))


@pytest.mark.parametrize("record", [SHORT, SECRET], ids=["revealed", "secret"])
def test_any_one_card_changed_fails_in_its_round(record):
    codes = [card.code for card in DECK]
    cards = [path for path in places(record) if reduce(getitem, path, record) in codes]
    assert len(cards) == 2 * 104
    for step, path in enumerate(cards):
        other = codes[(codes.index(reduce(getitem, path, record)) + 1 + step % 51) % 52]
        with pytest.raises(Fault, match=f"^round {path[1] + 1}: "):
            checks.verify(changed(record, path, other))


def test_only_the_seed_catches_two_cards_exchanged_throughout(verify):
    text = json.dumps(SHORT).replace('"C3"', '"?"').replace('"C4"', '"C3"').replace('"?"', '"C4"')
    forged = json.loads(text)
    forged["rounds"][1] = SHORT["rounds"][1]
    assert verify({**forged, "seed": None})[0] == 0
    assert verify(forged) == (1, "FAILED: round 1: seat 0 holds C3, where the seed deals C4.\n")


@pytest.mark.parametrize(
    ("record", "path", "value", "message"),
    [
        (SHORT, ["format"], 2, "only format 1"),
        (SHORT, ["level"], "expert", "Invalid enum value 'expert' - at `$.level`"),
        (SHORT, ["target"], 0, ">= 1 - at `$.target`"),
        (SHORT, ["seed"], "Blåbærgrød", "but the fingerprint is f457"),
        (SHORT, ["seed"], "\ud800", "not valid Unicode"),
        (SHORT, ["fingerprint"], "f457", "64 hexadecimal digits"),
        (SHORT, ["rounds", 0, "dealer"], 1, "round 1: the dealer is seat 1, but the seed gives"),
        (SECRET, ["rounds", 1, "dealer"], 2, "round 2: the dealer is seat 2, but the deal passes"),
        (SECRET, ["rounds", 0, "hands", 0, 0], "SA", "hold SA more than once, and lack C4"),
        (SHORT, ["rounds", 0, "hands", 1], ["SA"], "length >= 13 - at `$.hands[1]`"),
        (SHORT, ["rounds", 0, "bids", 1], 14, "seat 1 bids 14"),
        (SHORT, ["rounds", 0, "bids", 1], True, "Expected `int`, got `bool` - at `$.bids[1]`"),
        (SHORT, ["rounds", 0, "bids", 1], 4, '"scores" is [-60, 65], but the play gives [-60, 74]'),
        (SHORT, ["rounds", 0, "played", 0], "SA", "seat 3 plays SA, but may not lead spades"),
        (SHORT, ["rounds", 0, "played", 1], "D2", "trick 1: seat 0 plays D2, but must follow suit"),
        (SHORT, ["rounds", 0, "played", 1], "C6", "which is in seat 1's hand"),
        (SHORT, ["rounds", 0, "played", 4], "C8", "trick 2: seat 2 plays C8, which has already"),
        (SHORT, ["rounds", 0, "played", 4], "\x1b[2J", "- at `$.played[4]`"),
        (SHORT, ["rounds", 0, "tricks"], [2, 4, 1, 6], "the play gives [1, 5, 1, 6]"),
        (SHORT, ["rounds", 0, "bags", 1], 0, '"bags" is [0, 0], but the play gives [0, 5]'),
        (SHORT, ["status"], "won", '"status" is "won", but nobody has won at 0 to 126'),
        (SHORT, ["target"], 50, "round 2: pair 1 had already won the match in round 1"),
        (RECORD, ["status"], "lost", "but pair 0 has won"),
        (RECORD, ["status"], "given_up", "but pair 0 has won"),
        (RECORD, ["rounds"], RECORD["rounds"][:-1], "but nobody has won"),
        (RECORD, ["rounds"], RECORD["rounds"][1:], "round 1: the dealer"),
    ],
)
def test_it_names_the_fault(verify, record, path, value, message):
    status, said = verify(changed(record, path, value))
    assert status == 1
    assert message in said


def test_it_names_only_the_first_of_two_faults(verify):
    record = changed(changed(SHORT, ["rounds", 1], "?"), ["rounds", 0, "bags", 0], 1)
    assert verify(record) == (1, 'FAILED: round 1: "bags" is [1, 5], but the play gives [0, 5].\n')


def test_a_noted_fingerprint_or_seed_must_agree(verify):
    assert verify(SHORT, "--fingerprint", f" {SHORT['fingerprint'].upper()} ")[0] == 0
    assert verify(SHORT, "--fingerprint", "0" * 64)[0] == 1
    assert verify(SHORT, "--seed", SEED)[0] == 0
    assert verify(SHORT, "--seed", "rødgrød")[0] == verify(SECRET, "--seed", "rødgrød")[0] == 1


def test_a_record_with_only_the_promised_keys_passes(verify):
    assert verify({key: RECORD[key] for key in ("format", "level", "target", "rounds")})[0] == 0


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_it_reads_a_record_that_was_saved_again(verify, encoding, bom):
    text = json.dumps({**SHORT, "note": "æ"}, indent="\t", sort_keys=True, ensure_ascii=False)
    assert verify(f"{bom}\n{text}\n".replace("\n", "\r\n").encode(encoding)) == verify(SHORT)


def test_it_reads_a_seed_whose_accents_were_decomposed(verify):
    assert verify({**SHORT, "seed": "bla\u030abærgrød"}) == verify(SHORT)


def test_it_reads_floats_and_hands_in_another_order(verify):
    record = changed(SHORT, ["rounds", 0, "hands", 0], SHORT["rounds"][0]["hands"][0][::-1])
    text = json.dumps({**record, "target": 300.0}, ensure_ascii=False)
    assert verify(text.encode()) == verify(SHORT)


def test_a_file_saved_as_ansi_gives_the_same_result_or_names_its_encoding(verify):
    assert verify(json.dumps(SHORT).encode("cp1252")) == verify(SHORT)  # as the site writes it
    status, said = verify(json.dumps(SHORT, ensure_ascii=False).encode("cp1252"))
    assert status == 1
    assert "Save it as UTF-8" in said


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf\r\n", "empty"),
        (b'{"format": 1,\n "rounds": [', "line 2, column 13"),
        (b"<!doctype html>", "not JSON"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not JSON"),
        (b"\xff\xfe{\x00}", "cut short"),
        (b"[]", "Expected `object`"),
        (b"{}", "missing required field `format`"),
        (b'{"matches": []}', "Hent mine data"),
        (b'{"format": 1, "format": 1}', "stands twice"),
        (b'{"format": NaN}', "Expected `int`"),
        (b'{"format": 1e300}', "Expected `int`"),
        pytest.param(b"[" * 100_000, "too deep", id="deep"),
        pytest.param(b"9" * 5_000, "too long", id="long"),
        pytest.param(b" " * (MOST_BYTES + 1), "over 10 MB", id="large"),
    ],
)
def test_a_file_that_is_no_record_gets_a_message(verify, content, message):
    status, said = verify(content)
    assert status == 1
    assert message in said


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_an_unreadable_path_gets_a_message(tmp_path, capsys, name):
    with pytest.raises(SystemExit, match="1"):
        call_command("verify", tmp_path / name)
    assert "FAILED: cannot read" in capsys.readouterr().err


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=100)
@given(st.sampled_from([p for p in places(SHORT) if len(p) < 4 or p[-1] == 0]), any_json)
def test_no_value_anywhere_gives_a_traceback(verify, path, value):
    status, said = verify(changed(SHORT, path, value))
    assert said.startswith("FAILED: " if status else "Checked: ")
    assert said.isascii()
