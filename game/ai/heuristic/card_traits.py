"""What Mellem weighs a card by: small counts, and flags as 0 or 1.

The names here are the keys in `weights/considerations.json`.
"""

from game.ai.facts import SPADES, TurnFacts, sure_spades
from game.ai.match_odds import bag_price
from game.rules.cards import Card
from game.rules.moves import NIL
from game.rules.seats import SEATS, left_of, pair_of

Traits = dict[str, int]

_OTHERS = {"left": 1, "partner": 2, "right": 3}


def aim(now: TurnFacts) -> str:
    """What the seat is playing for, and the kind of turn. Each has weights of its own."""
    if now.own_nil:
        goal = "own nil"
    elif now.partner_nil:
        goal = "cover the nil"
    elif now.opponent_nils:
        goal = "attack the nil"
    else:
        goal = "take tricks" if now.lacks_tricks and now.bids[now.seat] else "avoid bags"
    return f"{goal}, {'lead' if now.trick is None else 'void' if now.void else 'follow'}"


def of_turn(now: TurnFacts) -> Traits:
    """What all the cards share."""
    return {**_contracts(now), **_hand(now), **_trick(now), **_seats(now)}


def _contracts(now: TurnFacts) -> Traits:
    view, left = now.view, now.tricks_left
    need, theirs = now.need * now.lacks_tricks, now.their_need * now.can_set
    ours, sure = pair_of(now.seat), sure_spades(now.hand, view.board.played)
    return {
        "tricks left": left,
        "we lack": min(need, 7),
        "they lack": min(theirs, 7),
        "we can spare": min(left - need, 6) if need else 7,
        "they can spare": min(left - theirs, 6) if theirs else 7,
        "we are set": now.need > left,
        "they are set": now.their_need > left,
        "unbid tricks": min(max(left - need - theirs + 2, 0), 6),
        "we lack besides our spades": min(max(need - sure + 1, 0), 5),
        "our spades against their spare": min(max(left - theirs - sure + 1, 0), 4) if theirs else 5,
        "our contract": sum(now.bids[ours::2]) // 2,
        "their contract": sum(now.bids[1 - ours :: 2]) // 2,
        "price of our bags": round(bag_price(view.standing, view.target, ours) / 3),
        "price of their bags": round(bag_price(view.standing, view.target, 1 - ours) / 3),
    }


def _hand(now: TurnFacts) -> Traits:
    spades = now.holding(SPADES)
    side = [card for card in now.hand if card.suit is not SPADES]
    return {
        "spades": min(len(spades), 6),
        "spades elsewhere": min(len(now.unseen[SPADES]), 10),
        "sure spades": min(sure_spades(now.hand, now.view.board.played), 4),
        "spades over our best": min(now.above(spades[-1]), 5) if spades else 6,
        "spades under our lowest": min(now.below(spades[0]), 5) if spades else 0,
        "spades are broken": now.view.board.spades_broken,
        "best cards in side suits": min(sum(not now.above(card) for card in side), 4),
        "second best cards in side suits": min(sum(now.above(card) == 1 for card in side), 2),
        "low cards in side suits": min(sum(now.below(c) <= 1 < now.above(c) for c in side), 4),
        "side suits": len({card.suit for card in side}),
    }


def _trick(now: TurnFacts) -> Traits:
    if (trick := now.trick) is None:
        return {}
    return {
        "cards on the table": len(trick.cards),
        "partner is winning": now.ahead == now.partner,
        "right is winning": now.ahead == now.opponents[1],
        "a nil is winning": now.ahead in now.live_nils,
        "it is trumped": trick.best.suit is not trick.led,
        "cards over the best": min(now.above(trick.best), 5),
        "cards under the best": min(now.below(trick.best), 5),
        "the best should hold": now.stands(trick.best),
        "the led suit elsewhere": min(len(now.unseen[trick.led]), 9),
        "left is out of the led suit": now.out_of(now.opponents[0], trick.led),
        "partner is out of the led suit": now.out_of(now.partner, trick.led),
    }


def _seats(now: TurnFacts) -> Traits:
    traits = {"own bid lacks": _lacking(now, now.seat), "own bid is nil": not now.bids[now.seat]}
    for name, steps in _OTHERS.items():
        seat = left_of(now.seat, steps)
        traits[f"{name} lacks"] = _lacking(now, seat)
        traits[f"{name} bid nil"] = now.bids[seat] == NIL
        if seat != now.partner:  # the partner's is in the aim
            traits[f"{name} has a live nil"] = seat in now.live_nils
        traits[f"{name} is out of spades"] = now.out_of(seat, SPADES)
        traits[f"{name} is out of suits"] = len(now.voids[seat])
    return traits


def _lacking(now: TurnFacts, seat: int) -> int:
    """What is left of a seat's bid tells where the high cards are."""
    return min(max(now.bids[seat] - now.won[seat] + 1, 0), 5)


def of_card(now: TurnFacts, card: Card) -> Traits:
    suit, holding, above = card.suit, now.holding(card.suit), now.above(card)
    place, wins = holding.index(card), card in now.winners
    aboves = [now.above(own) for own in holding]
    elsewhere = len(now.unseen[suit])
    traits = {
        "wins so far": wins,
        "should hold": wins and now.stands(card),
        "cheapest winner": wins and now.trick is not None and card == now.winners[0],
        "highest loser": not wins and not _has_higher_loser(now, card),
        "spade": suit is SPADES,
        "cards over it": min(above, 8),
        "cards under it": min(elsewhere - above, 8),
        "its suit elsewhere": min(elsewhere, 10),
        "its suit in hand": min(len(holding), 6),
        "own cards under it": min(place, 3),
        "own cards over it": min(sum(other < above for other in aboves), 3),
        "its equals": min(aboves.count(above), 3),
        "cards over our best": min(aboves[-1], 4),
        "cards over our second": min(aboves[-2], 4) if len(holding) > 1 else 5,
        "cards under our lowest": min(elsewhere - aboves[0], 5),
        "cards under our next lowest": min(elsewhere - aboves[1], 6) if len(holding) > 1 else 0,
    }
    for name, steps in _OTHERS.items():
        traits[f"{name} is out of its suit"] = now.out_of(left_of(now.seat, steps), suit)
    return traits | _against_nils(now, card)


def _has_higher_loser(now: TurnFacts, card: Card) -> bool:
    above = now.above(card)
    return any(other.suit is card.suit and now.above(other) < above for other in now.losers)


def _against_nils(now: TurnFacts, card: Card) -> Traits:
    """A nil bidder sheds from the top, so its cards so far tell how high the rest are."""
    traits = {}
    for name, seats in (("our", [now.partner]), ("their", now.opponents)):
        nil = next((seat for seat in SEATS if seat in seats and seat in now.live_nils), None)
        shed = [] if nil is None else now.played_by[nil][card.suit]
        between = now.below(shed[-1]) - now.below(card) if shed else 3
        traits[f"{name} nil's cards in its suit"] = min(len(shed), 3)
        traits[f"cards under {name} nil's last"] = min(now.below(shed[-1]), 5) if shed else 6
        traits[f"{name} nil's last over it"] = min(max(between, 0), 3)
    return traits
