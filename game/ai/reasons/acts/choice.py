"""A card that is played for an aim, and where it stands in its hand and its suit."""

from dataclasses import replace
from typing import Any

from game.ai.facts import SPADES, TurnFacts, sure_spades
from game.ai.reasons.claims import Kind, Reason
from game.rules.cards import Card

SMALL = 7  # a rank


class Choice:
    def __init__(self, facts: TurnFacts, card: Card, aim: Reason) -> None:
        self.facts, self.card, self.aim = facts, card, aim
        self.equals, self.holding = facts.equals_of(card), facts.holding(card.suit)
        self.above, self.below = facts.above(card), facts.below(card)
        self.is_lowest, self.is_highest = (self.holding[end] in self.equals for end in (0, -1))
        self.is_high = self.above <= self.below

    def act(self, kind: Kind, **more_facts: Any) -> Reason:
        return replace(self.aim, kind=kind, **more_facts)

    @property
    def is_low(self) -> bool:
        """Whether it is low in its suit, or the lowest of several."""
        if self.facts.above(self.holding[-1]) < self.above:
            return self.is_lowest or not self.is_high
        # The highest that is held must be small too.
        return self.card.rank <= SMALL and not self.is_high

    @property
    def overtakes_needlessly(self) -> bool:
        """Whether it goes over a card of the partner's that would do as well in this trick."""
        facts, trick = self.facts, self.facts.trick
        if not (trick and facts.ahead == facts.partner and self.card in facts.winners):
            return False
        holds = facts.counts(facts.partner) and facts.stands(trick.best)
        return holds or facts.equals_the_partners(self.card)

    @property
    def they_may_have_trumps(self) -> bool:
        return not all(self.facts.out_of(seat, SPADES) for seat in self.facts.opponents)

    @property
    def makes_room_for_ruffs(self) -> bool:
        """Whether it is from a short side suit that will come again, with a trump to spare."""
        facts, suit, length = self.facts, self.card.suit, len(self.holding)
        # A trump to spare is one that is not sure of a trick anyway.
        idle = len(facts.holding(SPADES)) > sure_spades(facts.hand, facts.view.board.played)
        short = suit is not SPADES and length <= 2 and len(facts.unseen[suit]) > 3 * length
        return short and idle and facts.counts(facts.seat)
