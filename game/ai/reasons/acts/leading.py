"""What a lead does for more tricks."""

from collections.abc import Iterator

from game.ai.facts import SPADES, TurnFacts
from game.ai.reasons.acts.choice import Choice
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.rivals import HONOUR
from game.rules.cards import JACK, Card
from game.rules.seats import LEFT, PARTNER, seen_from

SPENT = 4  # cards of a suit in the three other hands, so that the partner may well have none
NINE = 9


def for_tricks(lead: Choice) -> Iterator[Reason]:
    facts, card = lead.facts, lead.card
    ruffers = _ruffers(facts, card)
    if _draws_trumps(lead) and not lead.above:
        yield lead.act(Kind.LEADS_TRUMPS)
    if not (lead.above or ruffers):
        yield lead.act(Kind.LEADS_THE_BEST)
    elif facts.bids[facts.partner] and facts.may_trump(facts.partner, card.suit):
        if ruffers == [LEFT]:
            yield lead.act(Kind.LEADS_THROUGH_A_RUFF, seat=LEFT)
        yield lead.act(Kind.LEADS_TO_A_VOID, seat=PARTNER)
    elif len(ruffers) == 1 and not lead.above:
        yield lead.act(Kind.LEADS_INTO_A_RUFF, seat=ruffers[0])
    if ruffers and (lead.above or ruffers[1:]):
        yield lead.act(Kind.LEADS_TO_FORCE, seat=ruffers[0])
    if drives_out := _is_from_a_sequence(lead):
        yield lead.act(Kind.LEADS_A_SEQUENCE if lead.above == 1 else Kind.LEADS_FROM_EQUALS)
    if lead.makes_room_for_ruffs and not lead.holding[1:]:
        yield lead.act(Kind.LEADS_A_SINGLETON)
    if ruffers:  # then it is no safe lead
        return
    elsewhere = [c for c in facts.legal if c.suit not in (card.suit, SPADES)]
    if ruffed := [c for c in elsewhere if lead.above and _ruffers(facts, c)]:
        yield lead.act(Kind.LEADS_PAST_A_RUFF, seat=_ruffers(facts, ruffed[0])[0], card=ruffed[0])
    if _draws_trumps(lead) and lead.above:
        yield lead.act(Kind.LEADS_TRUMPS)
    if lead.makes_room_for_ruffs and lead.holding[1:]:
        yield lead.act(Kind.LEADS_A_DOUBLETON)
    if lead.above and _partner_may_be_out(lead):
        yield lead.act(Kind.LEADS_A_SPENT_SUIT, seat=PARTNER)
    if not drives_out and (honour := _honour_to_set_up(lead)):
        yield lead.act(Kind.LEADS_FOR_AN_HONOUR, card=honour)
    elif lead.above and not drives_out:
        yield from _passively(lead, elsewhere)


def _passively(lead: Choice, elsewhere: list[Card]) -> Iterator[Reason]:
    facts, card = lead.facts, lead.card
    honours = [c for c in facts.legal if facts.above(c) <= min(HONOUR, lead.above - 1)]
    if card.suit is not SPADES:
        others = (len(facts.holding(c.suit)) for c in elsewhere)
        at_risk = any(c.rank >= JACK for c in honours if c in elsewhere)
        if at_risk and facts.above(lead.holding[-1]) > HONOUR:
            yield lead.act(Kind.LEADS_SAFELY)
        elif elsewhere and not lead.is_high and len(lead.holding) >= max(4, *others):
            yield lead.act(Kind.LEADS_FROM_LENGTH)
    if honours and (not lead.is_high or lead.holding[-1] in honours):
        kept = max(honours, key=lambda c: (c.suit is card.suit, c.suit is not SPADES, c.rank))
        yield lead.act(Kind.HOLDS_BACK, card=kept)
    trumps = [c for c in facts.legal if c.suit is SPADES]
    if card.suit is not SPADES and trumps[1:] and facts.counts(facts.seat):
        yield lead.act(Kind.SAVES_TRUMPS)


def _partner_may_be_out(lead: Choice) -> bool:
    facts, suit = lead.facts, lead.card.suit
    can_trump = facts.bids[facts.partner] and not facts.out_of(facts.partner, SPADES)
    unknown = suit is not SPADES and not facts.out_of(facts.partner, suit)
    nobody_is_out = not any(facts.out_of(seat, suit) for seat in facts.opponents)
    return bool(can_trump and unknown and nobody_is_out and len(facts.unseen[suit]) <= SPENT)


def _honour_to_set_up(lead: Choice) -> Card | None:
    """The higher card that a high lead may set up: one with only one or two over it."""
    high = lead.is_high and lead.card.rank >= NINE and lead.above <= HONOUR + 1
    kept = (c for c in lead.holding if c > lead.card and 0 < lead.facts.above(c) <= HONOUR)
    return max(kept, default=None) if high and lead.card.suit is not SPADES else None


def _draws_trumps(lead: Choice) -> bool:
    by_choice = len(lead.holding) < lead.facts.tricks_left
    return lead.card.suit is SPADES and by_choice and lead.they_may_have_trumps


def _is_from_a_sequence(lead: Choice) -> bool:
    """Whether the lead is from equals: honours with few cards over them, or any with only one."""
    if not (lead.is_highest and lead.equals[1:] and lead.below):
        return False
    honours = lead.equals[-1].rank >= JACK and 0 < lead.above <= min(HONOUR + 1, lead.below - 1)
    return honours or lead.above == 1


def _ruffers(facts: TurnFacts, card: Card) -> list[int]:
    """The opponents who are known to have none of its suit. A nil trumps only if it must."""
    seats = (seat for seat in facts.opponents if facts.may_trump(seat, card.suit))
    return [seen_from(facts.seat, seat) for seat in seats if seat not in facts.live_nils]
