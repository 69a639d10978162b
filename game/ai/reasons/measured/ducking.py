"""The events by which a card takes fewer tricks than its rival: for the bags, or for a nil."""

from collections.abc import Iterator

from game.ai.facts import SPADES
from game.ai.reasons.claims import Kind
from game.ai.reasons.measured.duel import ME, PARTNER, Duel, Event
from game.ai.search.kernels.compiler import Array
from game.rules.cards import Card

LIKELY = 0.7


def events(duel: Duel, *, own_nil: bool) -> Iterator[Event]:
    """The events by which the card takes fewer tricks, the most telling first."""
    facts, card, rival = duel.facts, duel.card, duel.rival
    us = [ME] if own_nil else [ME, PARTNER]
    fewer = -duel.more(lambda p: p.won_by(*us)) > 0
    lost = -duel.more_now(lambda p: p.won_by(*us))
    shed = -duel.more_later(lambda p: p.won_by(ME) & p.holds(*duel.cards, *duel.rivals))
    net = fewer & (lost + shed > 0)  # and not a trick that is only put off
    own = -duel.more_now(lambda p: p.won_by(ME))
    losing = Kind.DUCK if duel.ducks else Kind.GET_BEATEN
    as_high = facts.above(card) == facts.above(rival) > 0
    if duel.leads and not (duel.is_easier_to_beat or as_high):
        own = 0 * own  # a lead that looks the stronger is not said to lose the trick
    yield duel.event(losing, own, net & (lost > 0))
    would_win = duel.more_later(lambda p: p.won_by(ME) & p.holds(*duel.cards)) < 0
    anyway = duel.after.won_by(*us)[:, 0] & (lost == 0)
    high = card in facts.winners and (facts.trick or facts.above(card) <= facts.below(card))
    if not (own_nil or facts.next_may_trump) and high and anyway.mean() > LIKELY:
        yield duel.event(Kind.WIN_HIGH, shed, net, would_win & anyway)
    if duel.sheds or (own_nil and not duel.same_suit and card > facts.holding(card.suit)[0]):
        yield duel.event(Kind.SHED, shed, net & would_win, ~duel.after.won_by(ME)[:, 0])
    holding = facts.holding(rival.suit)
    if holding[-1] not in duel.rivals and {*holding[:2]} & {*duel.rivals}:  # or lower ones serve
        in_suit = duel.more_later(lambda p: p.won_by(ME) & (p.suits[ME] == rival.suit))
        yield duel.event(Kind.KEEP_LOW, -in_suit, fewer & (lost >= 0))
    if card.suit is not SPADES and not duel.same_suit and len(facts.holding(card.suit)) == 1:
        yield from _discarding(duel, fewer & (lost >= 0))
    if own_nil:
        return
    exits = duel.more_later(
        lambda p: (p.leader == ME) & ~p.won_by(*us) & p.holds(*duel.cards, *duel.rivals)
    )
    with_rival = duel.more_later(lambda p: (p.leader == ME) & p.holds(*duel.rivals)) > 0
    if len(duel.rivals) == 1 and facts.tricks_left > 2:  # or it is kept either way, or led last
        yield duel.event(Kind.KEEP_EXIT, exits, fewer & with_rival)
    later = duel.more_later(lambda p: p.won_by(*us))
    yield duel.event(Kind.AVOID_LEAD, own, fewer & (lost == 0), later < 0)
    yield duel.event(losing, own, fewer & (lost > 0))


def _discarding(duel: Duel, where: Array) -> Iterator[Event]:
    """The events of discarding once the card's suit is gone."""
    # The card that would otherwise win most often is named if it goes.

    def more_wins(card: Card) -> int:
        return int(duel.more_later(lambda p: p.won_by(ME) & p.holds(card)).sum())

    danger = min((card for card in duel.facts.hand if card not in duel.cards), key=more_wins)
    loses = ~duel.after.won_by(ME)[:, 0]
    goes = duel.more_later(lambda p: (p.led == duel.card.suit) & ~p.won_by(ME) & p.holds(danger))
    if danger.suit is not SPADES:  # which would trump, unless another had done so first
        yield duel.event(Kind.DISCARD_A_WINNER, goes, where, loses, card=danger)
    discards = duel.more_later(lambda p: (p.led == duel.card.suit) & (p.strengths[ME] == 0))
    yield duel.event(Kind.DISCARD_LATER, discards, where, loses)
