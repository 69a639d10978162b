"""What a card gains when tricks are not wanted: fewer bags for the pair, or more for the other."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.facts import SPADES
from game.ai.reasons.claims import Ground, Kind, Reason
from game.ai.reasons.counting import SIDE_SUITS
from game.ai.reasons.duel import Duel
from game.rules.cards import Card


def own_bags(duel: Duel) -> Iterator[Reason]:
    for claim in shedding(duel):
        # A trick that is being taken counts toward the contract already.
        if ground := _ground(duel, duel.now.need - (claim.kind is Kind.WIN_HIGH)):
            yield replace(claim, ground=ground)


def their_bags(duel: Duel) -> Iterator[Reason]:
    now = duel.now
    if (
        now.their_need <= 0
        and any(now.bids[seat] for seat in now.opponents)
        and avoids_tricks(duel)
    ):
        yield duel.claim(Kind.GIVE_BAGS)


def avoids_tricks(duel: Duel) -> bool:
    """Without going for this one, which would need more words than "jeg undgår stik"."""
    takes = duel.grabs or duel.is_harder_to_beat
    return not takes and any(claim.kind is not Kind.WIN_HIGH for claim in shedding(duel))


def shedding(duel: Duel) -> Iterator[Reason]:
    """The ways in which the card leads to fewer tricks than its rival."""
    now, outlook, card = duel.now, duel.outlook, duel.card
    if not duel.wins and now.ahead in now.opponents and outlook.may_win(duel.rival):
        yield duel.claim(Kind.DUCK_BAG)
    if duel.spends_the_better and outlook.is_high(card):
        if not outlook.may_win(card):
            yield duel.claim(Kind.SHED_HIGH)
        elif outlook.is_ours(card) and all(map(outlook.is_ours, now.legal)):
            yield duel.claim(Kind.WIN_HIGH)
    if duel.is_easier_to_beat(now.opponents) and not outlook.is_ours(card):
        yield duel.claim(Kind.EASY_TO_BEAT)
    if duel.keeps_a_low_card and not (duel.goes_over and now.ahead in now.opponents):
        yield duel.claim(Kind.KEEP_LOW)


def giving_up_the_lead(duel: Duel) -> Iterator[Reason]:
    """Weaker than the other claims, so it is said only where none of them holds."""
    now, outlook = duel.now, duel.outlook
    if not outlook.may_win(duel.rival) or not (ground := _ground(duel, now.need)):
        return
    if duel.wins and outlook.dangers(duel.card, now.opponents):
        yield duel.claim(Kind.MAY_LOSE, ground=ground)
    if duel.ducks and now.ahead == now.partner and not now.partner_nil:
        yield duel.claim(Kind.AVOID_LEAD, now.partner, ground=ground)


def _ground(duel: Duel, need: int) -> Ground | None:
    now = duel.now
    if not now.bids[now.seat]:
        return None if now.own_nil else Ground.NIL_BROKEN
    if need <= 0:
        return Ground.MADE
    spades, _ = now.top_tricks(without=duel.card)
    if spades >= need:
        return Ground.SPADES_SUFFICE
    best = [c for c in now.hand if c != duel.card and c.suit is not SPADES and not now.above(c)]
    return Ground.HIGH_CARDS_SUFFICE if spades + _likely(duel, best) >= need else None


def _likely(duel: Duel, best: list[Card]) -> int:
    """Of the best cards in side suits, those that no opponent is likely to trump."""
    now, outlook = duel.now, duel.outlook
    if not any(outlook.follows(seat, SPADES) for seat in now.opponents):
        return len(best)
    return sum(
        min(sum(card.suit is suit for card in best), len(now.unseen[suit]) // 3)
        for suit in SIDE_SUITS
        if all(outlook.follows(seat, suit) for seat in now.opponents)
    )
