"""Where the unseen cards can lie, given the suits that seats have shown out of."""

from itertools import combinations, islice

from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.cards import DECK, Card, Suit
from game.rules.seats import SEATS


def some_layout(view: View) -> dict[int, list[Card]] | None:
    """One way to share the unseen cards among the other seats, or None if there is none."""
    others, voids = [seat for seat in SEATS if seat != view.seat], view.board.voids
    seen = {*view.hand, *view.board.played}
    unseen = [[card for card in DECK[13 * s : 13 * s + 13] if card not in seen] for s in Suit]
    movers = view.board.movers[4:]
    room = {seat: TRICKS - movers.count(seat) for seat in others}
    if not any(voids[seat] for seat in others):
        cards = (card for suit in unseen for card in reversed(suit))
        return {seat: list(islice(cards, room[seat])) for seat in others}
    groups = [
        (group, [suit for suit in Suit if any(suit not in voids[seat] for seat in group)])
        for size in (1, 2, 3)
        for group in combinations(others, size)
    ]
    # By Hall's theorem, the rest can be dealt while every group has enough cards open to it.
    spare = [
        sum(len(unseen[suit]) for suit in suits) - sum(room[seat] for seat in group)
        for group, suits in groups
    ]
    if min(spare) < 0:
        return None
    layout: dict[int, list[Card]] = {seat: [] for seat in others}
    for seat in others:
        for suit in Suit:
            if suit in voids[seat]:
                continue
            rivals = [
                n for n, (group, suits) in enumerate(groups) if seat not in group and suit in suits
            ]
            count = min(
                room[seat] - len(layout[seat]), len(unseen[suit]), *(spare[n] for n in rivals)
            )
            layout[seat] += [unseen[suit].pop() for _ in range(count)]
            for n in rivals:
                spare[n] -= count
    return layout
