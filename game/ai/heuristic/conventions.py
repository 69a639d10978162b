"""The partnership's conventions rule some moves out. Only the match overrules them."""

from game.ai.facts import SPADES, TurnFacts, lowest, sure_spades
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.cards import Card, Hand
from game.rules.moves import NIL
from game.rules.seats import partner_of


def conventional_bids(view: View) -> range:
    """No contract above thirteen, no bid below the sure spades, no nil beside the partner's."""
    partners = view.board.bids[partner_of(view.seat)]
    most = TRICKS - (partners or 0)
    return range(min(max(sure_spades(view.hand), partners == NIL), most), most + 1)


def defensible_cards(now: TurnFacts) -> Hand:
    """The legal cards without those that only the match can call for. Never empty."""
    if now.trick is None:
        return _leads(now)
    if not now.winners or not now.losers:
        return now.legal
    if now.own_nil:
        return now.losers
    if now.ahead == now.partner:
        if now.last and now.void and now.bids[now.partner] and now.need > 0:
            return now.losers
        return now.winners if now.partner_nil and now.last else now.legal
    counts = now.lacks_tricks and now.bids[now.seat]
    if now.ahead in now.opponent_nils:
        return now.losers if now.last and now.need <= 0 else now.legal
    needed = counts and now.last and now.need == now.tricks_left
    return now.winners if needed or _last_chance_to_set(now) else now.legal


def conventional_cards(now: TurnFacts) -> Hand:
    """The defensible cards without those that would surprise a partner. Never empty."""
    cards = defensible_cards(now)
    return tuple(card for card in _customary(now) if card in cards) or cards


def _customary(now: TurnFacts) -> Hand:
    if now.trick is None or now.own_nil:
        return now.legal
    if now.ahead in now.opponent_nils:
        return now.losers if now.last else now.legal
    if _only_covering_is_left(now):
        return tuple(card for card in now.legal if not _covers_later(now, card))
    if now.ahead == now.partner:
        return _under_partner(now)
    if now.nil_covered and now.partner in now.later and now.need < now.tricks_left - 1:
        return tuple(card for card in now.legal if now.void or not _covers_later(now, card))
    if now.last and now.winners and now.bids[now.seat] and now.lacks_tricks:
        if now.partner_nil:
            return (lowest(now.winners),)
        if now.void:
            return (*now.losers, lowest(now.winners))
    return now.legal


def _last_chance_to_set(now: TurnFacts) -> bool:
    """The opponents need this trick and all the rest, and none of our spades is sure."""
    needed = now.last and now.ahead in now.opponents and now.their_need == now.tricks_left
    return needed and all(now.bids) and not sure_spades(now.hand, now.view.board.played)


def _only_covering_is_left(now: TurnFacts) -> bool:
    """The partner's nil is safe in this trick, our bid is made, and theirs is not in danger."""
    spare_tricks = now.tricks_left - now.their_need
    return now.nil_covered and now.need <= 0 and not (now.can_set and spare_tricks <= 1)


def _covers_later(now: TurnFacts, card: Card) -> bool:
    """Whether the card is high, or a trump, and there is a cheaper one to play instead."""
    cheapest = min(now.legal, key=lambda other: (other.suit is SPADES, -now.above(other), other))
    trump = now.void and card.suit is SPADES
    return card != cheapest and (trump or now.above(card) <= 2)


def _leads(now: TurnFacts) -> Hand:
    draws_only_partner = all(SPADES in now.voids[seat] for seat in now.opponents)
    if draws_only_partner and now.lacks_tricks and now.unseen[SPADES] and not now.live_nils:
        return tuple(card for card in now.legal if card.suit is not SPADES) or now.legal
    return now.legal


def _under_partner(now: TurnFacts) -> Hand:
    """While the pair lacks tricks, the partner's card is only beaten to make the trick safer."""
    assert now.trick is not None
    best = now.trick.best
    if not (now.losers and now.bids[now.partner] and now.need > 0):
        return now.legal
    if now.last or not now.above(best):
        return now.losers
    safer = (c for c in now.winners if c.suit is not best.suit or now.above(c) < now.above(best))
    return (*now.losers, *safer)
