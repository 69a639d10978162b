"""What can be seen of a move, for a reason that leaves it unsaid."""

from game.ai.facts import SPADES, TurnFacts
from game.ai.reasons.claims import ABOUT_A_NIL, ABOUT_BAGS, FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.sentences import LEVEL_IN_THE_MATCH
from game.ai.view import View
from game.rules.board import Trick
from game.rules.cards import Card
from game.rules.seats import LEFT, PARTNER, RIGHT, left_of

NEAR, FAR = 60, 100  # points


def of_card(facts: TurnFacts, card: Card, reason: Reason) -> Reason | None:
    yields = (card in facts.losers and facts.winners) if facts.trick else facts.above(card)
    if yields and facts.lacks_tricks and facts.is_broken_nil(facts.seat):
        return Reason(Kind.NIL_IS_BROKEN, card)
    behind = facts.ahead == facts.partner and card in facts.losers
    if facts.trick and behind and reason.stake is not Stake.OWN_NIL:
        return _of_following(facts, facts.trick, card, reason)
    if reason.stake in (Stake.OWN_NIL, *ABOUT_BAGS):
        return _of_ducking(facts, card)
    if reason.stake not in (None, *FOR_MORE_TRICKS):
        return None
    if facts.trick is None:
        return _of_lead(facts, card, reason)
    return _of_following(facts, facts.trick, card, reason)


def of_the_contract(facts: TurnFacts, card: Card, reason: Reason) -> Reason | None:
    """For a reason that is about something else, or about nothing."""
    if reason.stake in (Stake.CONTRACT, Stake.BOTH_CONTRACTS) or not facts.counts(facts.seat):
        return None
    goes_for_it = card in facts.winners and (facts.losers or not facts.above(card))
    if facts.need > facts.tricks_left:
        return Reason(Kind.CONTRACT_IS_LOST, card)
    if facts.need <= 0:
        moot = facts.view.rules.bags_pay or reason.kind in LEVEL_IN_THE_MATCH
        spare = not (moot or reason.stake or goes_for_it or facts.trick)
        return Reason(Kind.CONTRACT_IS_MADE, card) if spare else None
    overtakes = facts.ahead == facts.partner and reason.stake in ABOUT_A_NIL
    if goes_for_it and not (overtakes or reason.assured or reason.kind is Kind.WIN_HIGH):
        return Reason(
            Kind.TRICKS_LACK, card, count=facts.need, alone=not facts.counts(facts.partner)
        )
    suffice = not goes_for_it and facts.top_tricks(without=card)[0] >= facts.need
    return Reason(Kind.SPADES_SUFFICE, card) if suffice else None


def in_a_tie(facts: TurnFacts, card: Card, reason: Reason) -> Reason | None:
    if facts.own_nil:
        return Reason(Kind.NIL_IS_SAFE, card, reason.rival) if card in facts.losers else None
    return _of_following(facts, facts.trick, card, reason) if facts.trick else None


def _of_ducking(facts: TurnFacts, card: Card) -> Reason | None:
    under = facts.runs_of_equals(facts.losers)
    highest = not facts.void and len(under) > 1 and card == under[-1][-1] and facts.winners
    return Reason(Kind.HIGHEST_UNDER, card) if highest else None


def _of_following(facts: TurnFacts, trick: Trick, card: Card, reason: Reason) -> Reason | None:
    opening, best = trick.cards[0], trick.best
    if not facts.winners and facts.ahead != facts.partner:
        told = reason.kind in (Kind.CANNOT_GO_OVER, Kind.LEVEL_UNDER)
        return None if told else Reason(Kind.OUT_OF_REACH, card)
    may_be_trumped = facts.later and facts.may_trump(facts.later[0], opening.suit)
    if may_be_trumped and facts.winners and (card.suit is SPADES or not facts.void):
        return None if reason.seat == LEFT else Reason(Kind.IS_VOID, card, seat=LEFT, card=opening)
    if facts.ahead != facts.partner or card in facts.winners or reason.seat == PARTNER:
        return None
    topped = facts.above(best) or any(each > best for each in facts.holding(best.suit))
    return Reason(Kind.PARTNER_AHEAD if topped else Kind.PARTNER_HIGHEST, card, seat=PARTNER)


def _of_lead(facts: TurnFacts, card: Card, reason: Reason) -> Reason | None:
    for seat in (PARTNER, LEFT, RIGHT):
        if facts.may_trump(left_of(facts.seat, seat), card.suit):
            through = seat == LEFT and reason.kind in (Kind.LEAD_TO_PARTNER, Kind.LEAD_FOR_RUFF)
            kind = Kind.VOID_BEFORE_PARTNER if through else Kind.IS_VOID
            return None if reason.seat == seat else Reason(kind, card, seat=seat, card=card)
    return None


def of_the_score(view: View, bid: int) -> Reason | None:
    """What in it has moved a bid."""
    us, them = view.standing.turned(view.seat).scores
    if 0 < (lacking := view.target - max(us, them)) <= NEAR and not view.rules.rounds:
        return Reason(Kind.NEAR_THE_TARGET if us > them else Kind.THEY_ARE_NEAR, bid, count=lacking)
    if abs(us - them) >= FAR:
        return Reason(Kind.FAR_AHEAD if us > them else Kind.FAR_BEHIND, bid, count=abs(us - them))
    return None
