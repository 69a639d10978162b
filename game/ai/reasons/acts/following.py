"""What a card does for more tricks, in a trick that another has led to."""

from collections.abc import Iterator

from game.ai.facts import SPADES, TurnFacts
from game.ai.reasons.acts.choice import Choice
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.rivals import HONOUR
from game.rules.board import Trick
from game.rules.seats import LEFT, PARTNER, left_of, seen_from

FEW_LEFT = 5  # of a suit among the three others, so that one of them may well have none


def for_tricks(play: Choice, trick: Trick) -> Iterator[Reason]:
    facts, card = play.facts, play.card
    second_hand_low = len(facts.later) == 2 and play.is_lowest and play.above > HONOUR
    tries = facts.last or (play.is_highest and play.below) or (play.is_high and not second_hand_low)
    ducks = facts.winners and card in facts.losers
    if play.overtakes_needlessly:
        if facts.losers and facts.stands(card):
            yield play.act(Kind.TAKES_THE_LEAD)
    elif card in facts.winners and (tries or facts.void):
        yield from _ruffing(play, trick) if facts.void else _going_over(play)
    elif (play.is_lowest or ducks) and not (facts.void and card.suit is SPADES):
        yield from _staying_low(play, trick)


def _ruffing(play: Choice, trick: Trick) -> Iterator[Reason]:
    facts, cheapest, left = play.facts, play.facts.winners[0], left_of(play.facts.seat)
    may_overruff = _is_a_threat(facts) and not facts.out_of(left, SPADES)
    if may_overruff and cheapest not in play.equals:
        yield play.act(Kind.RUFFS_HIGH, card=cheapest)
    elif facts.losers and trick.best.suit is not SPADES:
        yield play.act(Kind.RUFFS)
    elif cheapest in play.equals and not play.is_highest:
        yield play.act(Kind.GOES_JUST_OVER)
    elif facts.losers:
        yield play.act(Kind.GOES_OVER)


def _going_over(play: Choice) -> Iterator[Reason]:
    facts, left = play.facts, left_of(play.facts.seat)
    under = [seat for seat in facts.opponent_nils if seat not in (*facts.later, facts.ahead)]
    if under and facts.losers:
        yield play.act(Kind.GOES_OVER_A_NIL, seat=seen_from(facts.seat, under[0]))
    follows = facts.may_follow(left, play.card.suit)
    if follows and not play.is_highest and 0 < play.above <= HONOUR:
        yield play.act(Kind.FINESSES, card=play.holding[-1])
    elif follows and play.is_highest and not play.is_lowest:
        if _may_be_trumped_next_time(play):
            yield play.act(Kind.TAKES_IN_TIME)
        elif len(facts.later) == 1 and _is_a_threat(facts):
            yield play.act(Kind.THIRD_HAND_HIGH, seat=LEFT)
    if facts.winners[0] in play.equals and not play.is_highest:
        yield play.act(Kind.GOES_JUST_OVER)
    elif facts.losers:
        yield play.act(Kind.GOES_OVER)
    elif play.is_highest and facts.later:
        yield play.act(Kind.PLAYS_HIGH)


def _may_be_trumped_next_time(play: Choice) -> bool:
    facts, card = play.facts, play.card
    few = len(facts.unseen[card.suit]) - len(facts.later) <= FEW_LEFT
    comes_again = facts.tricks_left > 2 and not facts.out_of(facts.partner, card.suit)
    ruffable = card.suit is not SPADES and play.they_may_have_trumps
    return few and comes_again and ruffable and facts.stands(card)


def _staying_low(play: Choice, trick: Trick) -> Iterator[Reason]:
    facts = play.facts
    saves = any(facts.above(each) < play.above for each in facts.legal)
    behind = facts.ahead == facts.partner and play.card in facts.losers
    ours = behind and facts.counts(facts.partner)
    if ours and (facts.winners or saves) and play.is_lowest:
        yield play.act(Kind.PARTNER_IS_AHEAD, seat=PARTNER)
    elif not facts.winners and saves:
        yield play.act(Kind.CANNOT_GO_OVER)
    if not facts.winners or facts.winners[-1] in play.equals:
        return
    cheapest, kept = facts.winners[0], facts.winners[-1]
    if facts.void and _is_a_threat(facts) and facts.next_may_trump and facts.above(cheapest):
        yield play.act(Kind.FEARS_AN_OVERRUFF, seat=LEFT, card=trick.cards[0])
    if cheapest.suit is SPADES and not facts.above(cheapest):
        yield play.act(Kind.KEEPS_A_SURE_TRICK, card=kept)
    if len(facts.later) == 2 and _partner_may_take(facts, trick) and (facts.void or play.is_low):
        kind = Kind.SECOND_HAND_DISCARDS if facts.void else Kind.SECOND_HAND_LOW
        yield play.act(kind, seat=PARTNER, card=kept)
    if facts.void and cheapest != kept and not ours and facts.counts(facts.seat):
        yield play.act(Kind.SAVES_TRUMPS)
    if facts.void and play.makes_room_for_ruffs:
        yield play.act(Kind.LEADS_A_DOUBLETON if play.holding[1:] else Kind.LEADS_A_SINGLETON)
    if not ours:
        yield play.act(Kind.HOLDS_BACK, card=kept)


def _is_a_threat(facts: TurnFacts) -> bool:
    """Whether the next opponent is still to play, and has no nil to lose."""
    return bool(facts.later) and facts.later[0] not in facts.live_nils


def _partner_may_take(facts: TurnFacts, trick: Trick) -> bool:
    partner = facts.partner
    in_suit = facts.above(trick.best) and not facts.out_of(partner, trick.led)
    return bool(facts.bids[partner] and (in_suit or facts.may_trump(partner, trick.led)))
