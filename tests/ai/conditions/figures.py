"""Claims that rest on the search: their direction and stake, and a second opinion."""

from game.ai.reasons.claims import Kind, Stake
from game.rules.moves import NIL
from game.rules.scoring import BAG_LIMIT
from game.rules.seats import PARTNER
from tests.ai.conditions.position import ME, OPPONENTS, THEM, US

# By sampling alone, a search on another seed may differ this much from a figure that was said,
# and turn a gap round by a quarter of that. A gap in points or wins gets ERRORS standard errors.
CHANCE_NOISE, BAG_NOISE, ERRORS = 0.07, 0.3, 3
LEVEL_POINTS, LEVEL_WINS = 4, 0.02  # the most that "ingen klar forskel" may hide
NIL_SEATS = {Stake.OWN_NIL: [ME], Stake.PARTNERS_NIL: [PARTNER], Stake.THEIR_NIL: OPPONENTS}


def alive(p, r):
    if r.stake in NIL_SEATS:
        return r.seat in NIL_SEATS[r.stake] and p.nil(r.seat)
    if r.stake is Stake.THEIR_CONTRACT:
        return p.open(THEM)
    return r.stake is Stake.MATCH or (r.stake is Stake.CONTRACT and (p.open(US) or p.board.bidding))


def better(r):
    """Higher as it is shown, in whole per cent."""
    own, other = r.figures
    return 0 <= round(100 * other) < round(100 * own) <= 100


def bag_count(p, r):
    own, other = (round(figure, 1) for figure in r.figures)
    ordered = {Stake.BAGS: own < other, Stake.THEIR_BAGS: own > other}.get(r.stake)
    return ordered and 0 <= min(own, other) <= max(own, other) <= BAG_LIMIT + 3


ABOUT_BIDS = {
    Kind.SAFER_BID: lambda p, r: NIL < r.move < r.rival and better(r),
    Kind.RICHER_BID: lambda p, r: NIL < r.rival < r.move and 0 < r.figures[0] <= 1,
    Kind.NIL_PAYS: lambda p, r: r.move == NIL and r.figures[0] > 0 == p.sure_spades(p.hand),
    Kind.NIL_TOO_RISKY: lambda p, r: r.rival == NIL and r.figures[0] < 0.75,
}
CONDITIONS = ABOUT_BIDS | {
    Kind.CHANCE: lambda p, r: r.rival is not None and alive(p, r) and better(r),
    Kind.BAG_COUNT: lambda p, r: r.rival is not None and bag_count(p, r),
    Kind.LEVEL: lambda p, r: r.rival is not None,
    Kind.UNNAMED_GAIN: lambda p, r: r.rival is not None,
}


def measure(view, reason, outcome):
    """The figure that a reason quotes, in an outcome of the search."""
    if reason.kind in (Kind.NIL_PAYS, Kind.NIL_TOO_RISKY):
        return outcome.nil_chances[view.seat]
    if reason.kind in ABOUT_BIDS:
        return outcome.contract_chance
    if reason.stake in NIL_SEATS:
        held = outcome.nil_chances[(view.seat + reason.seat) % 4]
        return 1 - held if reason.stake is Stake.THEIR_NIL else held
    return {
        Stake.CONTRACT: outcome.contract_chance,
        Stake.THEIR_CONTRACT: 1 - outcome.their_contract_chance,
        Stake.BAGS: outcome.bags,
        Stake.THEIR_BAGS: outcome.their_bags,
        Stake.MATCH: outcome.win_chance,
    }[reason.stake]


def confirmed(view, reason, own, other):
    """Whether fresh outcomes of the move and of the rival bear out a claim from the search."""
    kind, gain = reason.kind, own.points - other.points
    wins = own.win_chance - other.win_chance
    noise, win_noise = (
        ERRORS * (own.error + other.error),
        ERRORS * (own.win_error + other.win_error),
    )
    if kind is Kind.LEVEL:
        return abs(gain) <= LEVEL_POINTS + noise and abs(wins) <= LEVEL_WINS + win_noise
    if kind is Kind.UNNAMED_GAIN:
        return gain >= -noise
    sides = {Kind.NIL_PAYS: [own], Kind.RICHER_BID: [own], Kind.NIL_TOO_RISKY: [other]}
    fresh = [measure(view, reason, outcome) for outcome in sides.get(kind, [own, other])]
    noise = BAG_NOISE if kind is Kind.BAG_COUNT else CHANCE_NOISE
    near = all(abs(new - said) <= noise for new, said in zip(fresh, reason.figures, strict=False))
    said_gap = reason.figures[0] - reason.figures[1]
    against = (fresh[-1] - fresh[0]) * (1 if said_gap > 0 else -1)
    return near and against <= noise / 4
