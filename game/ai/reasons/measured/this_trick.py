"""How often something happens in the trick at hand, when a card is played out."""

from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.reasons.measured.causes import Causes
from game.ai.reasons.measured.duel import FAIR, LEFT, ME, OPPONENTS, PARTNER, POSSIBLE
from game.rules.cards import DECK, Card

DRIVING = {Kind.LEADS_A_SEQUENCE, Kind.LEADS_FROM_EQUALS, Kind.LEADS_FOR_AN_HONOUR}
TRYING = {Kind.THIRD_HAND_HIGH, Kind.FINESSES, Kind.TAKES_IN_TIME}
TO_THE_PARTNER = {Kind.SECOND_HAND_LOW, Kind.SECOND_HAND_DISCARDS, Kind.LEADS_THROUGH_A_RUFF}


class ThisTrick:
    def __init__(self, causes: Causes, card: Card) -> None:
        self.causes, self.card = causes, card

    def goes_to(self, seat: int = ME) -> float:
        return float(self.causes.playouts(self.card).won_by(seat)[:, 0].mean())

    def allows(self, act: Reason) -> bool:
        """Whether the playouts bear out what the act says may happen in this trick."""
        # What the table leaves open, a count of the cards or the play so far may rule out.
        if act.kind in (Kind.RUFFS_HIGH, Kind.FEARS_AN_OVERRUFF):
            return self._ruffed_by(LEFT, self.causes.facts.winners[0]) > 0
        if act.kind is Kind.LEADS_PAST_A_RUFF and act.card:
            return self._ruffed_by(act.seat, act.card) > 0
        if act.kind is Kind.LEADS_A_SPENT_SUIT:
            return FAIR <= self._ruffed_by(PARTNER, self.card) < 1
        if act.kind is Kind.LEADS_TO_FORCE:
            return sum(self._ruffed_by(seat, self.card) for seat in OPPONENTS) >= FAIR
        if act.kind is Kind.STAYS_UNDER and act.stake is Stake.THEIR_NIL:
            over = ThisTrick(self.causes, self.causes.facts.winners[0])
            return self.goes_to(act.seat) > over.goes_to(act.seat)
        if act.kind in TRYING:
            return self.goes_to() > 0
        if act.kind is Kind.UNLOADS_EARLY:
            return self.goes_to() < FAIR
        if act.kind is Kind.LEADS_TO_A_VOID and self.causes.facts.partner_nil:
            return self.goes_to(PARTNER) < POSSIBLE
        if act.kind in TO_THE_PARTNER:
            return self.goes_to(PARTNER) >= POSSIBLE
        if act.kind in DRIVING:
            played = self.causes.playouts(self.card)
            higher = (played.cards > DECK.index(self.card)) & (played.suits == self.card.suit)
            return bool(higher[1::2, :, 0].any(axis=0).mean() >= POSSIBLE)
        return True

    def _ruffed_by(self, seat: int, card: Card) -> float:
        lowest = self.causes.facts.equals_of(card)[0]
        return float(self.causes.playouts(lowest).ruffed_by(seat)[:, 0].mean())
