"""A card beside its rival, as far as the mover can see, and the causes that this rules out."""

from dataclasses import dataclass
from functools import cached_property

from game.ai.facts import TurnFacts
from game.ai.reasons.claims import FOR_MORE_TRICKS, Stake
from game.rules.cards import Card

FOR_HIGH_CARDS = {*FOR_MORE_TRICKS, Stake.PARTNERS_NIL}  # the other stakes want low ones kept


@dataclass(frozen=True)
class Pair:
    facts: TurnFacts
    card: Card
    rival: Card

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
    def sheds(self) -> bool:
        """Whether the card is the higher of the two in one suit, or else its own suit's highest."""
        # Nobody is rid of a danger who plays a low card, and keeps a higher one of its suit.
        if self.same_suit:
            return self.card > self.rival
        return self.facts.holding(self.card.suit)[-1] in self.cards

    @property
    def is_easier_to_beat(self) -> bool:
        """Whether the seats that are still to play can beat it more easily than the rival."""
        facts = self.facts
        if facts.trick:
            best = self.card if self.card in facts.winners else facts.trick.best
            higher = self.rival in facts.winners and best.suit is self.rival.suit
            return higher and not facts.void and facts.above(best) > facts.above(self.rival)
        if not self.same_suit and any(facts.may_trump(s, self.card.suit) for s in facts.later):
            return True
        return facts.above(self.card) > facts.above(self.rival)

    @property
    def cannot_gain(self) -> set[Stake]:
        """The stakes that the card cannot be better for than its rival.

        Where it does in this trick just as the rival does, only what is kept can gain. The
        playouts may show more, but that is in how they go on, and nothing to teach.
        """
        facts, both = self.facts, {self.card, self.rival}
        alike = both <= {*facts.losers} or (facts.last and both <= {*facts.winners})
        if not (self.same_suit and alike):
            return set()
        if self.card > self.rival:
            return FOR_HIGH_CARDS
        return {*Stake} - FOR_HIGH_CARDS | self._out_of_reach

    @property
    def cannot_cost(self) -> set[Stake]:
        """The stakes that no player would take for the price of what the card does here."""
        facts = self.facts
        safe = self.goes_over or sum(facts.top_tricks(self.card)) >= facts.need
        past_the_nil = not {*facts.opponent_nils} & {*facts.later, facts.ahead}
        presses = self.ducks or (self.same_suit and (self.card < self.rival or past_the_nil))
        spared = {Stake.CONTRACT: safe, Stake.THEIR_NIL: presses}
        ruled_out = Pair(facts, self.rival, self.card).cannot_gain | self._out_of_reach
        return {stake for stake in spared if spared[stake]} | ruled_out

    @property
    def _out_of_reach(self) -> set[Stake]:
        return set() if self.facts.counts(self.facts.seat) else {Stake.CONTRACT}
