"""Two legal cards side by side, in the terms that the claims about them share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from game.ai.facts import SPADES, TurnFacts
from game.ai.reasons.claims import Kind, Reason
from game.rules.cards import Card
from game.rules.seats import seen_from


@dataclass(frozen=True)
class Duel:
    now: TurnFacts
    card: Card
    rival: Card

    def claim(self, kind: Kind, about: int | None = None, **facts: Any) -> Reason:
        seat = 0 if about is None else seen_from(self.now.seat, about)
        return Reason(kind, self.card, self.rival, seat=seat, **facts)

    @property
    def wins(self) -> bool:
        """So far. A lead always does."""
        return self.card in self.now.winners

    @property
    def goes_over(self) -> bool:
        return self.wins and self.rival in self.now.losers

    @property
    def ducks(self) -> bool:
        return not self.wins and self.rival in self.now.winners

    @property
    def same_suit(self) -> bool:
        return self.card.suit is self.rival.suit

    @property
    def keeps_the_better(self) -> bool:
        return self._outranks(self.rival, self.card)

    @property
    def spends_the_better(self) -> bool:
        return self._outranks(self.card, self.rival)

    @property
    def keeps_a_low_card(self) -> bool:
        """The rival is the lower, and lies in the lower half of what is left of its suit."""
        now, rival = self.now, self.rival
        return now.below(rival) < min(now.below(self.card), now.above(rival))

    @property
    def is_easier_to_beat(self) -> bool:
        now = self.now
        trump = self.card.suit is SPADES and not self.same_suit
        higher = now.above(self.card) > now.above(self.rival)
        return self.wins and not now.last and higher and not trump

    @property
    def empties_a_suit(self) -> bool:
        """A side suit that the others can still lead."""
        suit = self.card.suit
        return (
            suit is not SPADES and len(self.now.holding(suit)) == 1 and any(self.now.unseen[suit])
        )

    def cards_over(self, card: Card) -> int:
        """How many of the led suit could still take the trick, once this card is played."""
        trick = self.now.trick
        if trick is None:
            return self.now.above(card)
        best = card if card in self.now.winners else trick.best
        return self.now.above(best) if best.suit is trick.led else 0

    def _outranks(self, first: Card, second: Card) -> bool:
        """Whether the first is the likelier to take a later trick."""
        now = self.now
        if (first.suit is SPADES) != (second.suit is SPADES):
            return first.suit is SPADES
        if not (now.unseen[first.suit] and now.unseen[second.suit]):
            return now.below(first) > now.above(first)
        return now.above(first) < now.above(second) and now.below(first) > 0


# Each yields the claims that hold for one stake, the most telling first.
Claims = Callable[[Duel], Iterator[Reason]]
