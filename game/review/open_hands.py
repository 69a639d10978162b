"""Four hands face up, as `review/hands.html` lays them round a table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rules.board import Board
from game.rules.cards import Card
from game.rules.moves import NIL
from game.rules.names import COMPUTERS_FACES, Face, Names
from game.rules.round import RoundState
from game.rules.seats import SEATS
from game.table.hand import SUIT_ORDER


class HeldCard(NamedTuple):
    card: Card
    mark: str  # "played", "better", "illegal" or nothing


class OpenSeat(NamedTuple):
    number: int
    name: str
    face: Face
    bid: int
    won: int
    deals: bool
    suits: list[tuple[int, list[HeldCard]]]


def open_seats(
    held: RoundState,
    bid: Board,
    won: Sequence[int],
    names: Names,
    mark: Callable[[int, Card], str],
    faces: Sequence[Face] = COMPUTERS_FACES,
) -> list[OpenSeat]:
    """The hands of `held`, with the bids of `bid`. `mark` is asked about each seat's cards."""

    def suits(seat: int) -> list[tuple[int, list[HeldCard]]]:
        cards = [HeldCard(card, mark(seat, card)) for card in held.hand(seat)]
        return [(int(suit), [c for c in cards if c.card.suit is suit]) for suit in SUIT_ORDER]

    return [
        OpenSeat(
            seat,
            names[seat],
            faces[seat],
            bid.bids[seat] or NIL,
            won[seat],
            seat == bid.dealer,
            suits(seat),
        )
        for seat in SEATS
    ]
