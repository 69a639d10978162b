"""What can be seen of a move, for a reason that leaves it unsaid."""

from dataclasses import replace

from game.ai.facts import SPADES, TurnFacts
from game.ai.reasons.aims import with_stake
from game.ai.reasons.claims import ABOUT_A_NIL, ABOUT_BAGS, FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.sentences import LEVEL_IN_THE_MATCH, TRICK_EVENTS
from game.ai.view import View
from game.rules.board import Trick
from game.rules.cards import Card
from game.rules.moves import NIL
from game.rules.seats import LEFT, PARTNER, RIGHT, left_of, partner_of

NEAR, FAR = 60, 100  # points
WITHIN_REACH = 2  # tricks that the opponents can spare, for a player to think of a set


def of_card(facts: TurnFacts, card: Card, reason: Reason) -> Reason | None:
    if broken := of_a_broken_nil(facts, card):
        return broken
    behind = facts.ahead == facts.partner and card in facts.losers
    if facts.trick and behind and reason.stake is not Stake.OWN_NIL:
        return _of_following(facts, facts.trick, card, reason)
    if reason.stake in (Stake.OWN_NIL, *ABOUT_BAGS):
        return (
            _of_ducking(facts, card)
            if facts.trick
            else _of_lead(facts, card, reason, (LEFT, RIGHT))
        )
    if reason.stake not in (None, *FOR_MORE_TRICKS):
        return None
    if facts.trick is None:
        return _of_lead(facts, card, reason, (PARTNER,))
    return _of_following(facts, facts.trick, card, reason)


def of_a_broken_nil(facts: TurnFacts, card: Card) -> Reason | None:
    yields = (card in facts.losers and facts.winners) if facts.trick else facts.above(card)
    idle = yields and facts.lacks_tricks and facts.is_broken_nil(facts.seat)
    return Reason(Kind.NIL_IS_BROKEN, card) if idle else None


def of_the_contract(facts: TurnFacts, card: Card, reason: Reason) -> Reason | None:
    """How the contract stands, for a reason that is about something else, or about nothing."""
    if reason.stake in (Stake.CONTRACT, Stake.BOTH_CONTRACTS) or not facts.counts(facts.seat):
        return None
    goes_for_it = card in facts.winners and (facts.losers or not facts.above(card))
    if facts.need > facts.tricks_left:
        return Reason(Kind.CONTRACT_IS_LOST, card)
    if facts.need <= 0:
        may_set = facts.can_set and facts.spare_tricks <= WITHIN_REACH
        moot = may_set or facts.view.rules.bags_pay or reason.kind in LEVEL_IN_THE_MATCH
        spare = not (
            moot
            or reason.stake
            or reason.kind in TRICK_EVENTS
            or goes_for_it
            or (facts.trick and not facts.winners)
        )
        return Reason(Kind.CONTRACT_IS_MADE, card) if spare else None
    secures = facts.trick and facts.later and facts.above(facts.trick.best) > facts.above(card)
    overtakes = facts.ahead == facts.partner and reason.stake in ABOUT_A_NIL and not secures
    if goes_for_it and not (overtakes or reason.assured or reason.kind is Kind.WIN_HIGH):
        lack = with_stake(facts, Reason(Kind.TRICKS_LACK, card), Stake.CONTRACT)
        return replace(lack, stake=None)  # it is a fact, and not what the card gains
    suffice = not goes_for_it and facts.top_tricks(without=card)[0] >= facts.need
    return Reason(Kind.SPADES_SUFFICE, card) if suffice else None


def in_a_tie(facts: TurnFacts, card: Card, reason: Reason) -> Reason | None:
    if facts.own_nil:
        return Reason(Kind.NIL_IS_SAFE, card, reason.rival) if card in facts.losers else None
    return _of_following(facts, facts.trick, card, reason) if facts.trick else None


def of_the_next_void(facts: TurnFacts, card: Card) -> Reason | None:
    """The next opponent's void, where it lets them trump a card that would go over."""
    at_risk = facts.next_may_trump and facts.winners and (card.suit is SPADES or not facts.void)
    if facts.trick and at_risk:
        return Reason(Kind.IS_VOID, card, seat=LEFT, card=facts.trick.cards[0])
    return None


def _of_ducking(facts: TurnFacts, card: Card) -> Reason | None:
    under = facts.runs_of_equals(facts.losers)
    highest = not facts.void and len(under) > 1 and card == under[-1][-1] and facts.winners
    return Reason(Kind.HIGHEST_UNDER, card) if highest else None


def _of_following(facts: TurnFacts, trick: Trick, card: Card, reason: Reason) -> Reason | None:
    best = trick.best
    if not facts.winners and facts.ahead != facts.partner:
        told = reason.kind in (Kind.CANNOT_GO_OVER, Kind.LEVEL_UNDER)
        return None if told else Reason(Kind.OUT_OF_REACH, card)
    if void := of_the_next_void(facts, card):
        return None if reason.seat == LEFT else void
    if facts.ahead != facts.partner or card in facts.winners or reason.seat == PARTNER:
        return None
    topped = facts.above(best) or any(each > best for each in facts.holding(best.suit))
    return Reason(Kind.PARTNER_AHEAD if topped else Kind.PARTNER_HIGHEST, card, seat=PARTNER)


def _of_lead(facts: TurnFacts, card: Card, reason: Reason, seats: tuple[int, ...]) -> Reason | None:
    for seat in seats:
        if facts.may_trump(left_of(facts.seat, seat), card.suit):
            return None if reason.seat == seat else Reason(Kind.IS_VOID, card, seat=seat, card=card)
    return None


def of_the_score(view: View, bid: int) -> Reason | None:
    """The fact in the score that may move a bid: a pair is near the target, or far ahead."""
    us, them = view.standing.turned(view.seat).scores
    if 0 < (lacking := view.target - max(us, them)) <= NEAR and not view.rules.rounds:
        return Reason(Kind.NEAR_THE_TARGET if us > them else Kind.THEY_ARE_NEAR, bid, count=lacking)
    if abs(us - them) >= FAR:
        return Reason(Kind.FAR_AHEAD if us > them else Kind.FAR_BEHIND, bid, count=abs(us - them))
    return None


def of_the_count(view: View, said: Reason) -> Reason | None:
    """What bears on a bid that counts its tricks."""
    spades = sum(card.suit is SPADES for card in view.hand)
    if said.kind is Kind.CAUTIOUS_COUNT and spades <= 1:
        return Reason(Kind.FEW_TRUMPS, said.move, count=spades)
    alone = said.counted and view.board.bids[partner_of(view.seat)] == NIL
    return Reason(Kind.PARTNER_BID_NIL, said.move, seat=PARTNER) if alone else None
