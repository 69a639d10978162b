"""Chooses the reason for a bid from the hand, the other bids and the score."""

from dataclasses import replace

from game.ai.facts import SPADES, sure_spades
from game.ai.heuristic.medium_bidding import (
    choose_bid,
    loses_even_if_made,
    ordinary_bid,
    wins_if_made,
    worth_of,
)
from game.ai.reasons.claims import Kind, Reason, Source
from game.ai.reasons.counting import LIKELY, SOLID, prospects, shortest_suit
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.cards import ACE, JACK, Card, Hand
from game.rules.moves import BLIND_NIL, NIL
from game.rules.seats import PARTNER, partner_of

FEW_BAGS = 2  # that might carry a pair past the target
SMALL = 9  # a rank
FEW_SPADES = 2  # the best that can be said for a nil
ENOUGH_GUARDS = 2  # small cards, for a nil to hide a high one behind
CROWDED = 11  # tricks bid at the table, with this bid
MANY_BID = 8  # by the others alone


def for_bid(view: View, bid: int, *, by_the_hand_alone: bool = False) -> Reason:
    """The reason for a bid, from the hand, the other bids and the score.

    `by_the_hand_alone` is for Let, which looks at neither the score nor the opponents' bids.
    """
    usual = ordinary_bid(view, worth_of(view))
    others = sum(each or 0 for each in view.board.bids)
    partners = view.board.bids[partner_of(view.seat)]
    if not by_the_hand_alone and view.seat == view.board.dealer and bid != usual:
        all_can_hold, ours_can_hold = others + bid <= TRICKS, (partners or 0) + bid <= TRICKS
        if loses_even_if_made(view, usual) and not loses_even_if_made(view, bid) and ours_can_hold:
            return Reason(Kind.SAVING_BID, bid, usual, for_the_match=True)
        if bid and (bid < usual or not usual) and wins_if_made(view, bid) and all_can_hold:
            return Reason(Kind.WINNING_BID, bid, usual, for_the_match=True)
    found = prospects(view.hand)
    likely = [each for each in found if each.chance >= LIKELY]
    if bid == NIL:
        return replace(_for_nil(view), worth=view.rules.nil)
    least = view.board.legal_bids(view.seat)[0]
    if bid == least and (bid > len(likely) or worth_of(view).nil_log_odds >= 0):
        return Reason(Kind.LEAST_CONTRACT, bid, count=view.rules.least_contract)
    # With no solid trick to count on, a player asks why not a nil.
    weak = all(each.chance < SOLID for each in likely) and len(likely) <= bid == 1
    if (
        weak
        and least == NIL
        and sum(each.source is Source.HONOUR or each in likely for each in found) <= 2
    ):
        if partners == NIL:
            return Reason(Kind.LEAST_BESIDE_NIL, bid, seat=PARTNER)
        if danger := _danger(view.hand):
            return Reason(Kind.LEAST_BID, bid, card=danger)
    suit, length = shortest_suit(view.hand)
    count = Reason(Kind.COUNT, bid, counted=tuple(found[:bid]), short=(suit, length))
    if bid > len(likely):
        return replace(count, kind=Kind.HOPEFUL_COUNT)
    cautious = bid < sum(each.chance >= SOLID for each in found)
    crowded = others + bid >= CROWDED and others >= MANY_BID + (not cautious)
    if crowded and bid < len(likely) and (cautious or bid <= usual) and not by_the_hand_alone:
        return replace(count, kind=Kind.CROWDED_COUNT, count=others)
    return replace(count, kind=Kind.CAUTIOUS_COUNT) if cautious else count


def for_the_blind_choice(view: View, *, blind: bool) -> Reason:
    """The reason to bid blind, or to look first. Either way, its move is the blind nil."""
    us, them = view.standing.turned(view.seat).scores
    kind, worth = Kind.BLIND_BID if blind else Kind.LOOK_FIRST, view.rules.worth(BLIND_NIL)
    return Reason(kind, BLIND_NIL, for_the_match=blind, count=them - us, worth=worth)


def for_unsearched_bid(view: View, bid: int) -> Reason:
    """A bid's reason with no figures. One that the score has moved is put down to the match."""
    said, usual = for_bid(view, bid), ordinary_bid(view, worth_of(view))
    if said.for_the_match or bid == usual or bid != choose_bid(view):
        return said
    return for_the_score(view, bid, usual)


def for_the_score(view: View, bid: int, usual: int) -> Reason:
    """The reason for a bid that is better for the match than the usual one."""
    own, other = map(view.rules.worth, (bid, usual))
    kind = Kind.BOLD_FOR_MATCH if own > other else Kind.CAREFUL_FOR_MATCH
    partners = view.board.bids[partner_of(view.seat)]
    score = view.standing.turned(view.seat).scores[0] + (
        view.rules.worth(partners) if partners else 0
    )
    if partners != NIL and not view.rules.rounds and other + FEW_BAGS < view.target - score <= own:
        kind = Kind.REACHING_BID
    return Reason(kind, bid, usual, for_the_match=True)


def _for_nil(view: View) -> Reason:
    if sure_spades(view.hand):
        return Reason(Kind.JUDGEMENT, NIL)
    aces = [card for card in view.hand if card.rank == ACE]
    danger, spades = _danger(view.hand, aces), sum(card.suit is SPADES for card in view.hand)
    if not (danger and (aces or worth_of(view).nil_chance < LIKELY)):
        return Reason(Kind.NIL_BID, NIL, count=spades)
    ranks = sorted((card.rank for card in view.hand if card.suit is danger.suit), reverse=True)
    guards = sum(rank <= SMALL and rank < ACE - place for place, rank in enumerate(ranks))
    if guards >= ENOUGH_GUARDS and danger.suit is not SPADES:
        return Reason(Kind.GUARDED_NIL, NIL, card=danger, count=spades, guards=guards)
    if aces or danger.suit is SPADES or spades > FEW_SPADES:
        return Reason(Kind.BOLD_NIL, NIL, card=danger)
    return Reason(Kind.NIL_BID, NIL, count=spades)


def _danger(hand: Hand, among: list[Card] | None = None) -> Card | None:
    """The card that is hardest to get rid of in a nil: high, with few lower ones beside it."""

    def threat(card: Card) -> float:
        lower = sum(other.suit is card.suit and other < card for other in hand)
        return card.rank + 3 - lower / 2 if card.suit is SPADES else card.rank - 2.5 * lower

    long_spades = [card for card in hand if card.suit is SPADES][3:]
    high = [card for card in hand if card.rank >= JACK]
    return max(among or high + long_spades, key=threat, default=None)
