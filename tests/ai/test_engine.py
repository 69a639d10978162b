import io
import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.players import decide
from game.ai.protocol import LONGEST_LINE, answer, as_json, lines_of, parse_view
from game.ai.view import Level
from game.rules.cards import DECK
from tests.ai.positions import turns

VIEWS = [view for _, view in turns(4)]
GOOD = {
    "seat": 1,
    "dealer": 3,
    "hand": ["C2", "C3", "C4", "C5", "D2", "D3", "D4", "H9", "HT", "S2", "S3", "S4"],
    "bids": [3, 0, 4, 5],
    "played": ["HA", "H2", "H3", "H4", "CA"],
    "scores": [120, -30],
    "bags": [4, 0],
    "target": 500,
    "seed": 12345,
}
ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 14)
    | st.integers()
    | st.floats()
    | st.text(max_size=3)
    | st.sampled_from([card.code for card in DECK]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=5,
)


def reply_to(line, level=Level.MEDIUM):
    line = line if isinstance(line, bytes) else json.dumps(line).encode()
    return json.loads(answer(line, partial(decide, level, effort=0.01)))


def test_every_real_view_is_read_back_as_it_was():
    for _, view in turns(25):
        assert parse_view(json.dumps(as_json(view)).encode()) == view


def test_a_view_can_say_where_people_sit():
    view = parse_view(json.dumps(GOOD | {"people": [2, 0]}).encode())
    assert (view.people, as_json(view)["people"]) == ({0, 2}, [0, 2])
    assert parse_view(json.dumps(GOOD).encode()).people == set()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"people": [4]}, "people"),
        ({"seat": 2}, "seat 1's turn"),
        ({"seat": True}, "at `$.seat"),
        ({"seed": 1.5}, "at `$.seed"),
        ({"bags": [10, 0]}, "bags"),
        ({"scores": [500, 0]}, "match is over"),
        ({"bids": [3, 14, 4, 5]}, "at `$.bids[1]"),
        ({"bids": [3, None, None, None]}, "before the bidding"),
        ({"bids": [None, None, 4, None], "played": []}, "not made in turn"),
        ({"hand": GOOD["hand"][1:]}, "must hold 12"),
        ({"hand": [*GOOD["hand"][1:], "HA"]}, "twice"),
        ({"hand": [*GOOD["hand"][1:], "X1"]}, "at `$.hand[11]`"),
        ({"played": ["HA", "D9", "H3", "H4", "CA"]}, "seat 1 played D9"),
        (
            {
                "played": ["HA", "H2", "H3", "C9", "HK", "H5", "H6", "H7", "CA"],
                "hand": GOOD["hand"][1:],
            },
            "seat 3 played C9",
        ),
        ({"played": ["SA", "S5", "S6", "S7", "CA"]}, "seat 0 led SA"),
        ({"played": ["HA", "H2", "H3", "H4", "SA"]}, "cannot lie anywhere"),
    ],
)
def test_an_impossible_view_is_refused(change, complaint):
    assert "card" in reply_to(GOOD)
    assert complaint in reply_to(GOOD | change)["error"]


@pytest.mark.parametrize("line", [b"", b"[]", b"{}", b"\xff\x00", b"[" * 20_000, b"1" * 9_000])
def test_a_malformed_line_is_refused(line):
    assert set(reply_to(line)) == {"error"}


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(VIEWS), st.sampled_from(list(GOOD)), st.sampled_from(Level), st.data())
def test_a_damaged_view_gets_an_error_or_a_legal_move(view, key, level, data):
    line = as_json(view)
    if isinstance(line[key], list) and line[key] and data.draw(st.booleans()):
        alike = st.sampled_from([c.code for c in DECK]) if key in ("hand", "played") else ANYTHING
        line[key][data.draw(st.integers(0, len(line[key]) - 1))] = data.draw(alike)
    else:
        line[key] = data.draw(ANYTHING)
    reply = reply_to(line, level)
    assert "error" in reply or reply.get("card") in line["hand"] or reply["bid"] in range(14)


def test_an_endless_line_gets_one_error_and_the_next_is_read():
    stream = io.BytesIO(b" " * (3 * LONGEST_LINE) + b"\n" + json.dumps(GOOD).encode() + b"\r\n")
    assert [next(iter(reply_to(line))) for line in lines_of(stream)] == ["error", "card"]


def test_the_command_answers_line_by_line_without_a_database(tmp_path):
    nowhere = f"postgres://nobody@{str(tmp_path).replace('/', '%2F')}/none"
    with subprocess.Popen(
        [sys.executable, "manage.py", "engine", "--level", "medium"],
        cwd=Path(__file__).parents[2],
        env=os.environ
        | {"DATABASE_URL": nowhere, "SPADES_DATA_DIR": str(tmp_path)}
        | {"DJANGO_SETTINGS_MODULE": "spades_site.settings"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as engine:
        for line in (GOOD, "nonsense", as_json(VIEWS[0])):
            print(json.dumps(line), file=engine.stdin, flush=True)
            assert json.loads(engine.stdout.readline()) == reply_to(line)
        engine.stdin.close()
        assert engine.wait() == 0
