"""From measured rounds to Spillestyrke and its uncertainty. It needs no Django and no search."""

from collections.abc import Mapping, Sequence
from math import ceil, hypot, sqrt
from statistics import fmean
from typing import NamedTuple

LATEST_ROUNDS, LEAST_ROUNDS = 50, 10
TOP = 100  # the figure of one who gives nothing away
# About what Let's and Mellem's cards give away in an ordinary round, as the mean of the two.
USUAL_ROUND = 25.0
# So many ordinary rounds are mixed in, since a few can have been quiet by chance.
STEADYING_ROUNDS = 2
BID_SPREAD, CARD_SPREAD = 12.0, 16.0  # of those rounds' losses
ERRORS = 1.645  # standard errors that reach the true value nine times in ten
CLEAR_CHANGE = 1.25  # margins between two figures. Chance gives so much about one time in 25


class LevelLoss(NamedTuple):
    bid: int
    cards: int


# Let's, Mellem's and Svær's in the player's seat; see `python -m benchmarks.strength`.
LEVELS = LevelLoss(4, 33), LevelLoss(2, 16), LevelLoss(0, 0)


class RoundLoss(NamedTuple):
    """The points that a seat gave away in a round."""

    bid: float
    cards: float
    usual: float  # what Let and Mellem would have with their cards, in the same positions
    habits: Mapping[str, int]  # of the clear losses, by the coach's `Theme`


class Estimate(NamedTuple):
    """Points given away in an ordinary round, and how far off that may be."""

    loss: float
    margin: float

    @property
    def points(self) -> int:
        return max(round(self.loss), 0)

    @property
    def give_or_take(self) -> int:
        return ceil(self.margin)  # up, as the figure itself is rounded


class Strength(NamedTuple):
    total: Estimate
    bids: Estimate
    cards: Estimate
    rounds: int

    @property
    def figure(self) -> int:
        """Spillestyrke, from the parts as they are shown, so that a reader's own sum is right."""
        return max(TOP - self.bids.points - self.cards.points, 0)

    def change_since(self, earlier: "Strength") -> int:
        """1 if it is clearly better, -1 if clearly worse, and else 0."""
        gain = earlier.total.loss - self.total.loss
        noise = CLEAR_CHANGE * hypot(self.total.margin, earlier.total.margin)
        return (gain > noise) - (gain < -noise)


def strength_of(rounds: Sequence[RoundLoss]) -> Strength:
    """The strength that these rounds show, in all and for bids and cards apart."""
    count = len(rounds)
    # Cards count by what there was to lose, so that a hand with few choices does not flatter.
    usual = max(sum(each.usual for each in rounds), 0) + STEADYING_ROUNDS * USUAL_ROUND
    weight = USUAL_ROUND * (count + STEADYING_ROUNDS) / usual
    bid = fmean(each.bid for each in rounds)
    cards = weight * fmean(each.cards for each in rounds)
    # How far each round lies from what the figure makes one expect of it.
    bid_strays = [each.bid - bid for each in rounds]
    card_strays = [weight * (each.cards - cards * each.usual / USUAL_ROUND) for each in rounds]
    strays = [first + second for first, second in zip(bid_strays, card_strays, strict=True)]
    return Strength(
        _estimate(bid + cards, strays, hypot(BID_SPREAD, CARD_SPREAD)),
        _estimate(bid, bid_strays, BID_SPREAD),
        _estimate(cards, card_strays, CARD_SPREAD),
        count,
    )


def _estimate(loss: float, strays: Sequence[float], spread: float) -> Estimate:
    """A loss with its margin, from the rounds' strays and the steadying rounds' spread."""
    # Losses come seldom and large, so rounds without one would claim to be surer than they are.
    squares = sum(stray**2 for stray in strays) + STEADYING_ROUNDS * spread**2
    return Estimate(loss, ERRORS * sqrt(squares) / len(strays))
