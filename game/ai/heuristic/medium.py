"""How Mellem plays a card: rules of thumb narrow the choice, and a sum of points settles it."""

import json
from collections import defaultdict
from functools import cache

from game.ai.facts import TurnFacts, lowest
from game.ai.heuristic import card_traits
from game.ai.heuristic.conventions import conventional_cards
from game.ai.weights import FOLDER
from game.rules.cards import Card, Hand

TRAIT_POINTS_FILE = FOLDER / "considerations.json"

PointsBySetting = dict[str, dict[str, float]]  # and then by trait


@cache
def points_by_aim() -> dict[str, PointsBySetting]:
    fitted: dict[str, PointsBySetting] = json.loads(TRAIT_POINTS_FILE.read_text())
    return fitted


def choose_card(now: TurnFacts) -> Card:
    cards = candidates(now)
    if len(cards) == 1:
        return cards[0]
    by_setting = points_by_aim()[card_traits.aim(now)]
    in_force = [by_setting[name] for name, holds in card_traits.settings(now).items() if holds]
    points: defaultdict[str, float] = defaultdict(float)
    for setting in in_force:
        for trait, worth in setting.items():
            points[trait] += worth

    def total(card: Card) -> float:
        return sum(points[trait] * size for trait, size in card_traits.traits(now, card).items())

    return max(cards, key=total)


def candidates(now: TurnFacts) -> list[Card]:
    """The lowest card of each run of equals that the rules of thumb allow."""
    return [run[0] for run in now.runs_of_equals(_by_rule(now, conventional_cards(now)))]


def _by_rule(now: TurnFacts, cards: Hand) -> Hand:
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
