"""How Mellem bids: by counting the hand, with an eye on the other bids and on the score."""

from game.ai.heuristic.bid_odds import chance_after
from game.ai.heuristic.conventions import conventional_bids
from game.ai.heuristic.hand_evaluation import Worth, hand_worth
from game.ai.match_odds import may_end
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.cards import DECK, Suit
from game.rules.moves import NIL
from game.rules.seats import SEATS, pair_of

BOLDNESS = 0.15  # tricks
FREAK_SPADES = 8
# The chance of the match that another bid must add, by the bids heard: an early guess is rougher.
LEAST_GAIN = (0.05, 0.03, 0.02, 0.01)
SURE = 5  # with one chance in so many of losing, or less, that gain shrinks
LEAST_NIL_CHANCE = 0.1
NEAR, DESPERATE = 2, 5  # tricks from the count: any other bid, and one that must save the match


def worth_of(view: View) -> Worth:
    heard = [bid for bid in view.board.moves if isinstance(bid, int)]
    return hand_worth(view.hand, heard, view.rules)


def choose_bid(view: View) -> int:
    worth = worth_of(view)
    bid = ordinary_bid(view, worth)
    return _with_the_match_at_stake(view, worth, bid) if may_end(view) else bid


def ordinary_bid(view: View, worth: Worth) -> int:
    if worth.nil_log_odds >= 0 and NIL in conventional_bids(view):
        return NIL
    return counted_bid(view, worth)


def whole_tricks(worth: Worth) -> int:
    return round(worth.tricks + BOLDNESS)


def counted_bid(view: View, worth: Worth) -> int:
    allowed, spades = conventional_bids(view), [c for c in view.hand if c.suit is Suit.SPADES]
    # Freak hands are too rare to be fitted. Their spades draw the others', but for the top ones.
    long_spades = len(spades) - sum(top not in spades for top in DECK[-3:])
    freak = long_spades if len(spades) >= FREAK_SPADES else 0
    return min(max(1, whole_tricks(worth), allowed[0], freak), allowed[-1])


def _scores_if_made(view: View, bid: int) -> tuple[int, int]:
    """Our score and theirs if every bid is made exactly. For the last seat to bid."""
    scores = list(view.standing.scores)
    for seat in SEATS:
        promised = bid if seat == view.seat else view.board.calls[seat]
        scores[pair_of(seat)] += view.rules.worth(promised or NIL)
    return scores[pair_of(view.seat)], scores[1 - pair_of(view.seat)]


def loses_even_if_made(view: View, bid: int) -> bool:
    return view.winner_at(*_scores_if_made(view, bid)) == 1


def wins_if_made(view: View, bid: int) -> bool:
    return view.winner_at(*_scores_if_made(view, bid)) == 0


def _with_the_match_at_stake(view: View, worth: Worth, usual: int) -> int:
    counted, margin = counted_bid(view, worth), LEAST_GAIN[len(view.board.moves)]
    nil_may_hold = worth.nil_chance >= LEAST_NIL_CHANCE

    def within(tricks: int) -> list[int]:
        allowed = conventional_bids(view)
        return [bid for bid in allowed if (abs(bid - counted) <= tricks if bid else nil_may_hold)]

    bids = within(NEAR) or [usual]
    if view.seat == view.board.dealer and _is_hopeless(view, usual):
        bids = [bid for bid in within(DESPERATE) if not loses_even_if_made(view, bid)] or bids
    chances = {bid: chance_after(view, worth, bid) for bid in bids}
    if usual in chances:  # the surer the win, the less it takes
        chances[usual] += margin * min(1, SURE * (1 - chances[usual]))
    return max(bids, key=chances.__getitem__)


def _is_hopeless(view: View, bid: int) -> bool:
    """Whether the bid loses the match even if made, with no room for their bags' penalty."""
    spare = TRICKS - bid - sum(each or 0 for each in view.board.bids)
    their_bags = view.standing.turned(view.seat).bags[1]
    can_bag = 0 < view.rules.bag.limit <= their_bags + spare
    return loses_even_if_made(view, bid) and not can_bag
