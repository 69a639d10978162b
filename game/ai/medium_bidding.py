"""How Mellem bids: by counting the hand, with an eye on the other bids and on the score."""

from game.ai.counting import expected_tricks, nil_chance
from game.ai.manners import sensible_bids
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.moves import NIL
from game.rules.scoring import NIL_POINTS, POINTS_A_TRICK
from game.rules.seats import SEATS, left_of, pair_of, partner_of

AVERAGE_BID = 3.1
NIL_THRESHOLD = 0.5
ROUNDING = 0.45
CROWDING = 0.15  # tricks lost for each trick that the others bid above the average


def choose_bid(view: View) -> int:
    allowed = sensible_bids(view)
    bid = min(max(ordinary_bid(view), allowed[0]), allowed[-1])
    if view.board.bids.count(None) == 1:
        return _with_the_match_at_stake(view, bid, allowed)
    return bid


def ordinary_bid(view: View) -> int:
    bids = view.board.bids
    partners = bids[partner_of(view.seat)]
    tricks = expected_tricks(view.hand)
    cover = 0.0 if partners is None else 0.03 * (partners - 3)
    if partners != NIL and nil_chance(view.hand) + cover >= NIL_THRESHOLD + 0.04 * tricks:
        return NIL
    return _counted_bid(view)


def _counted_bid(view: View) -> int:
    crowding = sum((bid or 1) - AVERAGE_BID for bid in view.board.bids if bid is not None)
    return max(1, int(expected_tricks(view.hand) - CROWDING * crowding + ROUNDING))


def scores_if_made(view: View, bid: int) -> tuple[int, int]:
    """Our score and theirs if every bid is made exactly. For the last seat to bid."""
    scores = list(view.standing.scores)
    for seat in SEATS:
        promised = bid if seat == view.seat else view.board.bids[seat]
        scores[pair_of(seat)] += POINTS_A_TRICK * promised if promised else NIL_POINTS
    return scores[pair_of(view.seat)], scores[1 - pair_of(view.seat)]


def loses_even_if_made(view: View, bid: int) -> bool:
    us, them = scores_if_made(view, bid)
    return them >= view.target and them > us


def wins_if_made(view: View, bid: int) -> bool:
    us, them = scores_if_made(view, bid)
    return us >= view.target and us > them


def _with_the_match_at_stake(view: View, bid: int, allowed: range) -> int:
    counted = min(_counted_bid(view), allowed[-1])
    if bid == NIL and wins_if_made(view, counted):
        return counted
    if not loses_even_if_made(view, bid):
        return bid
    # Each trick above the count costs more than half of the chance that is left.
    chances = {more: 0.8 * 0.4 ** max(0, more - counted) for more in allowed if more}
    if NIL in allowed:
        chances[NIL] = nil_chance(view.hand)
    saving = [other for other in chances if not loses_even_if_made(view, other)]
    best = max(saving, key=chances.__getitem__, default=bid)
    theirs = sum(view.board.bids[left_of(view.seat, steps)] or 0 for steps in (1, 3))
    ours = counted + (view.board.bids[partner_of(view.seat)] or 0)
    chance_to_set = 0.1 * 0.4 ** max(0, TRICKS - ours - theirs)
    return best if chances.get(best, 0) > 0.1 * chance_to_set else bid
