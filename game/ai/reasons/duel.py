"""Two legal cards side by side, in the terms that the claims about them share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from game.ai.facts import SPADES, TurnFacts
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.outlook import Outlook
from game.rules.cards import Card
from game.rules.seats import seen_from


@dataclass(frozen=True)
class Duel:
    outlook: Outlook
    card: Card
    rival: Card

    @property
    def now(self) -> TurnFacts:
        return self.outlook.now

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
    def grabs(self) -> bool:
        """It may win a trick that the rival is sure to lose."""
        return self.outlook.may_win(self.card) and not self.outlook.may_win(self.rival)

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
        now, rival = self.now, self.rival
        lower = now.below(rival) < now.below(self.card) and rival.suit is not SPADES
        return self.outlook.is_low(rival) and (lower or self.spends_the_better)

    @property
    def is_harder_to_beat(self) -> bool:
        outlook, by = self.outlook, self.now.opponents
        fewer = outlook.dangers(self.card, by) < outlook.dangers(self.rival, by)
        return fewer and not outlook.is_ours(self.rival)

    def is_easier_to_beat(self, by: Sequence[int]) -> bool:
        """Or the partner's card is, which it leaves in the lead."""
        outlook = self.outlook
        leading = self.wins or self.now.ahead == self.now.partner
        more = outlook.dangers(outlook.best_after(self.card), by) > outlook.dangers(self.rival, by)
        return leading and more and outlook.may_win(self.rival)

    def leaves_in_suit(self, count: int) -> bool:
        """Unlike the rival, in a side suit that the others have enough of to lead after that."""
        now, suit = self.now, self.card.suit
        lasts = len(now.unseen[suit]) > 2 * count and now.tricks_left > count + 2
        short = len(now.holding(suit)) == count + 1
        return suit is not SPADES and not self.same_suit and short and lasts

    def _outranks(self, first: Card, second: Card) -> bool:
        """Whether the first is the likelier to take a later trick."""
        now = self.now
        if (first.suit is SPADES) != (second.suit is SPADES):
            return first.suit is SPADES
        if not now.below(first) or not now.unseen[second.suit]:
            return now.below(first) > 0
        return (now.above(first), -now.below(first)) < (now.above(second), -now.below(second))


# Each yields the claims that hold for one stake, the most telling first.
Claims = Callable[[Duel], Iterator[Reason]]
