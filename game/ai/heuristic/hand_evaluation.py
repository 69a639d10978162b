"""Judges a hand before bidding, by adding up fitted values for what each suit holds.

Every trait has two values: the tricks that it adds to a bid, and how it moves the log odds of nil.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul
from typing import NamedTuple

from game.ai.weights import FOLDER
from game.rules.cards import ACE, Hand, Suit
from game.rules.moves import BLIND_NIL, NIL
from game.rules.rule_set import STANDARD, RuleSet

COUNTING_FILE = FOLDER / "counting.json"
LENGTHS, HONOURS, LOW_CARDS = 8, 6, 3
SUIT_TRAITS = LENGTHS + HONOURS * LENGTHS + LOW_CARDS * 13
AVERAGE_BID = 3
# What a house rule adds to a hand's tricks and its log odds of nil. Svær's bids move much the same.
SHIFTS = {
    ("set", "zero"): (0.45, 0.0),
    ("bags", "free"): (-0.25, 0.7),
    ("bags", "minus"): (-0.15, 0.7),
    ("nil", 50): (0.0, -2.2),
}


class Worth(NamedTuple):
    tricks: float
    nil_log_odds: float  # that a strong player would bid nil

    @property
    def nil_chance(self) -> float:
        """Roughly how often a nil would hold."""
        return 1 / (1 + exp(-0.6 - 0.3 * self.nil_log_odds))


@cache
def _values() -> dict[str, list[list[float]]]:
    values: dict[str, list[list[float]]] = json.loads(COUNTING_FILE.read_text())
    return values


def suit_traits(holding: int) -> list[int]:
    """The length, each honour at that length, and the lowest cards. Bit 0 is the ace."""
    cards = [bit for bit in range(13) if holding >> bit & 1]
    length = min(len(cards), LENGTHS - 1)
    honours = [LENGTHS * (1 + card) + length for card in cards if card < HONOURS]
    lowest = enumerate(cards[::-1][:LOW_CARDS])
    return [length, *honours, *(LENGTHS * (1 + HONOURS) + 13 * n + card for n, card in lowest)]


def auction_traits(heard: Sequence[int]) -> list[int]:
    """A constant, then the nils and the tricks above average of the opponents and the partner."""
    opponents, partner = heard[::-1][::2], heard[::-1][1::2]
    return [1] + [
        trait
        for bids in (opponents, partner)
        for trait in (bids.count(NIL), sum(min(bid, 7) - AVERAGE_BID for bid in bids if bid))
    ]


def suit_worth(spades: bool, holding: int) -> Worth:
    tricks, nil = _values()["spades" if spades else "side suit"]
    traits = suit_traits(holding)
    return Worth(sum(tricks[trait] for trait in traits), sum(nil[trait] for trait in traits))


def auction_worth(heard: Sequence[int], rules: RuleSet = STANDARD) -> tuple[float, Worth]:
    """The share of its own count that a seat keeps after these bids, and what it adds to that.

    There are only thirteen tricks, so a late bidder goes by the others' bids as much as its hand.
    A blind nil tells nothing of a hand, and so counts as an average bid.
    """
    (share, *tricks), nil = _values()[f"after {len(heard)} bids"]
    traits, shift = (
        auction_traits([AVERAGE_BID if b == BLIND_NIL else b for b in heard]),
        _shift(rules),
    )
    added = sum(map(mul, tricks, traits)), sum(map(mul, nil, traits))
    return share, Worth(added[0] + shift.tricks, added[1] + shift.nil_log_odds)


@cache
def _shift(rules: RuleSet) -> Worth:
    shifts = [SHIFTS.get(choice, (0.0, 0.0)) for choice in rules.to_json().items()]
    return Worth(sum(tricks for tricks, _ in shifts), sum(nil for _, nil in shifts))


def hand_worth(hand: Hand, heard: Sequence[int], rules: RuleSet = STANDARD) -> Worth:
    holdings = [0, 0, 0, 0]
    for suit, rank in hand:
        holdings[suit] |= 1 << (ACE - rank)
    suits = [suit_worth(suit is Suit.SPADES, holdings[suit]) for suit in Suit]
    count, nil = map(sum, zip(*suits, strict=True))
    share, added = auction_worth(heard, rules)
    # However wildly the others bid, the hand still counts for something.
    tricks = min(max(share * count + added.tricks, count - 1.5, 0.0), count + 1)
    return Worth(tricks, nil + added.nil_log_odds)
