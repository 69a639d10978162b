"""A move is a bid or a card. As text, it is the bid's number or the card's code."""

from collections.abc import Iterable

from game.rules.cards import DECK, Card
from game.rules.errors import MalformedMove

Move = int | Card

NIL = 0
BLIND_NIL = -1  # a move of its own. Among a board's bids it is a nil
BIDS = range(14)
BID_RANGE_MESSAGE = "Et bud skal være et helt tal fra 0 til 13."

_BIDS_BY_TEXT = {str(bid): bid for bid in BIDS}
_TEXTS: dict[Move, str] = {move: str(move) for move in (BLIND_NIL, *BIDS, *DECK)}
_MOVES_BY_TEXT = {text: move for move, text in _TEXTS.items()}


def parse_bid(text: str) -> int:
    try:
        return _BIDS_BY_TEXT[text.strip()]
    except KeyError:
        raise MalformedMove(BID_RANGE_MESSAGE) from None


def bid_name(bid: int) -> str:
    return {NIL: "nul", BLIND_NIL: "blindt nul"}.get(bid, str(bid))


def parse_moves(text: str) -> tuple[Move, ...]:
    try:
        return tuple([_MOVES_BY_TEXT[word] for word in text.split()])
    except KeyError:
        raise MalformedMove("Det træk findes ikke.") from None


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join([_TEXTS[move] for move in moves])
