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


def aim(facts: TurnFacts) -> str:
    """What the seat is playing for, and the kind of turn. Each has weights of its own."""
    if facts.own_nil:
        goal = "own nil"
    elif facts.partner_nil:
        goal = "cover the nil"
    elif facts.opponent_nils:
        goal = "attack the nil"
    else:
        goal = "take tricks" if facts.lacks_tricks and facts.bids[facts.seat] else "avoid bags"
    return f"{goal}, {'lead' if facts.trick is None else 'void' if facts.void else 'follow'}"


def of_turn(facts: TurnFacts) -> Traits:
    """The traits that all the cards of the turn share."""
    return {**_contracts(facts), **_hand(facts), **_trick(facts), **_seats(facts)}


def _contracts(facts: TurnFacts) -> Traits:
    view, left = facts.view, facts.tricks_left
    need, theirs = facts.need * facts.lacks_tricks, facts.their_need * facts.can_set
    ours, sure = pair_of(facts.seat), sure_spades(facts.hand, view.board.played)
    return {
        "tricks left": left,
        "we lack": min(need, 7),
        "they lack": min(theirs, 7),
        "we can spare": min(left - need, 6) if need else 7,
        "they can spare": min(left - theirs, 6) if theirs else 7,
        "we are set": facts.need > left,
        "they are set": facts.their_need > left,
        "unbid tricks": min(max(left - need - theirs + 2, 0), 6),
        "we lack besides our spades": min(max(need - sure + 1, 0), 5),
        "our spades against their spare": min(max(left - theirs - sure + 1, 0), 4) if theirs else 5,
        "our contract": sum(facts.bids[ours::2]) // 2,
        "their contract": sum(facts.bids[1 - ours :: 2]) // 2,
        "price of our bags": round(bag_price(view.standing, view.target, ours, view.rules) / 3),
        "price of their bags": round(
            bag_price(view.standing, view.target, 1 - ours, view.rules) / 3
        ),
    }


def _hand(facts: TurnFacts) -> Traits:
    spades = facts.holding(SPADES)
    side = [card for card in facts.hand if card.suit is not SPADES]
    return {
        "spades": min(len(spades), 6),
        "spades elsewhere": min(len(facts.unseen[SPADES]), 10),
        "sure spades": min(sure_spades(facts.hand, facts.view.board.played), 4),
        "spades over our best": min(facts.above(spades[-1]), 5) if spades else 6,
        "spades under our lowest": min(facts.below(spades[0]), 5) if spades else 0,
        "spades are broken": facts.view.board.spades_broken or facts.view.rules.spades_any_time,
        "best cards in side suits": min(sum(not facts.above(card) for card in side), 4),
        "second best cards in side suits": min(sum(facts.above(card) == 1 for card in side), 2),
        "low cards in side suits": min(sum(facts.below(c) <= 1 < facts.above(c) for c in side), 4),
        "side suits": len({card.suit for card in side}),
    }


def _trick(facts: TurnFacts) -> Traits:
    if (trick := facts.trick) is None:
        return {}
    return {
        "cards on the table": len(trick.cards),
        "partner is winning": facts.ahead == facts.partner,
        "right is winning": facts.ahead == facts.opponents[1],
        "a nil is winning": facts.ahead in facts.live_nils,
        "it is trumped": trick.best.suit is not trick.led,
        "cards over the best": min(facts.above(trick.best), 5),
        "cards under the best": min(facts.below(trick.best), 5),
        "the best should hold": facts.stands(trick.best),
        "the led suit elsewhere": min(len(facts.unseen[trick.led]), 9),
        "left is out of the led suit": facts.out_of(facts.opponents[0], trick.led),
        "partner is out of the led suit": facts.out_of(facts.partner, trick.led),
    }


def _seats(facts: TurnFacts) -> Traits:
    traits = {
        "own bid lacks": _lacking(facts, facts.seat),
        "own bid is nil": not facts.bids[facts.seat],
    }
    for name, steps in _OTHERS.items():
        seat = left_of(facts.seat, steps)
        traits[f"{name} lacks"] = _lacking(facts, seat)
        traits[f"{name} bid nil"] = facts.bids[seat] == NIL
        if seat != facts.partner:  # the partner's is in the aim
            traits[f"{name} has a live nil"] = seat in facts.live_nils
        traits[f"{name} is out of spades"] = facts.out_of(seat, SPADES)
        traits[f"{name} is out of suits"] = len(facts.voids[seat])
    return traits


def _lacking(facts: TurnFacts, seat: int) -> int:
    """What is left of a seat's bid, as a count from 0 to 5. It tells where the high cards are."""
    return min(max(facts.bids[seat] - facts.won[seat] + 1, 0), 5)


def of_card(facts: TurnFacts, card: Card) -> Traits:
    suit, holding, above = card.suit, facts.holding(card.suit), facts.above(card)
    place, wins = holding.index(card), card in facts.winners
    aboves = [facts.above(own) for own in holding]
    elsewhere = len(facts.unseen[suit])
    traits = {
        "wins so far": wins,
        "should hold": wins and facts.stands(card),
        "cheapest winner": wins and facts.trick is not None and card == facts.winners[0],
        "highest loser": not wins and not _has_higher_loser(facts, card),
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
        traits[f"{name} is out of its suit"] = facts.out_of(left_of(facts.seat, steps), suit)
    return traits | _against_nils(facts, card)


def _has_higher_loser(facts: TurnFacts, card: Card) -> bool:
    above = facts.above(card)
    return any(other.suit is card.suit and facts.above(other) < above for other in facts.losers)


def _against_nils(facts: TurnFacts, card: Card) -> Traits:
    """The traits that compare the card with what each live nil has played in its suit."""
    # A nil bidder sheds from the top, so its cards so far tell how high the rest are.
    traits = {}
    for name, seats in (("our", [facts.partner]), ("their", facts.opponents)):
        nil = next((seat for seat in SEATS if seat in seats and seat in facts.live_nils), None)
        shed = [] if nil is None else facts.played_by[nil][card.suit]
        between = facts.below(shed[-1]) - facts.below(card) if shed else 3
        traits[f"{name} nil's cards in its suit"] = min(len(shed), 3)
        traits[f"cards under {name} nil's last"] = min(facts.below(shed[-1]), 5) if shed else 6
        traits[f"{name} nil's last over it"] = min(max(between, 0), 3)
    return traits
