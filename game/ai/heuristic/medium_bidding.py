"""How Mellem bids: by counting the hand, with an eye on the other bids and on the score."""

from game.ai.heuristic.conventions import conventional_bids
from game.ai.heuristic.hand_evaluation import Worth, hand_worth
from game.ai.view import View
from game.rules.cards import DECK, Suit
from game.rules.moves import NIL
from game.rules.scoring import NIL_POINTS, POINTS_A_TRICK
from game.rules.seats import SEATS, pair_of

BOLDNESS = 0.15  # tricks
FREAK_SPADES = 8


def worth_of(view: View) -> Worth:
    return hand_worth(view.hand, [bid for bid in view.board.moves if isinstance(bid, int)])


def choose_bid(view: View) -> int:
    worth = worth_of(view)
    bid = ordinary_bid(view, worth)
    return _with_the_match_at_stake(view, worth, bid) if view.seat == view.board.dealer else bid


def ordinary_bid(view: View, worth: Worth) -> int:
    if worth.nil_log_odds >= 0 and NIL in conventional_bids(view):
        return NIL
    return _counted_bid(view, worth)


def whole_tricks(worth: Worth) -> int:
    return round(worth.tricks + BOLDNESS)


def _counted_bid(view: View, worth: Worth) -> int:
    allowed, spades = conventional_bids(view), [c for c in view.hand if c.suit is Suit.SPADES]
    # Freak hands are too rare to be fitted. Their spades draw the others', but for the top ones.
    long_spades = len(spades) - sum(top not in spades for top in DECK[-3:])
    freak = long_spades if len(spades) >= FREAK_SPADES else 0
    return min(max(1, whole_tricks(worth), allowed[0], freak), allowed[-1])


def _scores_if_made(view: View, bid: int) -> tuple[int, int]:
    """Our score and theirs if every bid is made exactly. For the last seat to bid."""
    scores = list(view.standing.scores)
    for seat in SEATS:
        promised = bid if seat == view.seat else view.board.bids[seat]
        scores[pair_of(seat)] += POINTS_A_TRICK * promised if promised else NIL_POINTS
    return scores[pair_of(view.seat)], scores[1 - pair_of(view.seat)]


def loses_even_if_made(view: View, bid: int) -> bool:
    us, them = _scores_if_made(view, bid)
    return them >= view.target and them > us


def wins_if_made(view: View, bid: int) -> bool:
    us, them = _scores_if_made(view, bid)
    return us >= view.target and us > them


def _with_the_match_at_stake(view: View, worth: Worth, bid: int) -> int:
    counted, allowed = _counted_bid(view, worth), conventional_bids(view)
    if wins_if_made(view, counted):
        # No more than it takes, with a trick to spare for the opponents' bags.
        enough = [
            less for less in range(max(2, allowed[0]), counted) if wins_if_made(view, less - 1)
        ]
        return min(enough, default=counted)
    if not loses_even_if_made(view, bid):
        return bid
    # Each trick above the count costs more than half of the chance that is left.
    chances = {more: 0.85 * 0.45 ** max(0, more - counted) for more in allowed if more}
    if NIL in allowed:
        chances[NIL] = worth.nil_chance
    saving = [other for other in chances if not loses_even_if_made(view, other)]
    best = max(saving, key=chances.__getitem__, default=bid)
    return best if chances.get(best, 0) > 0.005 else bid
