"""Let: a rough count, simple play, and now and then a card at random."""

from random import Random

from game.ai.facts import TurnFacts, highest, lowest
from game.ai.heuristic.conventions import conventional_bids
from game.ai.heuristic.hand_evaluation import hand_worth
from game.ai.view import View
from game.rules.cards import Card
from game.rules.moves import NIL

RANDOM_SHARE = 0.05
CAUTION = 0.15  # tricks
OBVIOUS_NIL = 0.8


def choose_bid(view: View) -> int:
    """Let's bid: by the hand alone, whatever the others have bid and whatever the score."""
    allowed, worth = conventional_bids(view), hand_worth(view.hand, ())
    if NIL in allowed and worth.nil_chance >= OBVIOUS_NIL:
        return NIL
    return min(max(round(worth.tricks - CAUTION), 1, allowed[0]), allowed[-1])


def random_card(facts: TurnFacts) -> Card | None:
    """A random legal card now and then, or else None. Never where it could cost the pair a nil."""
    rng = Random(facts.view.seed * 64 + len(facts.view.board.played))
    safe = not (facts.own_nil or must_cover(facts))
    return rng.choice(facts.legal) if safe and rng.random() < RANDOM_SHARE else None


def choose_card(facts: TurnFacts) -> Card:
    return random_card(facts) or card_by_rule(facts)


def card_by_rule(facts: TurnFacts) -> Card:
    if facts.own_nil:
        return highest(facts.losers) if facts.losers else lowest(facts.legal)
    if must_cover(facts):
        return highest(facts.winners)
    if facts.opponent_nils and facts.trick is None:
        return lowest(facts.legal)
    if has_enough(facts) or (facts.ahead in facts.opponent_nils and facts.losers):
        return highest(facts.losers) if facts.losers else lowest(facts.legal)
    if facts.trick is None:
        return lowest(tuple(card for card in facts.legal if not facts.above(card)) or facts.legal)
    if facts.ahead == facts.partner or not facts.winners:
        return lowest(facts.legal)
    if facts.last or facts.void:
        return lowest(facts.winners)
    best = highest(facts.winners)
    return lowest(facts.legal) if facts.above(best) > facts.below(best) else best


def has_enough(facts: TurnFacts) -> bool:
    return facts.need <= 0 and not facts.view.rules.bags_pay


def must_cover(facts: TurnFacts) -> bool:
    exposed = facts.ahead == facts.partner or facts.partner in facts.later
    return facts.partner_nil and bool(facts.winners) and exposed
