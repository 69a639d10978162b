"""A dealer written from docs/dealing.md alone. It shares no code with the site's."""

import hashlib
import re
from pathlib import Path

from hypothesis import example, given
from hypothesis import strategies as st

from game import record
from game.rules import dealing
from tests.support.matches import opening, play_match

DOCS = (Path(__file__).parents[2] / "docs" / "dealing.md").read_text(encoding="utf-8")
ORDER = [suit + rank for suit in "CDHS" for rank in "23456789TJQKA"]


def sha256(text):
    return hashlib.sha256(text.encode("utf-8")).hexdigest()


def draw(text, n):
    return int(sha256(text), 16) % n


def dealer(seed, r):
    return (draw(f"{seed}:dealer", 4) + r - 1) % 4


def hands(seed, r):
    deck = ORDER.copy()
    i = 51
    while i >= 1:
        j = draw(f"{seed}:{r}:{i}", i + 1)
        deck[i], deck[j] = deck[j], deck[i]
        i -= 1
    return [sorted(deck[13 * s : 13 * s + 13], key=ORDER.index) for s in range(4)]


def test_it_reproduces_a_played_match_from_the_revealed_seed(db):
    played = record.of_match(play_match(opening()).match)
    assert sha256(played["seed"]) == played["fingerprint"]
    assert len(played["rounds"]) >= 1
    for r, round in enumerate(played["rounds"], 1):
        assert round["dealer"] == dealer(played["seed"], r)
        assert round["hands"] == hands(played["seed"], r)


@given(st.text(min_size=1, max_size=64), st.integers(1, 300))
@example("Glædelig  jul: 🎄", 10)
def test_it_agrees_with_the_site_on_any_seed(seed, r):
    assert hands(seed, r) == [[card.code for card in hand] for hand in dealing.deal(seed, r)]
    assert dealer(seed, r) == dealing.dealer(seed, r)
    assert sha256(seed) == dealing.fingerprint(seed)


def test_the_worked_example_is_true():
    seed = "blåbærgrød"
    assert f"{sha256(seed)}  -" in DOCS
    assert seed.encode().hex(" ") in DOCS
    draws = re.findall(r"\| `(blåbærgrød:.+?)` \| `(\w{64})` \| (\d+) \| (\d+) \|", DOCS)
    assert len(draws) == 4
    for text, digest, n, result in draws:
        assert (sha256(text), draw(text, int(n))) == (digest, int(result))
    for r in (1, 2):
        seats = [f"seat {s}: {' '.join(hand)}" for s, hand in enumerate(hands(seed, r))]
        assert "\n".join([f"round {r}, dealer {dealer(seed, r)}", *seats]) in DOCS
