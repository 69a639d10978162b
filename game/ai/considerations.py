"""What Mellem weighs a card by. Each trait of a card has a value in points, in each setting."""

from game.ai.situation import SPADES, Situation
from game.rules.cards import Card

SETTINGS = (
    "always",
    "few tricks are unbid",
    "our spades alone make the contract",
    "the contract can spare few tricks",
    "short of spades",
    "second to play",
    "partner is winning",
    "the best card should hold",
    "a nil is winning",
    "a nil has yet to play",
    "the last tricks",
    "the opponents' contract is settled",
    "the opponents can spare no trick",
    "our contract is settled",
    "out of spades",
)
TRAITS = (
    "wins so far",
    "should hold",
    "cheapest winner",
    "highest loser",
    "best of its suit",
    "second best of its suit",
    "height in its suit",
    "our lowest in the suit",
    "our highest in the suit",
    "danger of the suit to a nil",
    "spade",
    "height of a spade",
    "best spade",
    "share of the spades",
    "singleton",
    "doubleton",
    "guards an honour",
    "under our own best",
    "few others hold the suit",
    "best of a suit that few hold",
    "an opponent may trump the suit",
    "partner may trump the suit",
    "a nil is out of the suit",
    "lowest of its suit",
    "our share of the suit",
    "keeps a lower card",
    "a nil may hold a higher card",
    "nobody else holds the suit",
)


def aim(now: Situation) -> str:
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


def settings(now: Situation) -> tuple[bool, ...]:
    need, spades = max(now.need, 0), now.holding(SPADES)
    return (
        True,
        now.can_set and now.tricks_left - now.their_need - need <= 1,
        _sure_spades(now) >= need,
        now.lacks_tricks and now.tricks_left <= 2 * need,
        3 * len(spades) < len(now.unseen[SPADES]),
        len(now.later) == 2,
        now.ahead == now.partner,
        now.trick is not None and now.stands(now.trick.best),
        now.ahead in now.live_nils,
        any(seat in now.later for seat in now.live_nils),
        now.tricks_left <= 5,
        not now.can_set,
        now.their_need == now.tricks_left,
        not now.lacks_tricks,
        not spades,
    )


def _sure_spades(now: Situation) -> int:
    """Each higher spade elsewhere can take one of ours, and no more."""
    spades = now.holding(SPADES)[::-1]
    return max((place + 1 - now.above(card) for place, card in enumerate(spades)), default=0)


def traits(now: Situation, card: Card) -> tuple[float, ...]:
    suit, holding, above = card.suit, now.holding(card.suit), now.above(card)
    elsewhere, spade, wins = len(now.unseen[suit]), suit is SPADES, card in now.winners
    height = 1 - above / (elsewhere or 1)
    top = now.above(holding[-1])
    danger = max(now.below(own) / (elsewhere or 1) * 0.6**n for n, own in enumerate(holding))
    few = not spade and max(0, 6 - elsewhere) / 6
    return (
        wins,
        wins and now.stands(card),
        wins and now.trick is not None and above == now.above(now.winners[0]),
        not wins and not any(o.suit is suit and now.above(o) < above for o in now.losers),
        above == 0,
        above == 1,
        height,
        above == now.above(holding[0]),
        above == top,
        danger,
        spade,
        spade * height,
        spade and above == 0,
        spade * len(holding) / (len(holding) + elsewhere),
        not spade and len(holding) == 1,
        not spade and len(holding) == 2,
        0 < top < above and top < 3,
        top == 0 < above,
        few,
        few * (above == 0),
        any(now.may_trump(seat, suit) for seat in now.opponents),
        now.may_trump(now.partner, suit),
        any(seat != now.seat and now.out_of(seat, suit) for seat in now.live_nils),
        above == elsewhere,
        len(holding) / (len(holding) + elsewhere),
        card != holding[0] and now.below(holding[0]) <= 1,
        any(seat in now.later and not now.out_of(seat, suit) for seat in now.live_nils)
        * (1 - height),
        not elsewhere,
    )
