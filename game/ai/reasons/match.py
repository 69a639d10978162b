"""What a card gains when the round may end the match."""

from collections.abc import Iterator

from game.ai.heuristic.match_plan import Plan, bags_to_penalty
from game.ai.reasons import bags, tricks
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.duel import Duel


def by_plan(duel: Duel, plan: Plan) -> Iterator[Reason]:
    now = duel.now
    if plan is Plan.SET_THEM and duel.wins and not duel.keeps_the_better:
        if any(tricks.their_contract(duel)):
            yield duel.claim(Kind.MUST_SET)
    elif plan is Plan.BAG_THEM and any(bags.shedding(duel)):
        yield duel.claim(Kind.MUST_GIVE_BAGS, count=bags_to_penalty(now, now.opponents[0]))
    elif plan is Plan.SECURE:
        to_penalty = bags_to_penalty(now, now.seat)
        if now.need <= 0 and to_penalty <= now.tricks_left and any(bags.shedding(duel)):
            yield duel.claim(Kind.MUST_AVOID_BAGS, count=to_penalty)
        wanted = now.lacks_tricks and now.bids[now.seat]
        if wanted and duel.goes_over and now.ahead in now.opponent_nils:
            yield duel.claim(Kind.CONTRACT_FIRST, now.ahead)
