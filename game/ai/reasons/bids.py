"""Chooses the reason for a bid from the hand, the other bids and the score."""

from dataclasses import replace

from game.ai.facts import SPADES, sure_spades
from game.ai.heuristic.medium_bidding import (
    loses_even_if_made,
    ordinary_bid,
    wins_if_made,
    worth_of,
)
from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.reasons.counting import LIKELY, SOLID, prospects, shortest_suit
from game.ai.view import View
from game.rules.cards import Card
from game.rules.moves import NIL
from game.rules.seats import partner_of

CROWDED = 11  # tricks bid at the table, with this bid


def for_bid(view: View, bid: int) -> Reason:
    usual = ordinary_bid(view, worth_of(view))
    if view.seat == view.board.dealer and bid != usual:
        if loses_even_if_made(view, usual) and not loses_even_if_made(view, bid):
            return Reason(Kind.SAVING_BID, bid, usual, Stake.MATCH)
        if bid and (bid < usual or not usual) and wins_if_made(view, bid):
            return Reason(Kind.WINNING_BID, bid, usual, Stake.MATCH)
    found = prospects(view.hand)
    likely = [each for each in found if each.chance >= LIKELY]
    if bid == NIL:
        spades = sum(card.suit is SPADES for card in view.hand)
        if worth_of(view).nil_chance < LIKELY or sure_spades(view.hand):
            return Reason(Kind.BOLD_NIL, bid, card=_danger(view))
        return Reason(Kind.NIL_BID, bid, count=spades)
    if bid == 1 and not likely:
        beside_nil = view.board.bids[partner_of(view.seat)] == NIL
        kind = Kind.LEAST_BESIDE_NIL if beside_nil else Kind.LEAST_BID
        return Reason(kind, bid, seat=2, card=_danger(view))
    suit, length = shortest_suit(view.hand)
    count = Reason(Kind.COUNT, bid, counted=tuple(found[:bid]), short=(suit, length))
    if bid > len(likely):
        return replace(count, kind=Kind.HOPEFUL_COUNT)
    if bid >= sum(each.chance >= SOLID for each in found):
        return count
    others = sum(each or 0 for each in view.board.bids)
    if others + bid >= CROWDED and others > bid:
        return replace(count, kind=Kind.CROWDED_COUNT, count=others)
    return replace(count, kind=Kind.CAUTIOUS_COUNT)


def _danger(view: View) -> Card:
    """The card that is hardest to get rid of in a nil: high, with few lower ones beside it."""

    def threat(card: Card) -> float:
        lower = sum(other.suit is card.suit and other < card for other in view.hand)
        return card.rank + 3 - lower / 2 if card.suit is SPADES else card.rank - 2.5 * lower

    return max(view.hand, key=threat)
