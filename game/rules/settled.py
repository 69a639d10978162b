"""Whether a seat can know that no choice of its own can change who takes the remaining tricks.

It is asked of the board and that seat's own cards, so the answer depends on no hidden card. The
others may answer different cards differently, so it must hold however they play. It finds the
common cases, and says no to the rest.
"""

from collections.abc import Iterator
from itertools import combinations, product

from game.rules.board import Board, Trick
from game.rules.cards import DECK, Card, Hand
from game.rules.seats import SEATS, left_of

ALL_CARDS = frozenset(DECK)

Layout = dict[int, Hand]  # each seat's cards


def is_settled(board: Board, hand: Hand) -> bool:
    """Whether no choice of the seat in turn, which holds `hand`, can change who takes the rest.

    Its last card is no choice at all, and gives False.
    """
    if board.bidding or board.turn is None or len(hand) < 2:
        return False
    unseen = tuple(ALL_CARDS.difference(hand, board.played))
    if _takes_every_trick(board, hand, unseen):
        return True
    if len(hand) > 2:
        return False
    return len(board.legal_cards(hand)) == 1 or all(
        len(set(_last_two_winners(board, layout))) == 1
        for layout in _layouts(board, {board.turn: hand}, unseen)
    )


def _takes_every_trick(board: Board, hand: Hand, unseen: Hand) -> bool:
    trick = board.open_trick
    last_to_play = len(board.played) % 4 == 3

    def cannot_be_beaten(card: Card) -> bool:
        return not any(other.beats(card) for other in unseen)

    return all(
        (trick is None or card.beats(trick.best))
        and (last_to_play or cannot_be_beaten(card))
        and all(cannot_be_beaten(kept) for kept in hand if kept != card)
        for card in board.legal_cards(hand)
    )


def _layouts(board: Board, known: Layout, unseen: Hand) -> Iterator[Layout]:
    """Every way in which the last two tricks' unseen cards can lie, given the voids shown."""
    seat = next((each for each in SEATS if each not in known), None)
    if seat is None:
        yield known
        return
    has_played = board.open_trick and seat in dict(board.open_trick.plays)
    possible = [card for card in unseen if card.suit not in board.voids[seat]]
    for hand in combinations(possible, 1 if has_played else 2):
        rest = tuple(card for card in unseen if card not in hand)
        yield from _layouts(board, {**known, seat: hand}, rest)


def _last_two_winners(board: Board, layout: Layout) -> Iterator[frozenset[int]]:
    """The seats that take the last two tricks, for every legal line of play."""
    trick = board.open_trick
    leader = trick.leader if trick else board.tricks[-1].winner
    for down in [trick.cards] if trick else [(card,) for card in board.legal_cards(layout[leader])]:
        hands = (layout[left_of(leader, place)] for place in range(len(down), 4))
        legal = ([card for card in hand if card.suit is down[0].suit] or hand for hand in hands)
        for answers in product(*legal):
            twelfth = Trick.of(leader, down + answers)
            held = (card for place in SEATS for card in layout[left_of(twelfth.winner, place)])
            last = Trick.of(
                twelfth.winner, tuple(card for card in held if card not in answers + down)
            )
            yield frozenset((twelfth.winner, last.winner))
