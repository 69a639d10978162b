"""The viewer's cards, in an order and in two rows that are chosen once for the round."""

from functools import lru_cache
from itertools import accumulate, pairwise, permutations
from typing import NamedTuple

from game.rules.board import TRICKS
from game.rules.cards import Card, Hand, Suit
from game.rules.moves import Move
from game.table import words
from game.table.frames import Frame

# Black and red take turns, and the trumps lie to the right.
SUIT_ORDER = (Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS, Suit.SPADES)
RED = (Suit.DIAMONDS, Suit.HEARTS)
LONGEST_ROW = 9  # at 320 px, each card is then still wide enough to tap
ROOMY_ROW = 8


class HandCard(NamedTuple):
    card: Card
    place: int
    legal: bool
    marks: str  # CSS classes


class HeldCards(NamedTuple):
    cards: tuple[HandCard, ...]
    behind: int  # so many of them lie in the back row, where the screen needs two
    why_not: str
    dealing: bool
    usable: bool
    face_down: int = 0
    has_form: bool = True


def held_cards(frame: Frame, tip: Move | None, counted: Hand) -> HeldCards:
    if frame.blind:
        return HeldCards((), 0, "", dealing=False, usable=False, face_down=TRICKS)
    board, held = frame.board, set(frame.hand)
    back, front = ([card for card in row if card in held] for row in rows(frame.dealt))
    to_play = not (frame.waits or board.bidding)
    legal = board.legal_cards(frame.hand) if to_play else ()

    def marks(card: Card) -> str:
        light = (" lit" if card in legal else " dim") if to_play else ""
        if card == tip:
            return f"{light} tipped"
        return (" counted" if card in counted else " spare") if counted else light

    cards = tuple(
        HandCard(card, place, card in legal, marks(card)) for place, card in enumerate(back + front)
    )
    return HeldCards(cards, len(back), words.why_not_a_card(frame), frame.dealing, not frame.waits)


@lru_cache(maxsize=1024)
def rows(dealt: Hand) -> tuple[Hand, Hand]:
    """The back row and the front row. They part between two suits, unless one is too long."""
    lengths = tuple(sum(card.suit is suit for card in dealt) for suit in Suit)
    order, behind = _layout(lengths)
    cards = tuple(sorted(dealt, key=lambda card: (order.index(card.suit), card.rank)))
    return cards[:behind], cards[behind:]


@lru_cache(maxsize=560)  # the ways in which four suits can share thirteen cards
def _layout(lengths: tuple[int, ...]) -> tuple[tuple[Suit, ...], int]:
    """The suits' order, and the length of the back row."""
    total = sum(lengths)

    def longest(behind: int) -> int:
        return max(behind, total - behind)

    def parted(order: tuple[Suit, ...]) -> tuple[tuple[Suit, ...], int]:
        if max(lengths) > LONGEST_ROW:
            return order, total // 2 + 1
        return order, min(accumulate(lengths[suit] for suit in order), key=longest)

    def faults(layout: tuple[tuple[Suit, ...], int]) -> tuple[int, ...]:
        order, row = layout[0], longest(layout[1])
        same_colours = sum((one in RED) == (other in RED) for one, other in pairwise(order))
        return row > LONGEST_ROW, same_colours, row > ROOMY_ROW, order[-1] is not Suit.SPADES

    # The usual order comes first, and so wins a tie.
    orders = permutations(suit for suit in SUIT_ORDER if lengths[suit])
    return min(map(parted, orders), key=faults)
