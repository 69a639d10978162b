"""Claims about who stands to win the match."""

from game.ai.reasons.claims import Kind
from game.rules.scoring import BAG_LIMIT, Standing, score_pair
from game.rules.seats import PAIRS
from tests.ai.conditions.position import ME, OPPONENTS, THEM, US

ABOUT_BIDS = {Kind.SAVING_BID, Kind.WINNING_BID, Kind.BOLD_FOR_MATCH, Kind.CAREFUL_FOR_MATCH}


def scored(p, pair, bids, fails=False, extra=0):
    """The pair's round if its live bids hold exactly, or fail, with `extra` bags on top."""
    bids, tricks = [*bids[pair::2]], [*p.won[pair::2]]
    need = sum(bid - won for bid, won in zip(bids, tricks, strict=True) if bid)
    if not fails and 0 < need <= p.left:
        tricks[bids.index(max(bids))] += need
    return score_pair(bids, tricks, p.standing.bags[pair] + extra)


def winner(p, bid=None, fails=None, penalised=None):
    """Of the match, if the round goes as bid, but for a pair that fails or gets ten bags."""
    bids = p.bids if bid is None else (bid, *p.bids[1:])
    extras = [to_penalty(p, pair) if pair == penalised else 0 for pair in PAIRS]
    rounds = [scored(p, pair, bids, pair == fails, extras[pair]) for pair in PAIRS]
    scores = [p.standing.scores[pair] + rounds[pair].points + extras[pair] for pair in PAIRS]
    return Standing(tuple(scores)).winner(p.target)


def to_penalty(p, pair):
    return BAG_LIMIT - scored(p, pair, p.bids).bags_after


def bags_decide(p, r, pair):
    within_reach = max(0, p.need(pair)) + r.count <= p.left
    greedy = p.may_win(r.move) and not p.may_win(r.rival)
    turns = winner(p) == pair != winner(p, penalised=pair)
    other_cause = greedy or p.nil(ME)
    return r.count == to_penalty(p, pair) and within_reach and turns and not other_cause


def must_set(p):
    return p.open(THEM) and winner(p) == THEM != winner(p, fails=THEM)


def contract_first(p, r):
    goes_for_it = p.leads(r.move) and p.threats(r.move) < p.threats(r.rival)
    their_nil = r.seat in OPPONENTS and p.nil(r.seat)
    return their_nil and p.bids[ME] and p.open(US) and winner(p) == US and goes_for_it


def saving_bid(p, r):
    if None in p.bids[1:] or winner(p, r.rival) != THEM:
        return False
    ours = r.move + p.contract(US)
    squeezes = ours + p.contract(THEM) > p.left
    return ours <= p.left and winner(p, r.move, fails=THEM if squeezes else None) != THEM


def winning_bid(p, r):
    return None not in p.bids[1:] and r.move + sum(p.bids[1:]) <= p.left and winner(p, r.move) == US


def more_at_stake(p, bid, other):
    """Late in the match: a nil and twelve tricks would take a pair out."""
    near = max(p.standing.scores) + 220 >= p.target
    return near and (10 * bid or 100) > (10 * other or 100)


CONDITIONS = {
    Kind.MUST_SET: lambda p, r: must_set(p) and p.threats(r.move) < p.threats(r.rival),
    Kind.MUST_GIVE_BAGS: lambda p, r: bags_decide(p, r, THEM),
    Kind.MUST_AVOID_BAGS: lambda p, r: bags_decide(p, r, US) and p.sure_spades(p.hand) < r.count,
    Kind.CONTRACT_FIRST: contract_first,
    Kind.SAVING_BID: saving_bid,
    Kind.WINNING_BID: winning_bid,
    Kind.BOLD_FOR_MATCH: lambda p, r: more_at_stake(p, r.move, r.rival),
    Kind.CAREFUL_FOR_MATCH: lambda p, r: more_at_stake(p, r.rival, r.move),
}
