"""Mellem's opinion of each card: its traits, weighed by a small fitted network of whole numbers."""

import json
from collections.abc import Iterable
from functools import cache
from operator import mul
from typing import TypedDict

from game.ai.facts import TurnFacts
from game.ai.heuristic import card_traits
from game.ai.weights import FOLDER
from game.rules.cards import Card

NETWORKS_FILE = FOLDER / "considerations.json"
SCALE = 32  # a weight of 1.0


class Network(TypedDict):
    """A card's hidden units are the sum of one row for each trait."""

    rows: dict[str, list[list[int]]]  # by trait and its count; a higher count takes the last
    output: list[int]


@cache
def networks() -> dict[str, Network]:
    """By aim."""
    fitted: dict[str, Network] = json.loads(NETWORKS_FILE.read_text())
    return fitted


def scores(now: TurnFacts, cards: Iterable[Card]) -> dict[Card, float]:
    """Only the differences have a meaning: they are roughly points."""
    network = networks()[card_traits.aim(now)]
    shared = [*map(sum, zip(*_rows(network, card_traits.of_turn(now)), strict=True))]

    def score(card: Card) -> float:
        units = map(sum, zip(shared, *_rows(network, card_traits.of_card(now, card)), strict=True))
        active = [unit if unit > 0 else 0 for unit in units]
        return float(sum(map(mul, active, network["output"]))) / SCALE**2

    return {card: score(card) for card in cards}


def _rows(network: Network, traits: card_traits.Traits) -> list[list[int]]:
    """A trait that never varied under this aim has no rows."""
    return [
        rows[count if count < len(rows) else -1]
        for name, count in traits.items()
        if (rows := network["rows"].get(name))
    ]
