"""The seats, the pairs' plates and the cards of one frame."""

from typing import NamedTuple

from game.rules.board import TRICKS, Board, Trick
from game.rules.cards import Card, Hand, Suit
from game.rules.moves import NIL, Move
from game.rules.names import Names
from game.rules.scoring import Standing, score_pair
from game.rules.seats import PAIRS, SEATS
from game.table.frames import Frame
from game.table.words import bid_name

# Black and red take turns, and the trumps lie to the right.
SUIT_ORDER = (Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS, Suit.SPADES)


class Seat(NamedTuple):
    number: int
    name: str
    tally: str  # the bid, and later the tricks against it
    spoken_tally: str
    cards_left: int
    deals: bool
    marks: str  # CSS classes


class Pair(NamedTuple):
    name: str
    score: int
    bags: int
    contract: str


class HandCard(NamedTuple):
    card: Card
    legal: bool
    tipped: bool
    counted: bool


class TrickCard(NamedTuple):
    card: Card
    seat: int
    name: str
    wins: bool


def seats(frame: Frame, names: Names) -> list[Seat]:
    board = frame.board
    movers = board.movers
    return [
        Seat(
            seat,
            names[seat],
            *_tally(board, seat),
            cards_left=TRICKS - movers[4:].count(seat),
            deals=seat == board.dealer,
            marks=_marks(frame, seat, movers),
        )
        for seat in SEATS
    ]


def pairs(board: Board, standing: Standing, names: Names) -> list[Pair]:
    return [
        Pair(names.pairs[pair], standing.scores[pair], standing.bags[pair], _contract(board, pair))
        for pair in PAIRS
    ]


def in_hand_order(cards: tuple[Card, ...]) -> list[Card]:
    return sorted(cards, key=lambda card: (SUIT_ORDER.index(card.suit), card.rank))


def hand(frame: Frame, tip: Move | None, counted: Hand) -> list[HandCard]:
    held = frame.hand
    legal = () if frame.waits or frame.board.bidding else frame.board.legal_cards(held)
    return [
        HandCard(card, card in legal, card == tip, card in counted) for card in in_hand_order(held)
    ]


def trick_cards(trick: Trick | None, names: Names) -> list[TrickCard]:
    if trick is None:
        return []
    return [
        TrickCard(card, seat, names[seat], trick.complete and seat == trick.winner)
        for seat, card in trick.plays
    ]


def _tally(board: Board, seat: int) -> tuple[str, str]:
    bid, won = board.bids[seat], board.won[seat]
    if bid is None:
        return "–", "har ikke budt"
    if board.bidding:
        return ("nul" if bid == NIL else f"bud {bid}"), f"har budt {bid_name(bid)}"
    spoken = f"har budt {bid_name(bid)} og taget {won} stik"
    if bid == NIL:
        return (f"nul · {won}" if won else "nul"), spoken
    return f"{won} af {bid}", spoken


def _marks(frame: Frame, seat: int, movers: list[int]) -> str:
    board, held = frame.board, frame.held_trick
    bid, won = board.bids[seat], board.won[seat]
    just_bid = frame.fresh and not board.played and movers[-1:] == [seat]
    marks = {
        "in-turn": seat == board.turn and not frame.dealing,
        "changed": just_bid or (held is not None and held.winner == seat),
        "nil": bid == NIL and not won,
        "nil-lost": bid == NIL and won > 0,
        "made": bool(bid) and won >= (bid or 0),
    }
    return " ".join(mark for mark, applies in marks.items() if applies)


def _contract(board: Board, pair: int) -> str:
    bids = [bid for bid in board.bids[pair::2] if bid is not None]
    if len(bids) < 2:
        return "–"
    score = score_pair(bids, board.won[pair::2], 0)
    if not score.contract:
        return "nul"
    return str(score.contract) if board.bidding else f"{score.contract_tricks}/{score.contract}"
