"""Mellem's opinion of each card: its traits, weighed by a small fitted network of whole numbers."""

import json
from collections.abc import Iterable
from functools import cache
from struct import Struct
from typing import TypedDict

from game.ai.facts import TurnFacts
from game.ai.heuristic import card_traits
from game.ai.weights import FOLDER
from game.rules.cards import Card

NETWORKS_FILE = FOLDER / "considerations.json"
SCALE = 32  # a weight of 1.0
_ZERO = 1 << 31  # is added to each packed unit, so that none borrows from its neighbour


class Network(TypedDict):
    """One aim's fitted weights. A card's hidden units are the sum of one row for each trait."""

    rows: dict[str, list[list[int]]]  # by trait and its count; a higher count takes the last
    output: list[int]


@cache
def networks() -> dict[str, Network]:
    """The fitted networks, by aim."""
    fitted: dict[str, Network] = json.loads(NETWORKS_FILE.read_text())
    return fitted


def load() -> None:
    for aim in networks():
        _packed_rows(aim)


def scores(facts: TurnFacts, cards: Iterable[Card]) -> dict[Card, float]:
    """A score for each card. Only the differences have a meaning: they are roughly points."""
    aim = card_traits.aim(facts)
    rows, output = _packed_rows(aim), networks()[aim]["output"]
    layout = Struct(f"<{len(output)}I")

    def total(traits: card_traits.Traits) -> int:
        # A trait that never varied under this aim has no rows.
        found = ((rows[name], count) for name, count in traits.items() if name in rows)
        return sum([row[count if count < len(row) else -1] for row, count in found])

    zeros = int.from_bytes(layout.pack(*[_ZERO] * len(output)), "little")
    shared = zeros + total(card_traits.of_turn(facts))

    def score(card: Card) -> float:
        packed = shared + total(card_traits.of_card(facts, card))
        units = zip(layout.unpack(packed.to_bytes(layout.size, "little")), output, strict=True)
        return sum([(unit - _ZERO) * weight for unit, weight in units if unit > _ZERO]) / SCALE**2

    return {card: score(card) for card in cards}


@cache
def _packed_rows(aim: str) -> dict[str, list[int]]:
    """Each row as one long number with 32 bits a unit, so that one addition adds them all."""
    return {
        name: [sum(weight << 32 * unit for unit, weight in enumerate(row)) for row in rows]
        for name, rows in networks()[aim]["rows"].items()
    }
