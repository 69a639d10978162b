"""The seats, the pairs' plates and the trick of one frame."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.board import TRICKS, Board, Trick
from game.rules.cards import DECK, RANK_CODES, Card, Suit
from game.rules.moves import NIL, bid_name
from game.rules.names import Face, Names
from game.rules.scoring import Standing
from game.rules.seats import PAIRS, SEATS, VIEWER
from game.table.frames import Frame
from game.table.moments import scores_so_far
from game.table.tablemates import Tablemates

INDICES = (*RANK_CODES[:8], "10", "B", "D", "K", "E")
MANY_BAGS = 0.7  # of the limit


class Seat(NamedTuple):
    number: int
    name: str
    tally: str  # the bid, and later the tricks against it
    spoken_tally: str
    cards_left: int
    deals: bool
    nil: bool
    marks: str  # CSS classes
    voids: tuple[Suit, ...]  # with Tællehjælp
    face: Face
    away: bool

    @property
    def void_names(self) -> list[str]:
        return [suit.danish for suit in self.voids]


class Pair(NamedTuple):
    number: int
    name: str
    score: int
    bags: int
    new_bags: int  # taken in this round, and not yet scored
    contract: str
    bag_limit: int
    shows_bags: bool = True

    @property
    def heavy(self) -> bool:
        return 0 < MANY_BAGS * self.bag_limit <= self.bags + self.new_bags


class TrickCard(NamedTuple):
    card: Card
    seat: int
    name: str
    led: bool
    ahead: bool  # it is winning, or has won
    wins: bool


class Pile(NamedTuple):
    """The trick on the felt."""

    cards: tuple[TrickCard, ...]
    fresh: bool
    goes_to: int | None


def seats(
    frame: Frame,
    names: Names,
    faces: tuple[Face, ...],
    *,
    counting: bool,
    tablemates: Tablemates | None = None,
) -> list[Seat]:
    board = frame.board
    dealt, tricks_over = len(frame.dealt) or TRICKS, len(board.played) // 4
    in_trick = dict(board.open_trick.plays) if board.open_trick else {}
    return [
        Seat(
            seat,
            names[seat],
            *_tally(board, seat),
            cards_left=dealt - tricks_over - (seat in in_trick) if seat != VIEWER else 0,
            deals=seat == board.dealer,
            nil=board.bids[seat] == NIL,
            marks=_marks(frame, seat, tablemates),
            voids=tuple(sorted(board.voids[seat])) if counting and seat != VIEWER else (),
            face=faces[seat],
            away=bool(tablemates and seat in tablemates.away),
        )
        for seat in SEATS
    ]


def pairs(board: Board, standing: Standing, names: Names, *, scored: bool) -> list[Pair]:
    """The two pairs' plates. `scored`: the standing has this round in it."""
    so_far, limit = scores_so_far(board, standing), board.rules.bag.limit

    def contract(pair: int) -> str:
        if None in board.bids[pair::2]:
            return "–"
        bid, taken = so_far[pair].contract, so_far[pair].contract_tricks
        return "nul" if not bid else str(bid) if board.bidding else f"{taken}/{bid}"

    return [
        Pair(
            pair,
            names.pairs[pair],
            standing.scores[pair],
            standing.bags[pair] if limit else so_far[pair].new_bags,
            new_bags=so_far[pair].new_bags if limit and not scored else 0,
            contract=contract(pair),
            bag_limit=limit,
        )
        for pair in PAIRS
    ]


def pile(frame: Frame, names: Names) -> Pile:
    held = frame.held_trick
    trick = held or frame.board.open_trick
    return Pile(trick_cards(trick, names) if trick else (), frame.fresh, held and held.winner)


def trick_cards(trick: Trick, names: Names) -> tuple[TrickCard, ...]:
    return tuple(
        TrickCard(
            card,
            seat,
            names[seat],
            led=seat == trick.leader,
            ahead=seat == trick.winner,
            wins=seat == trick.winner and trick.complete,
        )
        for seat, card in trick.plays
    )


def spades_out(frame: Frame) -> str:
    """The spades that the three others hold between them, as indices, highest first."""
    seen = {*frame.dealt, *frame.board.played}
    return indices(card for card in DECK if card.suit is Suit.SPADES and card not in seen)


def indices(cards: Iterable[Card]) -> str:
    """The ranks of one suit's cards as text, highest first, such as "E D 10"."""
    return " ".join(INDICES[card.rank - 2] for card in sorted(cards, reverse=True)) or "ingen"


def _tally(board: Board, seat: int) -> tuple[str, str]:
    bid, won = board.calls[seat], board.won[seat]
    if bid is None:
        return "–", "har ikke budt"
    name = bid_name(bid)
    if board.bidding:
        return (name if bid <= NIL else f"bud {bid}"), f"har budt {name}"
    spoken = f"har budt {name} og taget {won} stik"
    if bid <= NIL:
        return (f"{name.split()[0]} · {won}" if won else name), spoken
    return f"{won} af {bid}", spoken


def _marks(frame: Frame, seat: int, tablemates: Tablemates | None) -> str:
    board, held = frame.board, frame.held_trick
    bid, won = board.bids[seat], board.won[seat]
    just_bid = frame.fresh and not board.played and board.movers[-1:] == [seat]
    marks = {
        "in-turn": seat == board.turn and not frame.dealing,
        "changed": just_bid or (held is not None and held.winner == seat),
        "nil": bid == NIL and not won,
        "nil-lost": bid == NIL and won > 0,
        "made": bool(bid) and won >= (bid or 0),
        "person": tablemates and seat in tablemates.present,
    }
    return " ".join([mark for mark, applies in marks.items() if applies])
