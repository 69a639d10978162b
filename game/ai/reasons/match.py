"""What a card gains when the round may end the match."""

from collections.abc import Iterator

from game.ai.facts import TurnFacts, sure_spades
from game.ai.heuristic.match_plan import Plan, bags_to_penalty
from game.ai.reasons import bags
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.duel import Duel
from game.rules.scoring import BAG_PENALTY, Standing, score_pair
from game.rules.seats import PAIRS, pair_of


def by_plan(duel: Duel, plan: Plan) -> Iterator[Reason]:
    now = duel.now
    us, them = now.seat, now.opponents[0]
    if plan is Plan.SET_THEM and duel.is_harder_to_beat:
        if must_set(now):
            yield duel.claim(Kind.MUST_SET)
    elif plan is Plan.BAG_THEM and _ducks_for_bags(duel):
        if count := _fatal_bags(now, them, now.their_need):
            yield duel.claim(Kind.MUST_GIVE_BAGS, count=count)
    elif plan is Plan.SECURE and _stands_to_win(now, us):
        count, sure = _fatal_bags(now, us, 0), sure_spades(now.hand, now.view.board.played)
        if now.need <= 0 and _ducks_for_bags(duel) and count > sure:
            yield duel.claim(Kind.MUST_AVOID_BAGS, count=count)
        wanted = now.lacks_tricks and now.bids[us]
        if wanted and duel.goes_over and now.ahead in now.opponent_nils:
            yield duel.claim(Kind.CONTRACT_FIRST, now.ahead)


def must_set(now: TurnFacts) -> bool:
    them = now.opponents[0]
    return now.can_set and _stands_to_win(now, them) and not _stands_to_win(now, them, made=False)


def _ducks_for_bags(duel: Duel) -> bool:
    """A nil avoids tricks anyway, so there the bags are not why."""
    return not duel.now.own_nil and bags.avoids_tricks(duel)


def _fatal_bags(now: TurnFacts, seat: int, need: int) -> int:
    """How many more would take the match from the seat's pair, or 0 if none can."""
    count = bags_to_penalty(now, seat)
    fatal = _stands_to_win(now, seat) and not _stands_to_win(now, seat, extra=count - BAG_PENALTY)
    return count if fatal and max(need, 0) + count <= now.tricks_left else 0


def _stands_to_win(now: TurnFacts, seat: int, *, made: bool = True, extra: int = 0) -> bool:
    """If the bids that can still hold do, but for the pair's own contract if not `made`."""
    standing, own, totals = now.view.standing, pair_of(seat), []
    for pair in PAIRS:
        score = score_pair(now.bids[pair::2], now.won[pair::2], standing.bags[pair])
        holds = 0 < score.contract - score.contract_tricks <= now.tricks_left
        swing = -2 * score.contract_points if holds and (made or pair != own) else 0
        totals.append(standing.scores[pair] + score.points + swing + extra * (pair == own))
    return Standing((totals[0], totals[1])).winner(now.view.target) == own
