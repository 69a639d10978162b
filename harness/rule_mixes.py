"""Seeded mixes of house rules, and standings that can arise under them."""

from random import Random

from game.rules.rule_set import CHOICES, RuleSet
from game.rules.scoring import Standing


def mixes(seed: str, count: int) -> list[RuleSet]:
    """Each rule's choice is drawn on its own."""
    rng = Random(f"mixes:{seed}")
    drawn = ({key: rng.choice(choices) for key, choices in CHOICES.items()} for _ in range(count))
    return [RuleSet.from_json(each) for each in drawn]


def fitted_to(rules: RuleSet, standing: Standing, number: int) -> Standing:
    """A standing of the standard rules as one of these. `number` picks which round it is."""
    (us, them), (bags, theirs), limit = standing.scores, standing.bags, rules.bag.limit or 1
    if rules.floor is not None and number % 3 == 0:
        us = rules.floor + 1 + us % 150
    played = min(number % (2 * rules.rounds), rules.rounds - 1) if rules.rounds else 0
    return Standing((us, them), (bags % limit, theirs % limit), played)
