"""What the match asks of a seat, in a round that may end it. That comes before any convention."""

from collections.abc import Iterator
from copy import copy
from enum import Enum, auto
from functools import cache
from itertools import permutations
from statistics import fmean

from game.ai.facts import TurnFacts, sure_spades
from game.ai.match_odds import may_end, win_chance
from game.rules.board import TRICKS, Trick
from game.rules.cards import Card, Hand, Suit
from game.rules.moves import NIL
from game.rules.scoring import PairScore, score_pair
from game.rules.seats import SEATS, left_of, pair_of, partner_of

CLEAR_GAIN = 0.03  # of an even match; the nearer it is to decided, the less it takes
NIL_FOR_A_SET = 2  # a seat gives up its nil only for a set that is so few tricks away


class Plan(Enum):
    USUAL = auto()
    SECURE = auto()  # our own bids win the match, whatever becomes of theirs
    SET_THEM = auto()  # their contract wins it
    BAG_THEM = auto()  # so it does, but their bags' penalty is nearer than a set


def plan_of(facts: TurnFacts) -> Plan:
    if not may_end(facts.view):
        return Plan.USUAL
    if _goes_out(facts, facts.seat):
        return Plan.SECURE
    if not _goes_out(facts, facts.opponents[0], rivals_luck=True):
        return Plan.USUAL
    left, theirs = facts.tricks_left, facts.their_need
    to_set, to_bag = left - theirs + 1, _tricks_to_bag(facts)
    can_shed = any(card.suit is Suit.SPADES for card in facts.losers)
    can_bag = to_bag <= left - max(sure_spades(facts.hand, facts.view.board.played) - can_shed, 0)
    ours = left * (max(facts.need, 0) + 1) / (max(facts.need, 0) + max(theirs, 0) + 2)  # expected
    if can_bag and (not facts.can_set or to_bag - (left - ours) < to_set - ours):
        return Plan.BAG_THEM
    return Plan.SET_THEM if facts.can_set else Plan.USUAL


def as_planned(facts: TurnFacts, plan: Plan) -> TurnFacts:
    """The same turn with the needs that the plan gives it, for the ordinary rules to play."""
    planned, rules = copy(facts), facts.view.rules
    if rules.nil_tricks_help or rules.bags_pay:  # a nil that is broken plays on like any bid
        planned.bids = [bid or int(facts.won[seat] > 0) for seat, bid in enumerate(facts.bids)]
    if plan is Plan.USUAL:
        gone = (
            facts.ahead in facts.opponents
            and not facts.winners
            and facts.partner not in facts.later
        )
        planned.need += (
            gone and facts.need == facts.tricks_left
        )  # and with this trick, the contract
    elif plan is Plan.SECURE:
        planned.live_nils = [seat for seat in facts.live_nils if seat not in facts.opponents]
    elif plan is Plan.SET_THEM:
        planned.need = facts.tricks_left - facts.their_need + 1
        if facts.own_nil and planned.need <= NIL_FOR_A_SET:
            planned.live_nils = [seat for seat in facts.live_nils if seat != facts.seat]
            planned.bids = [bid or int(seat == facts.seat) for seat, bid in enumerate(planned.bids)]
    else:  # our contract is given up if it would leave them too few tricks
        planned.need = facts.need if facts.need + _tricks_to_bag(facts) <= facts.tricks_left else 0
        planned.their_need = 0
    if rules.bags_pay and not planned.lacks_tricks:  # there is always one more to want
        planned.need = 1
    return planned


def contract_first(facts: TurnFacts, plan: Plan) -> Hand:
    """The cards that take a trick from their nil for a contract that wins the match, if any."""
    wanted = plan is Plan.SECURE and facts.lacks_tricks and facts.bids[facts.seat]
    if not (wanted and facts.ahead in facts.opponent_nils):
        return ()
    return tuple(card for card in facts.winners if facts.stands(card))[: 1 if facts.last else None]


def bags_to_penalty(facts: TurnFacts, seat: int) -> int:
    """How many more bags bring the seat's pair the penalty, after those of this round so far."""
    limit = facts.view.rules.bag.limit
    return limit - _score(facts, seat, facts.won).bags_after if limit else TRICKS + 1


