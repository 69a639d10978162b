"""Endings where the match hangs on one card, judged by playing out every layout."""

from dataclasses import replace
from itertools import combinations
from statistics import fmean

from game.ai.facts import TurnFacts
from game.rules.board import Board
from game.rules.cards import DECK
from game.rules.scoring import BAG_LIMIT, Standing, score_pair
from game.rules.seats import SEATS, pair_of


def going_out(view, pair, *, on_the_tenth_bag):
    """The view with a standing in which that pair's bids just take it to the target."""
    bids, won = view.board.bids[pair::2], view.board.won[pair::2]
    made = score_pair(bids, [max(each) for each in zip(bids, won, strict=True)], 0)
    so_far = score_pair(bids, won, 0).new_bags
    scores = (view.target - made.contract_points - made.nil_points, 330)
    bags = (max(0, BAG_LIMIT - 1 - so_far) if on_the_tenth_bag else 0, 0)
    return replace(view, standing=Standing(scores, bags).turned(pair))


def their_tenth_bag(facts):
    wanted = all(facts.bids) and facts.their_need <= 0
    return wanted and going_out(facts.view, 1 - pair_of(facts.seat), on_the_tenth_bag=True)


def our_tenth_bag(facts):
    wanted = all(facts.bids) and facts.need <= 0 and not facts.can_set
    return wanted and going_out(facts.view, pair_of(facts.seat), on_the_tenth_bag=True)


def a_set_before_our_nil(facts):
    """Bid anew: the seat's nil is alive, its partner is home, and they need every trick."""
    bids = [max(1, won) for won in facts.won]
    left, right = facts.opponents
    bids[facts.seat], bids[right] = (
        0,
        facts.won[left] + facts.won[right] + facts.tricks_left - bids[left],
    )
    view = replace(facts.view, board=replace(facts.view.board, bids=tuple(bids)))
    return not facts.won[facts.seat] and going_out(view, pair_of(left), on_the_tenth_bag=False)


def our_contract_before_their_nil(facts):
    """Bid anew: an opponent's nil is winning the trick, and we need every one that is left."""
    bids = [max(1, won) for won in facts.won]
    bids[facts.seat] = (
        facts.won[facts.seat] + facts.won[facts.partner] + facts.tricks_left - bids[facts.partner]
    )
    bids[facts.ahead] = 0
    view = replace(facts.view, board=replace(facts.view.board, bids=tuple(bids)))
    wanted = facts.ahead in facts.opponents and not facts.won[facts.ahead]
    return wanted and going_out(view, pair_of(facts.seat), on_the_tenth_bag=False)


KINDS = [their_tenth_bag, our_tenth_bag, a_set_before_our_nil, our_contract_before_their_nil]


def deciding_cards(view):
    """The cards that are never worse for the match, if they are better in 4 layouts of 5."""
    legal = view.board.legal_cards(view.hand)
    results = [
        [_result(view, view.board, hands, card) for card in legal] for hands in _layouts(view)
    ]
    right = [n for n in range(len(legal)) if all(row[n] == max(row) for row in results)]
    wrong = [n for n in range(len(legal)) if n not in right]
    clear = all(fmean(row[n] < max(row) for row in results) >= 0.8 for n in wrong)
    return [legal[n] for n in right] if wrong and clear else []


def _layouts(view):
    voids, movers = TurnFacts(view).voids, view.board.movers[4:]

    def deal(seats, cards):
        if not seats:
            yield {view.seat: view.hand}
            return
        allowed = [card for card in cards if card.suit not in voids[seats[0]]]
        for hand in combinations(allowed, 13 - movers.count(seats[0])):
            rest = deal(seats[1:], [card for card in cards if card not in hand])
            yield from ({seats[0]: hand, **others} for others in rest)

    unseen = [card for card in DECK if card not in (*view.hand, *view.board.played)]
    return deal([seat for seat in SEATS if seat != view.seat], unseen)


def _result(view, board, hands, card):
    """1 for a match won, -1 for one lost, with open cards and best play."""
    board, ours = Board(board.dealer, board.bids, (*board.played, card)), pair_of(view.seat)
    if board.over:
        return {ours: 1, None: 0}.get(view.standing.after(board).winner(view.target), -1)
    replies = board.legal_cards(board.unplayed(hands[board.turn]))
    best = max if pair_of(board.turn) == ours else min
    return best(_result(view, board, hands, reply) for reply in replies)
