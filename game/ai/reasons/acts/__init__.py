"""What a card visibly does for an aim, as a player would put it. The most telling comes first."""

from collections.abc import Iterator

from game.ai.facts import TurnFacts
from game.ai.reasons.acts import ducking, following, leading
from game.ai.reasons.acts.choice import Choice
from game.ai.reasons.claims import FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.rivals import HONOUR
from game.rules.cards import Card


def serving(facts: TurnFacts, card: Card, aim: Reason) -> Iterator[Reason]:
    """The aim, with each act as its kind."""
    choice = Choice(facts, card, aim)
    if aim.stake is Stake.PARTNERS_NIL:
        return ducking.for_cover(choice)
    if aim.stake not in FOR_MORE_TRICKS:
        return ducking.against_tricks(choice)
    if facts.own_nil or (aim.stake is Stake.CONTRACT and not facts.counts(facts.seat)):
        return iter(())  # its tricks would do that aim no good
    return following.for_tricks(choice, facts.trick) if facts.trick else leading.for_tricks(choice)


def spares_nothing(facts: TurnFacts, act: Reason, kept: Card | None) -> bool:
    """Whether it holds back a card that is hardly worth it."""
    if kept is None or act.kind not in (Kind.CANNOT_GO_OVER, Kind.HOLDS_BACK, Kind.SECOND_HAND_LOW):
        return False
    most = min(HONOUR, facts.below(kept)) if act.kind is Kind.HOLDS_BACK else HONOUR
    return facts.above(kept) > most
