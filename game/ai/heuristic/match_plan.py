"""What the match asks of a seat, in a round that may end it. That comes before any convention."""

from collections.abc import Iterator
from copy import copy
from enum import Enum, auto
from functools import cache
from itertools import permutations
from statistics import fmean

from game.ai.facts import TurnFacts, sure_spades
from game.ai.match_odds import may_end, win_chance
from game.rules.board import Trick
from game.rules.cards import Card, Hand, Suit
from game.rules.scoring import BAG_LIMIT, PairScore, Standing, score_pair
from game.rules.seats import SEATS, left_of, pair_of, partner_of

CLEAR_GAIN = 0.03  # of an even match; the nearer it is to decided, the less it takes
NIL_FOR_A_SET = 2  # a seat gives up its nil only for a set that is so few tricks away


class Plan(Enum):
    USUAL = auto()
    SECURE = auto()  # our own bids win the match, whatever becomes of theirs
    SET_THEM = auto()  # their contract wins it
    BAG_THEM = auto()  # so it does, but their tenth bag is nearer than a set


def plan_of(now: TurnFacts) -> Plan:
    if not may_end(now.view):
        return Plan.USUAL
    if _goes_out(now, now.seat):
        return Plan.SECURE
    if not _goes_out(now, now.opponents[0], rivals_luck=True):
        return Plan.USUAL
    left, theirs = now.tricks_left, now.their_need
    to_set, to_bag = left - theirs + 1, _tricks_to_bag(now)
    can_shed = any(card.suit is Suit.SPADES for card in now.losers)
    can_bag = to_bag <= left - max(sure_spades(now.hand, now.view.board.played) - can_shed, 0)
    ours = left * (max(now.need, 0) + 1) / (max(now.need, 0) + max(theirs, 0) + 2)  # expected
    if can_bag and (not now.can_set or to_bag - (left - ours) < to_set - ours):
        return Plan.BAG_THEM
    return Plan.SET_THEM if now.can_set else Plan.USUAL


def as_planned(now: TurnFacts, plan: Plan) -> TurnFacts:
    """The same turn with the needs that the plan gives it, for the ordinary rules to play."""
    planned = copy(now)
    if plan is Plan.USUAL:
        gone = now.ahead in now.opponents and not now.winners and now.partner not in now.later
        planned.need += gone and now.need == now.tricks_left  # and with this trick, the contract
    elif plan is Plan.SECURE:
        planned.live_nils = [seat for seat in now.live_nils if seat not in now.opponents]
    elif plan is Plan.SET_THEM:
        planned.need = now.tricks_left - now.their_need + 1
        if now.own_nil and planned.need <= NIL_FOR_A_SET:
            planned.live_nils = [seat for seat in now.live_nils if seat != now.seat]
            planned.bids = [bid or int(seat == now.seat) for seat, bid in enumerate(now.bids)]
    else:  # our contract is given up if it would leave them too few tricks
        planned.need = now.need if now.need + _tricks_to_bag(now) <= now.tricks_left else 0
        planned.their_need = 0
    return planned


def contract_first(now: TurnFacts, plan: Plan) -> Hand:
    """The cards that take a trick from their nil for a contract that wins the match, if any."""
    wanted = plan is Plan.SECURE and now.lacks_tricks and now.bids[now.seat]
    if not (wanted and now.ahead in now.opponent_nils):
        return ()
    return tuple(card for card in now.winners if now.stands(card))[: 1 if now.last else None]


def bags_to_penalty(now: TurnFacts, seat: int) -> int:
    """How many more the seat's pair must take, after those of this round so far."""
    return BAG_LIMIT - _score(now, seat, now.won).bags_after


def _tricks_to_bag(now: TurnFacts) -> int:
    """That the opponents must take to get their tenth bag."""
    return max(now.their_need, 0) + bags_to_penalty(now, now.opponents[0])


def _goes_out(now: TurnFacts, seat: int, *, rivals_luck: bool = False) -> bool:
    """Whether the seat's pair wins the match by making its bids, unless it takes its tenth bag.

    With `rivals_luck`, it must do so with its nil broken too.
    """
    pair, rival = pair_of(seat), left_of(seat)
    taker, rival_taker = (each if now.bids[each] else partner_of(each) for each in (seat, rival))
    start = list(now.won)
    for nil in now.live_nils:
        start[nil] += rivals_luck and pair_of(nil) == pair
    penalty, scores = _score(now, seat, now.won).bag_penalty, now.view.standing.scores
    results = []
    for tricks in range(now.tricks_left + 1):
        won = list(start)
        won[taker] += tricks
        won[rival_taker] += now.tricks_left - tricks
        if (own := _score(now, seat, won)).made and own.bag_penalty == penalty:
            total, rivals = scores[pair] + own.points, _score(now, rival, won).points
            results.append(total >= now.view.target and total > scores[1 - pair] + rivals)
            if not results[-1]:
                break
    return bool(results) and all(results)


def _score(now: TurnFacts, seat: int, won: list[int] | tuple[int, ...]) -> PairScore:
    pair = pair_of(seat)
    return score_pair(now.bids[pair::2], won[pair::2], now.view.standing.bags[pair])


def deciding_card(now: TurnFacts) -> Card | None:
    """Late in the twelfth trick every layout can be tried. None: the match does not care."""
    if now.tricks_left != 2 or len(now.legal) != 2 or len(now.later) > 1 or not may_end(now.view):
        return None

    @cache
    def chance(twelfth: int, last: int) -> float:
        won = [now.won[seat] + (seat == twelfth) + (seat == last) for seat in SEATS]
        ours, theirs = (_score(now, seat, won) for seat in (now.seat, now.opponents[0]))
        us, them = now.view.standing.turned(now.seat).scores
        after = Standing(
            (us + ours.points, them + theirs.points), (ours.bags_after, theirs.bags_after)
        )
        return win_chance(after, now.view.target)

    def after(hands: dict[int, Hand], trick: Trick) -> float:
        if not trick.complete:  # the last opponent does us what harm it can
            hand = hands[now.later[0]]
            replies = now.view.board.legal_cards(hand)
            return min(after(hands, Trick.of(trick.leader, (*trick.cards, c))) for c in replies)
        order = (hands[left_of(trick.winner, place)] for place in SEATS)
        last = tuple(card for hand in order for card in hand if card not in trick.cards)
        return chance(trick.winner, Trick.of(trick.winner, last).winner)

    assert now.trick is not None
    layouts, (leader, cards, _) = list(_layouts(now)), now.trick
    first, second = (
        fmean([after(hands, Trick.of(leader, (*cards, card))) for hands in layouts])
        for card in now.legal
    )
    openness = (first + second) * (2 - first - second)
    return now.legal[second > first] if abs(first - second) > CLEAR_GAIN * openness else None


def _layouts(now: TurnFacts) -> Iterator[dict[int, Hand]]:
    unseen = [Card(suit, rank) for suit in Suit for rank in now.unseen[suit]]
    played = [seat for seat in SEATS if seat != now.seat and seat not in now.later]
    for singles in permutations(unseen, len(played)):
        hands: dict[int, Hand] = {seat: (card,) for seat, card in zip(played, singles, strict=True)}
        hands |= {seat: tuple(c for c in unseen if c not in singles) for seat in now.later}
        if not any(card.suit in now.voids[seat] for seat in hands for card in hands[seat]):
            yield hands | {now.seat: now.hand}
