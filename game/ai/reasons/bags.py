"""What a card gains when tricks are not wanted: fewer bags for the pair, or more for the other."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.facts import SPADES
from game.ai.reasons.claims import Ground, Kind, Reason
from game.ai.reasons.duel import Duel


def own_bags(duel: Duel) -> Iterator[Reason]:
    for claim in shedding(duel):
        # A trick that is being taken counts toward the contract already.
        if ground := _ground(duel, duel.now.need - (claim.kind is Kind.WIN_HIGH)):
            yield replace(claim, ground=ground)


def their_bags(duel: Duel) -> Iterator[Reason]:
    if duel.now.their_need <= 0 and any(shedding(duel)):
        yield duel.claim(Kind.GIVE_BAGS)


def shedding(duel: Duel) -> Iterator[Reason]:
    """The ways in which the card leads to fewer tricks than its rival."""
    now = duel.now
    if duel.ducks and now.ahead in now.opponents:
        yield duel.claim(Kind.DUCK_BAG)
    if not duel.wins and duel.spends_the_better:
        yield duel.claim(Kind.SHED_HIGH)
    ours_anyway = now.last and (not now.losers or now.ahead == now.partner)
    if duel.wins and ours_anyway and duel.spends_the_better:
        yield duel.claim(Kind.WIN_HIGH)
    if duel.is_easier_to_beat:
        yield duel.claim(Kind.EASY_TO_BEAT)
    if duel.keeps_a_low_card and not (duel.goes_over and now.ahead in now.opponents):
        yield duel.claim(Kind.KEEP_LOW)


def giving_up_the_lead(duel: Duel) -> Iterator[Reason]:
    """True of the card whatever its rival, so it is said only where nothing sets them apart."""
    now, card = duel.now, duel.card
    later = [seat for seat in now.opponents if seat in now.later]
    trumped = any(now.may_trump(seat, now.trick.led if now.trick else card.suit) for seat in later)
    outranked = now.above(card) and not all(now.out_of(seat, card.suit) for seat in later)
    beatable = outranked or (trumped and card.suit is not SPADES)
    if duel.wins and beatable and not duel.goes_over and (ground := _ground(duel, now.need)):
        yield duel.claim(Kind.MAY_LOSE, ground=ground)


def _ground(duel: Duel, need: int) -> Ground | None:
    now = duel.now
    if not now.bids[now.seat]:
        return None if now.own_nil else Ground.NIL_BROKEN
    if need <= 0:
        return Ground.MADE
    spades, best = now.top_tricks(without=duel.card)
    if spades >= need:
        return Ground.SPADES_SUFFICE
    return Ground.HIGH_CARDS_SUFFICE if spades + best >= need else None
