"""The cards that a player would otherwise choose, and so the questions that a tip answers."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.facts import TurnFacts
from game.ai.heuristic import easy, medium
from game.ai.heuristic.conventions import conventional_cards
from game.rules.cards import Card

MOST_RIVALS = 4
HONOUR = 2  # cards over it, at most


class Rival(NamedTuple):
    card: Card
    is_the_question: bool  # if this one is as good, a tip says so, and looks no further


def rivals_of(now: TurnFacts, card: Card) -> list[Rival]:
    """The likeliest first, each as the lowest of its equals."""
    found: dict[Card, bool] = {}
    for rival, is_the_question in _candidates(now, card):
        found.setdefault(now.equals_of(rival)[0], is_the_question)
    found.pop(now.equals_of(card)[0], None)
    return [Rival(*each) for each in found.items()][:MOST_RIVALS]


def _candidates(now: TurnFacts, card: Card) -> Iterator[tuple[Card, bool]]:
    ranked = medium.ranked_cards(now)
    mellems, lets, own = ranked[0], easy.card_by_rule(now), now.equals_of(card)
    if not {*own} & {*conventional_cards(now)}:
        yield mellems, True
    if now.own_nil and card in now.losers:  # nobody asks whether to break it
        safe = [each for each in ranked if each in now.losers]
        if len(safe) > 1:
            yield from ((each, False) for each in safe)
            return
    elif now.trick:
        opposite = (c for c in (mellems, lets, *ranked) if _fights(now, c) != _fights(now, card))
        if rival := next(opposite, None):
            yield rival, rival == mellems or now.last or now.void
    yield mellems, False
    yield lets, False
    holding = [each for each in now.legal if each.suit is card.suit]
    for group in ([c for c in ranked if c.suit is not card.suit], holding[-1:], holding[:1]):
        yield from ((each, False) for each in group[:1])
    yield from ((each, False) for each in ranked)


def _fights(now: TurnFacts, card: Card) -> bool:
    """Whether it goes for the trick, and does not merely lie over it so far."""
    takes_over = now.last or now.void or now.ahead in now.live_nils
    return card in now.winners and (takes_over or now.above(card) <= HONOUR)
