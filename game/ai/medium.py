"""How Mellem plays its cards: rules of thumb, with no randomness."""

from game.ai.manners import sensible_cards
from game.ai.situation import SPADES, Situation, highest, lowest
from game.rules.cards import Card, Hand

SPARE_TRICKS_TO_SET = 1  # with more unbid tricks than this, playing to set only collects bags


def choose_card(now: Situation) -> Card:
    allowed = sensible_cards(now)
    if len(allowed) == 1:
        return allowed[0]
    card = _preferred(now, allowed)
    return card if card in allowed else _spare_card(now, allowed)


def _preferred(now: Situation, cards: Hand) -> Card:
    if now.own_nil:
        return _shed(now, cards) if now.trick else _safest_lead(now, cards)
    if now.partner_nil:
        return _cover(now, cards) if now.trick else _covering_lead(now, cards)
    if now.opponent_nils and not _contract_first(now) and (card := _attack_nil(now, cards)):
        return card
    if _wants_tricks(now):
        return _take(now, cards) if now.trick else _winning_lead(now, cards)
    return _shed(now, cards) if now.trick else _safest_lead(now, cards)


def _wants_tricks(now: Situation) -> bool:
    if now.lacks_tricks and now.bids[now.seat]:
        return True
    spare = now.tricks_left - now.their_need - max(0, now.need if now.lacks_tricks else 0)
    return now.can_set and not now.lacks_tricks and spare <= SPARE_TRICKS_TO_SET


def _contract_first(now: Situation) -> bool:
    return now.lacks_tricks and (now.contract_wins_match or now.tricks_left - now.need < 2)


def _spare_card(now: Situation, cards: Hand) -> Card:
    """The card that the hand misses least: a low one, from a short suit if it can then trump."""
    can_trump = bool(now.holding(SPADES))

    def worth(card: Card) -> tuple[bool, float, int]:
        holding = now.holding(card.suit)
        guards_an_honour = 0 < now.above(holding[-1]) == len(holding) - 1 < 3
        keep = 6 * (not now.above(card)) + 3 * guards_an_honour + can_trump * len(holding)
        return card.suit is SPADES, keep + card.rank / 8, card.rank

    return min(cards, key=worth)


def _danger(now: Situation, card: Card) -> tuple[float, int]:
    """How likely the card is to be forced to take a trick later."""
    guards = sum(other.rank < card.rank for other in now.holding(card.suit))
    share_below = now.below(card) / (len(now.unseen[card.suit]) or 1)
    return share_below * 0.7**guards + (card.suit is SPADES), card.rank


def _shed(now: Situation, cards: Hand) -> Card:
    """Stays under the trick with the most dangerous card that can."""
    if losers := [card for card in cards if card in now.losers]:
        return max(losers, key=lambda card: _danger(now, card))
    return highest(cards) if now.last else lowest(cards)


def _safest_lead(now: Situation, cards: Hand) -> Card:
    return min(cards, key=lambda card: (not now.above(card), now.below(card), -now.above(card)))


def _take(now: Situation, cards: Hand) -> Card:
    assert now.trick is not None
    winners = tuple(card for card in cards if card in now.winners)
    partner_counts = now.ahead == now.partner and (now.bids[now.partner] or now.need <= 0)
    if not winners or (partner_counts and now.stands(now.trick.best)):
        return _spare_card(now, cards)
    if standing := tuple(card for card in winners if now.stands(card)):
        return lowest(standing)
    if now.void or now.may_trump(now.later[0], now.trick.led):
        return lowest(winners)
    if len(now.later) > 1 or (
        partner_counts and now.above(now.trick.best) <= now.above(winners[-1])
    ):
        return _spare_card(now, cards)
    return lowest(tuple(card for card in winners if now.above(card) == now.above(winners[-1])))


def _winning_lead(now: Situation, cards: Hand) -> Card:
    spades = len(now.holding(SPADES))

    def promise(card: Card) -> tuple[float, int]:
        holding, above = now.holding(card.suit), now.above(card)
        if card.suit is SPADES:
            long = len(holding) > len(now.unseen[SPADES]) / 2
            return (5 + 4 * long if not above else 4 * long - 1), -card.rank
        if any(now.may_trump(seat, card.suit) for seat in now.opponents):
            return -2, -card.rank
        if not above:
            return 10 + len(now.unseen[card.suit]) / 13, card.rank
        if above == 1 and sum(now.above(other) == 1 for other in holding) > 1:
            return 6, card.rank
        partner_trumps = now.may_trump(now.partner, card.suit) and now.bids[now.partner] > 0
        short = bool(spades) * max(0, 3 - len(holding))
        return 2 + 6 * partner_trumps + short - 2 * (now.above(holding[-1]) == 1), -card.rank

    return max(cards, key=promise)


def _cover(now: Situation, cards: Hand) -> Card:
    assert now.trick is not None
    winners = tuple(card for card in cards if card in now.winners)
    if not winners:
        return _spare_card(now, cards)
    if now.ahead == now.partner:
        return lowest(winners)
    if now.partner in now.later and not now.out_of(now.partner, now.trick.led):
        exposed = now.trick.best.suit is now.trick.led and now.above(now.trick.best) > 0
        if exposed and now.void:
            return lowest(winners)
        if exposed and now.above(winners[-1]) < now.above(now.trick.best):
            return highest(winners)
    if now.lacks_tricks:
        return _take(now, cards)
    if now.last and now.can_set and now.their_need == now.tricks_left:
        return lowest(winners)
    return _spare_card(now, cards)


def _covering_lead(now: Situation, cards: Hand) -> Card:
    def safety(card: Card) -> tuple[float, int]:
        if now.out_of(now.partner, card.suit):
            return 1, card.rank if now.lacks_tricks and not now.above(card) else -card.rank
        return -now.above(card), card.rank

    return max(cards, key=safety)


def _attack_nil(now: Situation, cards: Hand) -> Card | None:
    """Leaves room for an opponent's nil to win. None when this trick gives no chance of that."""
    nils = now.opponent_nils
    if now.trick is None:
        followed = tuple(c for c in cards if not all(now.out_of(seat, c.suit) for seat in nils))
        return _safest_lead(now, followed) if followed else None
    to_come = any(seat in now.later and not now.out_of(seat, now.trick.led) for seat in nils)
    low_trick = now.trick.best.suit is now.trick.led and now.above(now.trick.best) > 3
    if now.ahead in nils or (to_come and low_trick):
        return _shed(now, cards)
    return None
