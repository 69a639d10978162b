"""The reason for a move that has been chosen, against what a player would otherwise choose."""

from dataclasses import replace

from game.ai.heuristic.conventions import conventional_bids
from game.ai.heuristic.medium_bidding import ordinary_bid, worth_of
from game.ai.reasons import sights
from game.ai.reasons.bids import for_bid, for_the_score
from game.ai.reasons.claims import Reason
from game.ai.reasons.danish import is_brief
from game.ai.reasons.measured.causes import Causes
from game.ai.reasons.measured.gap import MOST_WINS_A_POINT, Gap
from game.ai.reasons.measured.questions import Questions
from game.ai.reasons.measured.stakes import surely_positive
from game.ai.reasons.sentences import COUNTED_BIDS
from game.rules.cards import Card
from game.rules.moves import NIL, Move

SACRIFICE = 10  # points. Only the score can make Svær give up so many on a bid


def for_choice(causes: Causes, move: Move) -> Reason | None:
    """With no figures for a card. None: the search finds it worse than the obvious alternative."""
    return Questions(causes, move).reason() if isinstance(move, Card) else _for_bid(causes, move)


def _for_bid(causes: Causes, bid: int) -> Reason:
    """By the cards that it counts on, unless it is the score or a convention that needs a word."""
    view = causes.view
    usual = ordinary_bid(view, worth_of(view))
    if bid != usual:
        gap = causes.gap(bid, usual)
        points = gap.points.mean()
        # A pair that is all but beaten has little chance to gain, and bids far from its count.
        gains = gap.gains_wins or (points < 0 and surely_positive(gap.wins, 2))
        if gains and gap.wins.mean() > MOST_WINS_A_POINT * points:
            shows = causes.shows_when_played_out(gap)
            if shows or points < -SACRIFICE:
                return _for_the_match(causes, gap, bid, usual, with_figures=shows)
        if gap.is_clear and (NIL in (bid, usual) or bid not in conventional_bids(view)):
            return causes.reason(gap)
    return for_bid(view, bid)


def _for_the_match(causes: Causes, gap: Gap, bid: int, usual: int, *, with_figures: bool) -> Reason:
    """What the bid counts on matters more than the figures, where there is no room for both."""
    view, counted = causes.view, for_bid(causes.view, bid)
    said = counted
    if counted.kind in COUNTED_BIDS:
        said = for_the_score(view, bid, usual)
        said = replace(said, also=sights.of_bid(view, said) or counted)
    figures = causes.reason(gap, for_the_match=True).figures if with_figures else None
    in_full = replace(said, figures=figures)
    return in_full if is_brief(in_full) or not said.also else said
