"""The cards that a player would otherwise choose, and so the questions that a tip answers."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.facts import TurnFacts
from game.ai.heuristic import easy, medium
from game.ai.heuristic.conventions import conventional_cards
from game.rules.cards import Card

MOST_RIVALS = 5
HONOUR = 2  # cards over it, at most


class Rival(NamedTuple):
    card: Card
    is_the_question: bool  # if this one is as good, a tip says so, and looks no further


def rivals_of(facts: TurnFacts, card: Card) -> list[Rival]:
    """The card's rivals, the likeliest first, each as the lowest of its equals."""
    found: dict[Card, bool] = {}
    for rival, is_the_question in _candidates(facts, card):
        found.setdefault(facts.equals_of(rival)[0], is_the_question)
    found.pop(facts.equals_of(card)[0], None)
    return [Rival(*each) for each in found.items()][:MOST_RIVALS]


def second_rivals(facts: TurnFacts, card: Card, first: Card) -> Iterator[Card]:
    """What a player asks next, once told why not `first`: why so high, so low, or this suit."""
    runs = [run[0] for run in facts.runs_of_equals(facts.legal) if run[0].suit is card.suit]
    own = facts.equals_of(card)[0]
    alike = [each for each in runs if (each in facts.winners) == (card in facts.winners)]
    in_suit = first.suit is card.suit
    if first in facts.winners and runs[0] in facts.losers and card in facts.winners:
        yield runs[0]  # and why go over at all
    if alike[0] < own and not (in_suit and first < own):
        yield alike[0]
    if facts.trick is None and runs[-1] > own and not (in_suit and first > own):
        yield from (top for top in runs[-1:] if facts.partner_nil or not facts.above(top))
    if facts.trick is None and in_suit:
        yield from [each for each in medium.ranked_cards(facts) if each.suit is not card.suit][:1]


def _candidates(facts: TurnFacts, card: Card) -> Iterator[tuple[Card, bool]]:
    ranked = medium.ranked_cards(facts)
    mellems, lets, own = ranked[0], easy.card_by_rule(facts), facts.equals_of(card)
    if not {*own} & {*conventional_cards(facts)}:
        yield mellems, True
    if facts.own_nil and card in facts.losers:  # nobody asks whether to break it
        safe = [each for each in ranked if each in facts.losers]
        if len(safe) > 1:
            yield from ((each, False) for each in safe)
            return
    elif facts.trick:
        opposite = (
            c for c in (mellems, lets, *ranked) if _fights(facts, c) != _fights(facts, card)
        )
        if rival := next(opposite, None):
            yield rival, rival == mellems or facts.last or facts.void
    yield mellems, False
    yield lets, False
    holding = [each for each in facts.legal if each.suit is card.suit]
    for group in ([c for c in ranked if c.suit is not card.suit], holding[-1:], holding[:1]):
        yield from ((each, False) for each in group[:1])
    yield from ((each, False) for each in ranked)


def _fights(facts: TurnFacts, card: Card) -> bool:
    """Whether it goes for the trick, and does not merely lie over it so far."""
    takes_over = facts.last or facts.void or facts.ahead in facts.live_nils
    return card in facts.winners and (takes_over or facts.above(card) <= HONOUR)
