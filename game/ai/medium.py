"""How Mellem plays a card: rules of thumb narrow the choice, and a sum of points settles it."""

import json
from functools import cache
from operator import mul
from pathlib import Path

from game.ai import considerations
from game.ai.manners import sensible_cards
from game.ai.situation import Situation, lowest
from game.rules.cards import Card, Hand

VALUES_FILE = Path(__file__).with_name("weights") / "considerations.json"


@cache
def _values() -> dict[str, dict[str, list[float]]]:
    """By aim and setting, the points for each trait."""
    values: dict[str, dict[str, list[float]]] = json.loads(VALUES_FILE.read_text())
    return values


def choose_card(now: Situation) -> Card:
    cards = candidates(now)
    if len(cards) == 1:
        return cards[0]
    values = _values()[considerations.aim(now)]
    in_force = zip(considerations.SETTINGS, considerations.settings(now), strict=True)
    points = list(map(sum, zip(*(values[name] for name, holds in in_force if holds), strict=True)))
    return max(cards, key=lambda card: sum(map(mul, points, considerations.traits(now, card))))


def candidates(now: Situation) -> list[Card]:
    """The lowest card of each run of equals that the rules of thumb allow."""
    return [run[0] for run in now.runs_of_equals(_by_rule(now, sensible_cards(now)))]


def _by_rule(now: Situation, cards: Hand) -> Hand:
    """In the last seat the trick's fate is certain, so there is nothing to weigh about it."""
    winners = tuple(card for card in cards if card in now.winners)
    losers = tuple(card for card in cards if card in now.losers)
    if not (now.last and winners and losers) or now.ahead in now.live_nils:
        return cards
    needed = now.lacks_tricks and now.bids[now.seat]
    if now.ahead == now.partner:
        return losers if now.bids[now.partner] or not needed else cards
    if needed or now.their_need == now.tricks_left:
        return (lowest(winners),)
    return cards if now.can_set or now.live_nils else losers