def _tricks_to_bag(facts: TurnFacts) -> int:
    """The tricks that the opponents must still take to get their bags' penalty."""
    return max(facts.their_need, 0) + bags_to_penalty(facts, facts.opponents[0])


def _goes_out(facts: TurnFacts, seat: int, *, rivals_luck: bool = False) -> bool:
    """Whether the seat's pair wins the match by making its bids, unless its bags cost a penalty.

    With `rivals_luck`, it must do so with its nil broken too.
    """
    pair, rival = pair_of(seat), left_of(seat)
    taker, rival_taker = (each if facts.bids[each] else partner_of(each) for each in (seat, rival))
    start = list(facts.won)
    for nil in facts.live_nils:
        start[nil] += rivals_luck and pair_of(nil) == pair
    penalty, scores = _score(facts, seat, facts.won).bag_penalty, facts.view.standing.scores
    results = []
    for tricks in range(facts.tricks_left + 1):
        won = list(start)
        won[taker] += tricks
        won[rival_taker] += facts.tricks_left - tricks
        if (own := _score(facts, seat, won)).made and own.bag_penalty == penalty:
            total, rivals = scores[pair] + own.points, _score(facts, rival, won).points
            results.append(facts.view.winner_at(total, scores[1 - pair] + rivals) == 0)
            if not results[-1]:
                break
    return bool(results) and all(results)


def _score(facts: TurnFacts, seat: int, won: list[int] | tuple[int, ...]) -> PairScore:
    pair, view = pair_of(seat), facts.view
    bids = [call or NIL for call in view.board.calls[pair::2]]
    return score_pair(bids, won[pair::2], view.standing.bags[pair], view.rules)


def deciding_card(facts: TurnFacts) -> Card | None:
    """The card that is clearly best for the match, late in the twelfth trick, or else None."""
    if (
        facts.tricks_left != 2
        or len(facts.legal) != 2
        or len(facts.later) > 1
        or not may_end(facts.view)
    ):
        return None

    @cache
    def chance(twelfth: int, last: int) -> float:
        won = [facts.won[seat] + (seat == twelfth) + (seat == last) for seat in SEATS]
        ours, theirs = (_score(facts, seat, won) for seat in (facts.seat, facts.opponents[0]))
        after = facts.view.standing.turned(facts.seat).plus(ours, theirs)
        return win_chance(after, facts.view.target, facts.view.rules)

    def after(hands: dict[int, Hand], trick: Trick) -> float:
        if not trick.complete:  # the last opponent does us what harm it can
            hand = hands[facts.later[0]]
            replies = facts.view.board.legal_cards(hand)
            return min(after(hands, Trick.of(trick.leader, (*trick.cards, c))) for c in replies)
        order = (hands[left_of(trick.winner, place)] for place in SEATS)
        last = tuple(card for hand in order for card in hand if card not in trick.cards)
        return chance(trick.winner, Trick.of(trick.winner, last).winner)

    assert facts.trick is not None
    # So few cards are left that every layout can be tried.
    layouts, (leader, cards, _) = list(_layouts(facts)), facts.trick
    first, second = (
        fmean([after(hands, Trick.of(leader, (*cards, card))) for hands in layouts])
        for card in facts.legal
    )
    openness = (first + second) * (2 - first - second)
    return facts.legal[second > first] if abs(first - second) > CLEAR_GAIN * openness else None


def _layouts(facts: TurnFacts) -> Iterator[dict[int, Hand]]:
    unseen = [Card(suit, rank) for suit in Suit for rank in facts.unseen[suit]]
    played = [seat for seat in SEATS if seat != facts.seat and seat not in facts.later]
    for singles in permutations(unseen, len(played)):
        hands: dict[int, Hand] = {seat: (card,) for seat, card in zip(played, singles, strict=True)}
        hands |= {seat: tuple(c for c in unseen if c not in singles) for seat in facts.later}
        if not any(card.suit in facts.voids[seat] for seat in hands for card in hands[seat]):
            yield hands | {facts.seat: facts.hand}
