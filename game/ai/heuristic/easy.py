"""Let: a rough count, simple play, and now and then a card at random."""

from collections import Counter
from random import Random

from game.ai.facts import SPADES, TurnFacts, highest, lowest
from game.ai.heuristic.conventions import conventional_bids
from game.ai.heuristic.hand_evaluation import hand_worth
from game.ai.view import View
from game.rules.cards import ACE, KING, Card
from game.rules.moves import NIL

RANDOM_SHARE = 0.1
OBVIOUS_NIL = 0.8


def choose_bid(view: View) -> int:
    """A trick for each ace and guarded king, and for each spade past the third."""
    allowed = conventional_bids(view)
    if NIL in allowed and hand_worth(view.hand, ()).nil_chance >= OBVIOUS_NIL:
        return NIL
    lengths = Counter(card.suit for card in view.hand)
    honours = sum(rank == ACE or (rank == KING and lengths[suit] > 1) for suit, rank in view.hand)
    return min(max(honours + max(0, lengths[SPADES] - 3), 1, allowed[0]), allowed[-1])


def random_card(now: TurnFacts) -> Card | None:
    """Now and then, but never where it could cost the pair a nil."""
    rng = Random(now.view.seed * 64 + len(now.view.board.played))
    safe = not (now.own_nil or _must_cover(now))
    return rng.choice(now.legal) if safe and rng.random() < RANDOM_SHARE else None


def choose_card(now: TurnFacts) -> Card:
    if now.own_nil:
        return highest(now.losers) if now.losers else lowest(now.legal)
    if _must_cover(now):
        return highest(now.winners)
    if card := random_card(now):
        return card
    if now.need <= 0:
        return highest(now.losers) if now.losers else lowest(now.legal)
    if now.trick is None:
        return lowest(tuple(card for card in now.legal if not now.above(card)) or now.legal)
    if now.ahead == now.partner or not now.winners:
        return lowest(now.legal)
    if now.last or now.void:
        return lowest(now.winners)
    best = highest(now.winners)
    return lowest(now.legal) if now.above(best) > now.below(best) else best


def _must_cover(now: TurnFacts) -> bool:
    exposed = now.ahead == now.partner or now.partner in now.later
    return now.partner_nil and bool(now.winners) and exposed
