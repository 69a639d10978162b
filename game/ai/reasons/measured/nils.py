"""The events by which a card saves the partner's nil, or breaks an opponent's.

Each looks at the trick where the nil falls after one card, in the layouts where it holds after the
other. They come with the most telling first.
"""

from collections.abc import Iterator

import numpy as np

from game.ai.facts import SPADES
from game.ai.reasons.acts.leading import SPENT
from game.ai.reasons.claims import Kind
from game.ai.reasons.measured.duel import ME, PARTNER, Duel, Event
from game.ai.search.kernels.compiler import Array
from game.ai.search.playouts import Playouts
from game.rules.cards import Card
from game.rules.seats import left_of


class Fall:
    """A nil that falls in one set of playouts, and holds in the other. Arrays are by layout."""

    def __init__(self, seat: int, falls: Playouts, holds: Playouts) -> None:
        self.seat, self._falls, self._holds = seat, falls, holds
        self._layouts = np.arange(len(falls.winner))
        self.happens = falls.won_by(seat).any(axis=1) & ~holds.won_by(seat).any(axis=1)
        self._fatal = falls.won_by(seat).argmax(axis=1)
        self.now, self.later = self.happens & (self._fatal == 0), self.happens & (self._fatal > 0)
        self._escape = (holds.cards[seat] == self.at_the_fall(falls.cards[seat])[:, None]).argmax(1)
        # A seat that cannot follow suit is free to shed any card but a trump.
        discards = falls.suits[seat, :, 0] != falls.led[:, 0]
        free_anyway = discards & (self.at_the_fall(falls.suits[seat]) != SPADES)
        self.shed_now = self.later & (self._escape == 0) & ~free_anyway
        self.leader, self.led = self.at_the_fall(falls.leader), self.at_the_fall(falls.led)
        self.next_trick = self.later & (self._fatal == 1)

    def at_the_fall(self, by_trick: Array) -> Array:
        fatal: Array = by_trick[self._layouts, self._fatal]
        return fatal

    def under(self, cards: list[Card]) -> Array:
        """Whether it falls later, in a trick to which the mover plays one of these."""
        under: Array = self.later & self.at_the_fall(self._falls.holds(*cards))
        return under

    def with_any_left(self, cards: list[Card]) -> Array:
        """Whether it falls while the mover still holds one of these."""
        to_come = np.arange(self._falls.winner.shape[1]) > self._fatal[:, None]
        left: Array = (self._falls.holds(*cards) & to_come).any(axis=1)
        return left

    def rescued_by(self, cards: Array, rescuer: int = ME, start: int = 1) -> Array:
        """Whether, where it holds, the rescuer takes a trick from it with a marked card."""
        holds = self._holds
        rest = np.delete(holds.strengths, [rescuer, self.seat], axis=0).max(axis=0)
        rescues = cards & holds.won_by(rescuer) & (holds.strengths[self.seat] > rest)
        rescued: Array = self.later & rescues[:, start:].any(axis=1)
        return rescued


