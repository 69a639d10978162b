"""The events by which a card takes fewer tricks than its rival: for the bags, or for a nil."""

from collections.abc import Iterator

from game.ai.facts import SPADES
from game.ai.reasons.claims import Kind
from game.ai.reasons.measured.duel import ME, PARTNER, Duel, Event

LIKELY = 0.7


def events(duel: Duel, *, own_nil: bool) -> Iterator[Event]:
    """The most telling first."""
    facts, card, rival = duel.facts, duel.card, duel.rival
    us = [ME] if own_nil else [ME, PARTNER]
    fewer = -duel.more(lambda p: p.won_by(*us)) > 0
    lost = -duel.more_now(lambda p: p.won_by(*us))
    shed = -duel.more_later(lambda p: p.won_by(ME) & p.holds(*duel.cards, *duel.rivals))
    net = fewer & (lost + shed > 0)  # and not a trick that is only put off
    own = -duel.more_now(lambda p: p.won_by(ME))
    losing = Kind.DUCK if duel.ducks else Kind.GET_BEATEN
    yield duel.event(losing, own, net & (lost > 0))
    would_win = duel.more_later(lambda p: p.won_by(ME) & p.holds(*duel.cards)) < 0
    anyway = duel.after.won_by(*us)[:, 0] & (lost == 0)
    if not own_nil and card in facts.winners and anyway.mean() > LIKELY:
        yield duel.event(Kind.WIN_HIGH, shed, net, would_win & anyway)
    if not (duel.same_suit and card < rival):
        yield duel.event(Kind.SHED, shed, net & would_win, ~duel.after.won_by(ME)[:, 0])
    if facts.holding(rival.suit)[-1] not in duel.rivals:
        in_suit = duel.more_later(lambda p: p.won_by(ME) & (p.suits[ME] == rival.suit))
        yield duel.event(Kind.KEEP_LOW, -in_suit, fewer & (lost >= 0))
    if card.suit is not SPADES and not duel.same_suit:
        discards = duel.more_later(lambda p: (p.led == card.suit) & (p.strengths[ME] == 0))
        if len(facts.holding(card.suit)) == 1:
            yield duel.event(
                Kind.DISCARD_LATER, discards, fewer & (lost >= 0), ~duel.after.won_by(ME)[:, 0]
            )
    if own_nil:
        return
    exits = duel.more_later(
        lambda p: (p.leader == ME) & ~p.won_by(*us) & p.holds(*duel.cards, *duel.rivals)
    )
    with_rival = duel.more_later(lambda p: (p.leader == ME) & p.holds(*duel.rivals)) > 0
    yield duel.event(Kind.KEEP_EXIT, exits, fewer & with_rival)
    later = duel.more_later(lambda p: p.won_by(*us))
    yield duel.event(Kind.AVOID_LEAD, own, fewer & (lost == 0), later < 0)
    yield duel.event(losing, own, fewer & (lost > 0))
