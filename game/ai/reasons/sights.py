"""What can be seen of a move, for a reason that leaves it unsaid."""

from game.ai.facts import SPADES, TurnFacts
from game.ai.reasons.claims import FOR_MORE_TRICKS, Kind, Reason
from game.ai.view import View
from game.rules.cards import Card
from game.rules.seats import PARTNER

NEAR = 60  # points


def of_card(facts: TurnFacts, card: Card, reason: Reason) -> Reason | None:
    if reason.stake not in (None, *FOR_MORE_TRICKS):
        return None
    if facts.trick is None:
        highest = facts.below(card) and not facts.above(card) and reason.kind is not Kind.CASH
        highest = highest and not any(facts.may_trump(seat, card.suit) for seat in facts.opponents)
        ruffable = card.suit is not SPADES and facts.unseen[SPADES]
        kind = Kind.HIGHEST_LEAD if ruffable else Kind.UNBEATABLE_LEAD
        return Reason(kind, card) if highest else None
    leaves_it = facts.ahead == facts.partner and card in facts.losers and facts.winners
    if not leaves_it or reason.seat == PARTNER:
        return None
    best = facts.trick.best
    topped = facts.above(best) or any(each > best for each in facts.holding(best.suit))
    kind = Kind.PARTNER_AHEAD if topped else Kind.PARTNER_HIGHEST
    return Reason(kind, card, seat=PARTNER)


def of_bid(view: View, reason: Reason) -> Reason | None:
    us, them = view.standing.turned(view.seat).scores
    near = us > them and 0 < view.target - us <= NEAR and not view.rules.rounds
    if near and reason.kind is Kind.CAREFUL_FOR_MATCH:
        return Reason(Kind.NEAR_THE_TARGET, reason.move, count=view.target - us)
    return None
