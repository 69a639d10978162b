"""Two cards played out on the same layouts, and how an event that parts them is counted."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.measured.pair import Pair
from game.ai.search.kernels.compiler import Array
from game.ai.search.playouts import Playouts

ME, LEFT, PARTNER, RIGHT = range(4)
OPPONENTS = LEFT, RIGHT
SLIM, POSSIBLE, FAIR, LIKELY = 0.01, 0.04, 0.2, 0.5  # shares of the layouts

# Of all that the card gains, the share that arises where the event parts it from the rival. Early
# in a round most gains are luck that losses elsewhere make up for, so a smaller share will do if
# those layouts hold most of what is left.
LARGE_SHARE, LEAST_SHARE, LEAST_OF_THE_GAP = 0.3, 0.17, 0.5
SURE_SHARE, SHARE_ERRORS = 0.1, 1.5
NEAR_THE_TOP = 0.75  # of the largest share: a more telling event needs no more than this
# It must also be so much commoner after the card in all: errors, and as a share of where it parts.
LEAST_ERRORS, LEAST_SURPLUS = 3.5, 0.2

# Within one suit, only the higher or the lower card can do these. If the playouts say otherwise,
# that is in how the others answer it, and is not what the sentence tells.
BY_A_HIGHER = {Kind.FIGHT, Kind.COVER_AHEAD, Kind.LET_NIL_SHED, Kind.KEEP_TO_PRESS, Kind.WIN_HIGH}
BY_A_LOWER = {Kind.GET_BEATEN, Kind.PRESS, Kind.NO_ESCAPE}

Count = Callable[[Playouts], Array]  # by layout, or by layout and trick


class Event(NamedTuple):
    reason: Reason
    parts: Array  # by layout: 1 if there is more of it after the card, and -1 after the rival
    counts: Array  # where that is for the cause that the sentence gives


@dataclass(frozen=True)
class Duel(Pair):
    after: Playouts  # the card
    instead: Playouts  # the rival

    def more(self, count: Count) -> Array:
        """By layout: how much more of it there is after the card than after the rival."""
        gap: Array = np.subtract(count(self.after), count(self.instead), dtype=np.int8)
        return gap if gap.ndim == 1 else gap @ np.ones(gap.shape[1], np.int8)

    def more_now(self, count: Count) -> Array:
        return self.more(lambda played: count(played)[:, 0])

    def more_later(self, count: Count) -> Array:
        return self.more(lambda played: count(played)[:, 1:])

    def event(
        self, kind: Kind, more: Array, where: Any = True, given: Any = True, **more_facts: Any
    ) -> Event:
        """The event of this kind, which parts the cards where one of them brings `more`.

        `given` is the rest of what the sentence says. Without that, more of it is no event.
        """
        backwards = kind in (BY_A_LOWER if self.card > self.rival else BY_A_HIGHER)
        parts = np.sign(more) * ((more < 0) | given) * (not (self.same_suit and backwards))
        return Event(Reason(kind, self.card, self.rival, **more_facts), parts, (parts < 0) | where)


def causes_among(events: Iterable[Event], gains: Array) -> list[Reason]:
    """The reasons of the events that part the cards where the gain arises.

    Those that are near the best share of the gain come first, in the order given.
    """
    weights, shares = np.maximum(gains, 0) / np.maximum(gains, 0).sum(), []
    for reason, parts, counts in events:
        borne = weights * parts * counts
        share = borne.sum()
        noise = np.linalg.norm(borne - share * weights)  # large where few layouts gain
        if share < max(LEAST_SHARE, SURE_SHARE + SHARE_ERRORS * noise):
            continue
        large = share >= LARGE_SHARE or gains @ (parts != 0) >= LEAST_OF_THE_GAP * gains.sum()
        parted = np.count_nonzero(parts)
        if large and parts.sum() > max(LEAST_ERRORS * parted**0.5, LEAST_SURPLUS * parted):
            shares.append((reason, share))
    top = max((share for _, share in shares), default=0)
    return [reason for reason, _ in sorted(shares, key=lambda each: each[1] < NEAR_THE_TOP * top)]
