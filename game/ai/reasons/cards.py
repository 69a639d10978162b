"""Chooses the reason for a card from the position alone."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.ai.facts import SPADES, TurnFacts
from game.ai.heuristic.match_plan import Plan, plan_of
from game.ai.reasons import bags, match, nils, tricks
from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.reasons.duel import Claims, Duel
from game.ai.reasons.outlook import Outlook
from game.rules.cards import Card

_CLAIMS: dict[Stake, Claims] = {
    Stake.OWN_NIL: nils.own_nil,
    Stake.PARTNERS_NIL: nils.partners_nil,
    Stake.THEIR_NIL: nils.their_nil,
    Stake.CONTRACT: tricks.contract,
    Stake.THEIR_CONTRACT: tricks.their_contract,
    Stake.BAGS: bags.own_bags,
    Stake.THEIR_BAGS: bags.their_bags,
}


def no_choice(now: TurnFacts, card: Card) -> Reason | None:
    """The reason where every legal card is sure to come to the same."""
    if len(now.legal) == 1:
        return Reason(Kind.LAST_CARD if len(now.hand) == 1 else Kind.ONLY_CARD, card)
    if len(now.runs_of_equals(now.legal)) == 1:
        return Reason(Kind.EQUALS, card)
    untrumped = not now.unseen[SPADES] or now.holding(SPADES) == now.hand
    if untrumped and not (now.losers or any(map(now.above, now.hand))):
        return Reason(Kind.ALL_WIN, card)
    ruffs = now.holding(SPADES) and any(now.unseen[:SPADES])
    if not (ruffs or any(map(now.below, now.hand)) or any(map(Outlook(now).may_win, now.winners))):
        return Reason(Kind.NONE_CAN_WIN, card)
    return None


def for_card(now: TurnFacts, card: Card, ranked: list[Card]) -> Reason:
    """`ranked` has a card of each run of equals, from the best. The nearest rival counts most."""
    if reason := no_choice(now, card):
        return reason
    outlook = Outlook(now)
    beatable = (outlook.can_be_beaten(each, outlook.everybody) for each in now.legal)
    if now.own_nil and not (now.losers or any(beatable)):
        return Reason(Kind.NIL_DOOMED, card)
    run = next(run for run in now.runs_of_equals(now.legal) if card in run)
    duels = [Duel(outlook, card, rival) for rival in ranked if rival not in run]
    plan = plan_of(now)
    stakes = _stakes(now, plan)
    if reason := next((each for duel in duels for each in claims(duel, stakes, plan)), None):
        return reason
    weaker = (each for duel in duels for each in _weaker_claims(duel, stakes))
    return next(weaker, duels[0].claim(Kind.JUDGEMENT))


def _weaker_claims(duel: Duel, stakes: list[Stake]) -> Iterator[Reason]:
    now = duel.now
    if Stake.CONTRACT in stakes and now.lacks_tricks and now.bids[now.seat]:
        yield from (replace(each, stake=Stake.CONTRACT) for each in tricks.spending_little(duel))
    if Stake.BAGS in stakes:
        yield from (replace(each, stake=Stake.BAGS) for each in bags.giving_up_the_lead(duel))
    if Stake.THEIR_CONTRACT in stakes and now.can_set:
        yield from (replace(c, stake=Stake.THEIR_CONTRACT) for c in tricks.spending_little(duel))


def claims(duel: Duel, stakes: Iterable[Stake], plan: Plan) -> Iterator[Reason]:
    for stake in stakes:
        found = match.by_plan(duel, plan) if stake is Stake.MATCH else _CLAIMS[stake](duel)
        yield from (replace(claim, stake=stake) for claim in found)


def _stakes(now: TurnFacts, plan: Plan) -> list[Stake]:
    """What the seat is playing for, the weightiest first."""
    if plan is Plan.SET_THEM and match.must_set(now):
        return [Stake.MATCH, Stake.THEIR_CONTRACT, Stake.OWN_NIL]
    if now.own_nil:
        return [Stake.OWN_NIL]
    nil = [Stake.PARTNERS_NIL] if plan is Plan.SECURE else [Stake.PARTNERS_NIL, Stake.THEIR_NIL]
    rest = [Stake.CONTRACT, Stake.BAGS, Stake.THEIR_CONTRACT, Stake.THEIR_BAGS]
    return [Stake.MATCH, *nil, *rest]
