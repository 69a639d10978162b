"""The partnership's conventions rule some moves out. Only the match overrules them."""

from game.ai.facts import SPADES, TurnFacts, lowest, sure_spades
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.cards import Card, Hand
from game.rules.moves import NIL
from game.rules.seats import partner_of


def conventional_bids(view: View) -> range:
    """The bids that the conventions allow.

    No contract above thirteen, no bid below the sure spades, no nil beside the partner's.
    """
    partners = view.board.bids[partner_of(view.seat)]
    most = TRICKS - (partners or 0)
    least = max(sure_spades(view.hand), partners == NIL, view.board.legal_bids(view.seat)[0])
    return range(min(least, most), most + 1)


def defensible_cards(facts: TurnFacts) -> Hand:
    """The legal cards without those that only the match can call for. Never empty."""
    if facts.trick is None:
        return _leads(facts)
    if not facts.winners or not facts.losers:
        return facts.legal
    if facts.own_nil:
        return facts.losers
    if facts.ahead == facts.partner:
        if facts.last and facts.void and facts.bids[facts.partner] and facts.need > 0:
            return facts.losers
        return facts.winners if facts.partner_nil and facts.last else facts.legal
    counts = facts.lacks_tricks and facts.bids[facts.seat]
    if facts.ahead in facts.opponent_nils:
        return facts.losers if facts.last and facts.need <= 0 else facts.legal
    needed = counts and facts.last and facts.need == facts.tricks_left
    return facts.winners if needed or _last_chance_to_set(facts) else facts.legal


def conventional_cards(facts: TurnFacts) -> Hand:
    """The defensible cards without those that would surprise a partner. Never empty."""
    cards = defensible_cards(facts)
    return tuple(card for card in _customary(facts) if card in cards) or cards


def _customary(facts: TurnFacts) -> Hand:
    if facts.trick is None or facts.own_nil:
        return facts.legal
    if facts.ahead in facts.opponent_nils:
        return facts.losers if facts.last else facts.legal
    if _only_covering_is_left(facts):
        return tuple(card for card in facts.legal if not _covers_later(facts, card))
    if facts.ahead == facts.partner:
        return _under_partner(facts)
    if facts.nil_covered and facts.partner in facts.later and facts.need < facts.tricks_left - 1:
        return tuple(card for card in facts.legal if facts.void or not _covers_later(facts, card))
    if facts.last and facts.winners and facts.bids[facts.seat] and facts.lacks_tricks:
        if facts.partner_nil:
            return (lowest(facts.winners),)
        if facts.void:
            return (*facts.losers, lowest(facts.winners))
    return facts.legal


def _last_chance_to_set(facts: TurnFacts) -> bool:
    """Whether the opponents are winning this trick, and need it and all the rest.

    It holds only in the last seat, with no nil bid and no sure spade in the hand.
    """
    needed = facts.last and facts.ahead in facts.opponents and facts.their_need == facts.tricks_left
    return needed and all(facts.bids) and not sure_spades(facts.hand, facts.view.board.played)


def _only_covering_is_left(facts: TurnFacts) -> bool:
    """Whether the partner's nil is safe in this trick, our bid is made, and no set is near."""
    return facts.nil_covered and facts.need <= 0 and not facts.near_a_set


def _covers_later(facts: TurnFacts, card: Card) -> bool:
    """Whether the card is high, or a trump, and there is a cheaper one to play instead."""
    cheapest = min(
        facts.legal, key=lambda other: (other.suit is SPADES, -facts.above(other), other)
    )
    trump = facts.void and card.suit is SPADES
    return card != cheapest and (trump or facts.above(card) <= 2)


def _leads(facts: TurnFacts) -> Hand:
    draws_only_partner = all(SPADES in facts.voids[seat] for seat in facts.opponents)
    if draws_only_partner and facts.lacks_tricks and facts.unseen[SPADES] and not facts.live_nils:
        return tuple(card for card in facts.legal if card.suit is not SPADES) or facts.legal
    return facts.legal


def _under_partner(facts: TurnFacts) -> Hand:
    """The cards that may be played when the partner is winning the trick."""
    assert facts.trick is not None
    best = facts.trick.best
    # While the pair lacks tricks, the partner's card is only beaten to make the trick safer.
    if not (facts.losers and facts.bids[facts.partner] and facts.need > 0):
        return facts.legal
    if facts.last or not facts.above(best):
        return facts.losers
    safer = (
        c for c in facts.winners if c.suit is not best.suit or facts.above(c) < facts.above(best)
    )
    return (*facts.losers, *safer)
