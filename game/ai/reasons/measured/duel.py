"""Two cards played out on the same layouts, and how an event that parts them is counted."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from game.ai.facts import TurnFacts
from game.ai.reasons.claims import FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.search.kernels.compiler import Array
from game.ai.search.playouts import Playouts
from game.rules.cards import Card

ME, LEFT, PARTNER, RIGHT = range(4)
OPPONENTS = LEFT, RIGHT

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
class Duel:
    facts: TurnFacts
    card: Card
    rival: Card
    after: Playouts  # the card
    instead: Playouts  # the rival

    @cached_property
    def cards(self) -> list[Card]:
        return self.facts.equals_of(self.card)

    @cached_property
    def rivals(self) -> list[Card]:
        return self.facts.equals_of(self.rival)

    @property
    def leads(self) -> bool:
        return self.facts.trick is None

    @property
    def goes_over(self) -> bool:
        return self.card in self.facts.winners and self.rival in self.facts.losers

    @property
    def ducks(self) -> bool:
        return self.card in self.facts.losers and self.rival in self.facts.winners

    @property
    def same_suit(self) -> bool:
        return self.card.suit is self.rival.suit

    @property
    def adds_nothing(self) -> bool:
        """Whatever beats the partner's card beats this one too."""
        facts, best = self.facts, self.facts.trick and self.facts.trick.best
        if not best or facts.ahead != facts.partner or best.suit is not self.card.suit:
            return False
        return facts.counts(facts.partner) and facts.above(best) == facts.above(self.card)

    @property
    def is_easier_to_beat(self) -> bool:
        """For the seats that are still to play, as far as the mover can see."""
        facts = self.facts
        if facts.trick:
            best = self.card if self.card in facts.winners else facts.trick.best
            higher = self.rival in facts.winners and best.suit is self.rival.suit
            return higher and not facts.void and facts.above(best) > facts.above(self.rival)
        may_be_trumped = any(facts.may_trump(seat, self.card.suit) for seat in facts.later)
        return facts.above(self.card) > facts.above(self.rival) or (
            may_be_trumped and not self.same_suit
        )

    @property
    def ruled_out(self) -> set[Stake]:
        """What the card cannot be better for, if it does in this trick just as the rival does.

        The playouts may still show a gain, but that is in how they go on, and nothing to teach.
        """
        return self._no_better(self.card, self.rival)

    def _no_better(self, card: Card, rival: Card) -> set[Stake]:
        facts = self.facts
        both_lose = {self.card, self.rival} <= {*facts.losers}
        both_win = facts.last and {self.card, self.rival} <= {*facts.winners}
        if not (self.same_suit and (both_lose or both_win)):
            return set()
        with_a_high_one_kept = {*FOR_MORE_TRICKS, Stake.PARTNERS_NIL}
        if card > rival:
            return with_a_high_one_kept
        return {*Stake} - with_a_high_one_kept | self._out_of_reach

    @property
    def cannot_cost(self) -> set[Stake]:
        """No player would take these for the price of what the card does in this trick."""
        safe = self.goes_over or sum(self.facts.top_tricks(self.card)) >= self.facts.need
        past_the_nil = not {*self.facts.opponent_nils} & {*self.facts.later, self.facts.ahead}
        presses = self.ducks or (self.same_suit and (self.card < self.rival or past_the_nil))
        spared = {Stake.CONTRACT: safe, Stake.THEIR_NIL: presses}
        ruled_out = self._no_better(self.rival, self.card) | self._out_of_reach
        return {stake for stake in spared if spared[stake]} | ruled_out

    @property
    def _out_of_reach(self) -> set[Stake]:
        return set() if self.facts.counts(self.facts.seat) else {Stake.CONTRACT}

    @property
    def sheds(self) -> bool:
        """Nobody is rid of a danger who plays a low card, and keeps a higher one of its suit."""
        if self.same_suit:
            return self.card > self.rival
        return self.facts.holding(self.card.suit)[-1] in self.cards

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
        """`given` is the rest of what the sentence says. Without that, more of it is no event."""
        backwards = kind in (BY_A_LOWER if self.card > self.rival else BY_A_HIGHER)
        parts = np.sign(more) * ((more < 0) | given) * (not (self.same_suit and backwards))
        return Event(Reason(kind, self.card, self.rival, **more_facts), parts, (parts < 0) | where)


def causes_among(events: Iterable[Event], gains: Array) -> list[Reason]:
    """Those that part the cards where the gain arises. First is the first that is near the best."""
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
