"""Claims about what a hand is worth, and what a bid does to the score."""

from game.ai.reasons.claims import Kind, Source
from game.rules.cards import ACE, QUEEN, Suit
from game.rules.moves import NIL
from game.rules.seats import PARTNER
from tests.ai.conditions.position import SPADES, of_suit

ROUNDS_OF_A_SUIT = 3  # that all four can be expected to follow


def honour(p, card):
    """A high card with as many under it as there are better ones to draw."""
    guards = sum(other < card for other in of_suit(p.hand, card.suit))
    if card.suit is SPADES:
        return p.over(card) <= min(guards, 3) and (card.rank >= 10 or not p.over(card))
    return card.rank >= QUEEN and p.over(card) <= guards


def worth(p):
    """The most tricks that a player would count from honours and length."""
    honours = [card for card in p.hand if honour(p, card)]
    long = min(
        p.length(SPADES) - ROUNDS_OF_A_SUIT, p.length(SPADES) - len(of_suit(honours, SPADES))
    )
    return len(honours) + max(0, long)


def counts(p, r):
    """Each thing that the sentence lists is in the hand, and is what it is called."""
    cards = [each.card for each in r.counted]
    honours, long, ruffs = ([c for c, by, _ in r.counted if by is source] for source in Source)
    if not r.short or not {*cards} <= {*p.hand} or not len({*cards}) == len(cards) <= r.move:
        return False
    suit, length = r.short
    void = any(not p.length(side) for side in Suit if side is not SPADES)
    idle_spade = any(card not in cards for card in of_suit(p.hand, SPADES))
    return (
        r.move != NIL
        and all(honour(p, card) for card in honours)
        and all(card.suit is SPADES for card in long + ruffs)
        and len(long) <= max(0, p.length(SPADES) - ROUNDS_OF_A_SUIT)
        and (not ruffs or (suit is not SPADES and p.length(suit) == length))
        and len(ruffs) <= max(0, ROUNDS_OF_A_SUIT - length)
        # Luck is not to get the credit for a void.
        and not (len(cards) < r.move and void and idle_spade and not ruffs)
    )


def holds_back(p, r):
    cards = [each.card for each in r.counted]
    spare = [card for card in p.hand if card not in cards]
    ruff = any(p.length(suit) < ROUNDS_OF_A_SUIT for suit in Suit) and of_suit(spare, SPADES)
    reserve = worth(p) > r.move or ruff or any(honour(p, card) for card in spare)
    return counts(p, r) and len(cards) == r.move and reserve


def crowded(p, r):
    bid = sum(bid or 0 for bid in p.bids)
    return holds_back(p, r) and r.count == bid and bid + r.move >= 11


def weak(p, r):
    return r.move == 1 and worth(p) <= 2 and p.sure_spades(p.hand) <= 1


def risky(p, card):
    long_spade = card.suit is SPADES and p.length(SPADES) > ROUNDS_OF_A_SUIT
    return card in p.hand and (p.high(card) or long_spade)


def scores(p, bid):
    """Ours and theirs, if every bid that has been made holds exactly."""
    nils = [p.rules.nil * (1 + (seat in p.board.blind)) for seat in range(4)]
    bids = zip((bid, *p.bids[1:]), nils, strict=True)
    points = [0 if each is None else 10 * each or nil for each, nil in bids]
    return [p.standing.scores[pair] + sum(points[pair::2]) for pair in (0, 1)]


def goes_out(p, bid, pair):
    totals, rounds, floor = scores(p, bid), p.rules.rounds, p.rules.floor
    ends = p.standing.rounds + 1 >= rounds if rounds else totals[pair] >= p.target
    ends |= floor is not None and totals[1 - pair] <= floor
    return None not in p.bids[1:] and ends and totals[pair] > totals[1 - pair]


CONDITIONS = {
    Kind.SAVING_BID: lambda p, r: goes_out(p, r.rival, 1) and not goes_out(p, r.move, 1),
    Kind.WINNING_BID: lambda p, r: goes_out(p, r.move, 0) and r.move + sum(p.bids[1:]) <= p.left,
    Kind.REACHING_BID: lambda p, r: scores(p, r.move)[0] >= p.target > scores(p, r.rival)[0],
    Kind.BOLD_FOR_MATCH: lambda p, r: scores(p, r.move) > scores(p, r.rival),
    Kind.CAREFUL_FOR_MATCH: lambda p, r: scores(p, r.move) <= scores(p, r.rival),
    Kind.NEAR_THE_TARGET: lambda p, r: r.count == p.target - p.standing.scores[0] > 0,
    Kind.THEY_ARE_NEAR: lambda p, r: r.count == p.target - p.standing.scores[1] > 0,
    Kind.FAR_AHEAD: lambda p, r: r.count == p.standing.scores[0] - p.standing.scores[1] > 0,
    Kind.FAR_BEHIND: lambda p, r: r.count == p.standing.scores[1] - p.standing.scores[0] > 0,
    Kind.PARTNER_BID_NIL: lambda p, r: r.seat == PARTNER and p.nil(PARTNER) and r.move != NIL,
    Kind.FEW_TRUMPS: lambda p, r: r.count == p.length(SPADES) < 2,
    Kind.COUNT: lambda p, r: counts(p, r) and len(r.counted) == r.move,
    Kind.HOPEFUL_COUNT: counts,
    Kind.CAUTIOUS_COUNT: holds_back,
    Kind.CROWDED_COUNT: crowded,
    Kind.LEAST_BESIDE_NIL: lambda p, r: weak(p, r) and r.seat == PARTNER and p.nil(PARTNER),
    Kind.LEAST_BID: lambda p, r: weak(p, r) and risky(p, r.card),
    Kind.LEAST_CONTRACT: lambda p, r: (
        r.move + (p.bids[PARTNER] or 0) == r.count and r.move == p.legal[0] > 0
    ),
    Kind.NIL_BID: lambda p, r: (
        r.move == NIL
        and r.count == p.length(SPADES)
        and not p.sure_spades(p.hand)
        and all(card.rank < ACE for card in p.hand)
    ),
    Kind.GUARDED_NIL: lambda p, r: (
        CONDITIONS[Kind.BOLD_NIL](p, r)
        and r.count == p.length(SPADES)
        and r.guards == sum(c.rank < 10 and p.over(c) > 0 for c in of_suit(p.hand, r.card.suit))
    ),
    Kind.BOLD_NIL: lambda p, r: r.move == NIL and risky(p, r.card) and not p.sure_spades(p.hand),
}