def saving(duel: Duel) -> Iterator[Event]:
    facts, after, card = duel.facts, duel.after, duel.card
    fall = Fall(PARTNER, duel.instead, after)

    def event(kind: Kind, where: Array) -> Event:
        return duel.event(kind, 1 * where)

    ahead = facts.ahead == facts.partner and duel.goes_over
    spared = -duel.more_now(lambda p: p.won_by(PARTNER))
    may_be_out = facts.out_of(facts.partner, card.suit) or len(facts.unseen[card.suit]) <= SPENT
    if ahead or facts.void or facts.below(card) or may_be_out:  # or the card covers nothing
        yield duel.event(Kind.COVER if ahead else Kind.COVER_AHEAD, spared, fall.now)
    yield event(Kind.LET_NIL_SHED, fall.shed_now & (card in facts.winners))
    my_lead = fall.leader == ME
    own_trick = duel.more_now(lambda p: p.won_by(ME))
    bad_lead = fall.under(duel.cards) & my_lead & (not duel.same_suit)
    if not duel.same_suit:
        ruffed = fall.at_the_fall(duel.instead.ruffed_by(PARTNER))
        if not duel.leads:
            yield event(Kind.SHED_RUFFED_LEAD, bad_lead & ruffed & (len(duel.cards) == 1))
        lowest = facts.holding(card.suit)[0] == card  # or a worse lead is kept
        yield event(Kind.SHED_BAD_LEAD, bad_lead & (lowest and len(duel.cards) == 1))
        if card.suit is not SPADES:
            ruffs = (after.led == card.suit) & (after.suits[ME] == SPADES)
            yield event(Kind.RUFF_TO_COVER, fall.rescued_by(ruffs) & (fall.led == card.suit))
    missed = ~fall.with_any_left(duel.rivals) & ~bad_lead
    yield event(Kind.KEEP_COVER, fall.rescued_by(after.holds(*duel.rivals)) & missed)
    yield event(Kind.NO_LEAD_FOR_NIL, fall.next_trick & my_lead & (own_trick < 0))
    if not duel.leads:
        yield event(Kind.LEAD_FOR_NIL, fall.next_trick & (fall.leader % 2 == 1) & (own_trick > 0))


def breaking(duel: Duel, seat: int) -> Iterator[Event]:
    facts, card = duel.facts, duel.card
    fall = Fall(seat, duel.after, duel.instead)

    def event(kind: Kind, where: Array) -> Event:
        return duel.event(kind, 1 * where)

    at_once, over_it = Kind.PRESS, duel.after.suits[seat, :, 0] == card.suit
    if duel.ducks and facts.void and card.suit is not SPADES:
        at_once = Kind.NO_RUFF_OF_NIL
    elif duel.ducks and facts.ahead == left_of(facts.seat, seat):
        at_once = Kind.STAY_UNDER_NIL
    elif duel.ducks:
        at_once = Kind.LEAVE_TO_NIL
    yield duel.event(
        at_once,
        duel.more_now(lambda p: p.won_by(seat)),
        fall.now,
        at_once is not Kind.PRESS or over_it,
    )
    if duel.leads and card.suit is SPADES and not duel.same_suit:
        helper = left_of(seat, 2)
        ruffs, drawn = duel.instead.ruffed_by(helper), duel.after.suits[helper, :, 0] == SPADES
        yield event(Kind.DRAW_RESCUER, fall.rescued_by(ruffs, helper, start=0) & drawn)
    if duel.rival in facts.winners and not (duel.leads and _is_more_of_an_escape(duel, seat)):
        yield event(Kind.NO_ESCAPE, fall.shed_now)
    if not duel.leads:
        own_trick = duel.more_now(lambda p: p.won_by(ME)) > 0
        yield event(Kind.LEAD_TO_PRESS, fall.later & (fall.leader == ME) & own_trick)
    follows = (fall.led == duel.rival.suit) & ~fall.at_the_fall(duel.after.ruffed_by(seat))
    yield event(Kind.KEEP_TO_PRESS, fall.under(duel.rivals) & follows)
    if duel.sheds and (duel.same_suit or len(duel.cards) == 1):
        yield event(Kind.SHED_RESCUER, fall.rescued_by(duel.instead.holds(*duel.cards)))
    if duel.leads and not duel.same_suit and facts.above(facts.holding(card.suit)[0]):
        yield event(Kind.WEAR_DOWN, fall.later & (fall.led == card.suit))


def _is_more_of_an_escape(duel: Duel, seat: int) -> bool:
    """Whether the nil can shed as freely on the card as on the rival, for all that can be seen."""
    facts, nil = duel.facts, left_of(duel.facts.seat, seat)
    high, rival_is_high = (facts.above(c) <= facts.below(c) for c in (duel.card, duel.rival))
    only_on_the_card = high and not rival_is_high and not facts.out_of(nil, duel.rival.suit)
    return facts.out_of(nil, duel.card.suit) or only_on_the_card
