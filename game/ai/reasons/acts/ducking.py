"""What a card does for a nil, or against the bags."""

from collections.abc import Iterator

from game.ai.facts import SPADES
from game.ai.reasons.acts.choice import Choice
from game.ai.reasons.claims import Kind, Reason, Stake
from game.rules.seats import left_of

COUNTED = 2  # tricks left, when a player can mostly tell that a kept card will be of no use


def for_cover(play: Choice) -> Iterator[Reason]:
    facts, card, best = play.facts, play.card, play.holding[-1]
    to_come = facts.partner in facts.later and not facts.nil_covered
    of_use_later = facts.tricks_left > COUNTED
    ahead = facts.ahead == facts.partner
    if not (to_come or ahead):
        spends_a_trump = card.suit is SPADES and facts.void
        if card in facts.losers and play.is_lowest and not spends_a_trump and of_use_later:
            yield play.act(Kind.SAVES_COVER)
    elif facts.trick is None and facts.out_of(facts.partner, card.suit):
        yield play.act(Kind.LEADS_TO_A_VOID)
    elif facts.trick and not ahead and facts.out_of(facts.partner, facts.trick.led):
        return  # the partner can stay out of it anyway
    elif card in facts.winners and (facts.void or ahead or _is_cover(play)):
        yield play.act(Kind.COVERS)
    elif card in facts.winners and play.is_highest and play.below > facts.below(play.holding[0]):
        yield play.act(Kind.PLAYS_HIGH)
    elif not of_use_later:
        return
    elif to_come and facts.void and facts.winners:
        yield play.act(Kind.KEEPS_COVER, card=facts.winners[-1])
    elif to_come and play.is_lowest and facts.above(best) < min(play.above, facts.below(best)):
        yield play.act(Kind.KEEPS_COVER, card=best)


def _is_cover(play: Choice) -> bool:
    """Whether the card beats most of what the partner may hold, or is chosen to raise the trick."""
    if play.facts.trick and play.facts.losers:
        return play.is_high and play.above < play.facts.above(play.facts.trick.best)
    return play.below >= max(2 * play.above, 1)


def against_tricks(play: Choice) -> Iterator[Reason]:
    facts, card, presses = play.facts, play.card, play.aim.stake is Stake.THEIR_NIL
    led = facts.trick.led if facts.trick else card.suit
    to_come = any(facts.may_follow(seat, led) for seat in facts.opponent_nils)
    if not presses or to_come or (facts.ahead in facts.opponent_nils and card in facts.losers):
        yield from map(play.act, _in_this_trick(play))
    highest, lowest = play.holding[-1], play.holding[0]
    if presses and to_come and card in facts.winners and not (facts.void or play.is_highest):
        yield play.act(Kind.UNDERPLAYS, card=highest)
    keeps = facts.above(lowest) > max(facts.below(lowest) - presses, play.above)
    nil = left_of(facts.seat, play.aim.seat)
    of_no_use = presses and (facts.tricks_left <= COUNTED or facts.out_of(nil, card.suit))
    if keeps and not of_no_use:
        yield play.act(Kind.KEEPS_A_LOW, card=lowest)


def _in_this_trick(play: Choice) -> Iterator[Kind]:
    facts, own_nil = play.facts, play.aim.stake is Stake.OWN_NIL
    if play.card in facts.losers:
        under = [each for each in play.holding if each in facts.losers]
        # The only card that ducks is not one that is got rid of.
        highest = (facts.void or not play.is_lowest) and play.below and under[-1] in play.equals
        ducks = facts.winners and (facts.ahead in facts.opponents or own_nil)
        # That a nil ducks goes without saying, where it has a choice of cards to do so with.
        of_course = own_nil and len(facts.runs_of_equals(facts.losers)) > 1
        if ducks and not (highest and of_course):
            yield Kind.STAYS_UNDER
        if highest and (of_course or not (ducks and own_nil)):
            yield Kind.UNLOADS
    elif _is_played_low(play) and not (facts.last or facts.losers):
        yield Kind.PLAYS_LOW
    elif own_nil and facts.later and play.above and not (play.is_lowest or facts.void):
        yield Kind.UNLOADS_EARLY


def _is_played_low(play: Choice) -> bool:
    """Whether the card counts as a low one for its aim."""
    # A nil's own card must be its lowest, and one against a nil low among those that are out.
    if not play.is_low or (play.is_highest and not play.is_lowest):
        return False
    if play.aim.stake is Stake.OWN_NIL:
        return play.is_lowest
    return play.aim.stake is not Stake.THEIR_NIL or play.above >= play.below
