"""What Mellem weighs a card by. Each trait of a card has a value in points, in each setting.

The names here are the keys in `weights/considerations.json`. A trait that it lacks counts 0.
"""

from game.ai.facts import SPADES, TurnFacts
from game.rules.cards import Card


def aim(now: TurnFacts) -> str:
    """What the seat is playing for, and the kind of turn. Each has values of its own."""
    if now.own_nil:
        goal = "own nil"
    elif now.partner_nil:
        goal = "cover the nil"
    elif now.opponent_nils:
        goal = "attack the nil"
    else:
        goal = "take tricks" if now.lacks_tricks and now.bids[now.seat] else "avoid bags"
    return f"{goal}, {'lead' if now.trick is None else 'void' if now.void else 'follow'}"


def settings(now: TurnFacts) -> dict[str, bool]:
    need, spades = max(now.need, 0), now.holding(SPADES)
    return {
        "always": True,
        "few tricks are unbid": now.can_set and now.tricks_left - now.their_need - need <= 1,
        "our spades alone make the contract": _sure_spades(now) >= need,
        "the contract can spare few tricks": now.lacks_tricks and now.tricks_left <= 2 * need,
        "short of spades": 3 * len(spades) < len(now.unseen[SPADES]),
        "second to play": len(now.later) == 2,
        "partner is winning": now.ahead == now.partner,
        "the best card should hold": now.trick is not None and now.stands(now.trick.best),
        "a nil is winning": now.ahead in now.live_nils,
        "a nil has yet to play": any(seat in now.later for seat in now.live_nils),
        "the last tricks": now.tricks_left <= 5,
        "the opponents' contract is settled": not now.can_set,
        "the opponents can spare no trick": now.their_need == now.tricks_left,
        "our contract is settled": not now.lacks_tricks,
        "out of spades": not spades,
    }


def _sure_spades(now: TurnFacts) -> int:
    """Each higher spade elsewhere can take one of ours, and no more."""
    spades = now.holding(SPADES)[::-1]
    return max((place + 1 - now.above(card) for place, card in enumerate(spades)), default=0)


def traits(now: TurnFacts, card: Card) -> dict[str, float]:
    suit, holding, above = card.suit, now.holding(card.suit), now.above(card)
    elsewhere, spade, wins = len(now.unseen[suit]), suit is SPADES, card in now.winners
    height = 1 - above / (elsewhere or 1)
    top = now.above(holding[-1])
    danger = max(now.below(own) / (elsewhere or 1) * 0.6**n for n, own in enumerate(holding))
    few = not spade and max(0, 6 - elsewhere) / 6
    higher_loser = any(other.suit is suit and now.above(other) < above for other in now.losers)
    nil_may_follow = any(seat in now.later and not now.out_of(seat, suit) for seat in now.live_nils)
    return {
        "wins so far": wins,
        "should hold": wins and now.stands(card),
        "cheapest winner": wins and now.trick is not None and above == now.above(now.winners[0]),
        "highest loser": not wins and not higher_loser,
        "best of its suit": above == 0,
        "second best of its suit": above == 1,
        "height in its suit": height,
        "our lowest in the suit": above == now.above(holding[0]),
        "our highest in the suit": above == top,
        "danger of the suit to a nil": danger,
        "spade": spade,
        "height of a spade": spade * height,
        "best spade": spade and above == 0,
        "share of the spades": spade * len(holding) / (len(holding) + elsewhere),
        "singleton": not spade and len(holding) == 1,
        "doubleton": not spade and len(holding) == 2,
        "guards an honour": 0 < top < above and top < 3,
        "under our own best": top == 0 < above,
        "few others hold the suit": few,
        "best of a suit that few hold": few * (above == 0),
        "an opponent may trump the suit": any(now.may_trump(seat, suit) for seat in now.opponents),
        "partner may trump the suit": now.may_trump(now.partner, suit),
        "a nil is out of the suit": any(
            seat != now.seat and now.out_of(seat, suit) for seat in now.live_nils
        ),
        "lowest of its suit": above == elsewhere,
        "our share of the suit": len(holding) / (len(holding) + elsewhere),
        "keeps a lower card": card != holding[0] and now.below(holding[0]) <= 1,
        "a nil may hold a higher card": nil_may_follow * (1 - height),
        "nobody else holds the suit": not elsewhere,
    }
