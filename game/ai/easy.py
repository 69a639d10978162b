"""Let: a rough count, simple play, and now and then a card at random."""

from random import Random

from game.ai.counting import hand_worth
from game.ai.manners import sensible_bids
from game.ai.situation import SPADES, Situation, highest, lowest
from game.ai.view import View
from game.rules.cards import KING, Card
from game.rules.moves import NIL

RANDOM_SHARE = 0.15
OBVIOUS_NIL = 0.8


def choose_bid(view: View) -> int:
    """A trick for each ace and king, and for each spade past the third."""
    allowed = sensible_bids(view)
    if NIL in allowed and hand_worth(view.hand, ()).nil_chance >= OBVIOUS_NIL:
        return NIL
    spades = sum(card.suit is SPADES for card in view.hand)
    count = sum(card.rank >= KING for card in view.hand) + max(0, spades - 3)
    return min(max(count, 2), allowed[-1])


def choose_card(now: Situation) -> Card:
    if now.own_nil:
        return highest(now.losers) if now.losers else lowest(now.legal)
    luck = Random(now.view.seed * 64 + len(now.view.board.played))
    if now.partner_nil and now.winners and (now.ahead == now.partner or now.partner in now.later):
        return highest(now.winners)
    if luck.random() < RANDOM_SHARE:
        return luck.choice(now.legal)
    if now.need <= 0:
        return highest(now.losers) if now.losers else lowest(now.legal)
    if now.trick is None:
        return lowest(tuple(card for card in now.legal if not now.above(card)) or now.legal)
    if now.ahead == now.partner or not now.winners:
        return lowest(now.legal)
    return lowest(now.winners) if now.last or now.void else highest(now.winners)
