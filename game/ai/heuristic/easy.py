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
    """By the hand alone, whatever the others have bid and whatever the score."""
    allowed, worth = conventional_bids(view), hand_worth(view.hand, ())
    if NIL in allowed and worth.nil_chance >= OBVIOUS_NIL:
        return NIL
    return min(max(round(worth.tricks - CAUTION), 1, allowed[0]), allowed[-1])


def random_card(now: TurnFacts) -> Card | None:
    """Now and then, but never where it could cost the pair a nil."""
    rng = Random(now.view.seed * 64 + len(now.view.board.played))
    safe = not (now.own_nil or must_cover(now))
    return rng.choice(now.legal) if safe and rng.random() < RANDOM_SHARE else None


def choose_card(now: TurnFacts) -> Card:
    return random_card(now) or card_by_rule(now)


def card_by_rule(now: TurnFacts) -> Card:
    if now.own_nil:
        return highest(now.losers) if now.losers else lowest(now.legal)
    if must_cover(now):
        return highest(now.winners)
    if now.opponent_nils and now.trick is None:
        return lowest(now.legal)
    if now.need <= 0 or (now.ahead in now.opponent_nils and now.losers):
        return highest(now.losers) if now.losers else lowest(now.legal)
    if now.trick is None:
        return lowest(tuple(card for card in now.legal if not now.above(card)) or now.legal)
    if now.ahead == now.partner or not now.winners:
        return lowest(now.legal)
    if now.last or now.void:
        return lowest(now.winners)
    best = highest(now.winners)
    return lowest(now.legal) if now.above(best) > now.below(best) else best


def must_cover(now: TurnFacts) -> bool:
    exposed = now.ahead == now.partner or now.partner in now.later
    return now.partner_nil and bool(now.winners) and exposed
