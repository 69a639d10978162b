"""A round: the deal, and the board that the moves have made."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.rules.board import Board
from game.rules.cards import Card, Hand
from game.rules.dealing import Deal
from game.rules.errors import IllegalMove
from game.rules.moves import BID_RANGE_MESSAGE, BIDS, Move


@dataclass(frozen=True)
class RoundState:
    deal: Deal
    board: Board

    @classmethod
    def restore(cls, deal: Deal, dealer: int, moves: Sequence[Move] = ()) -> "RoundState":
        """The fast, unchecked path, for moves that `after` has accepted before."""
        return cls(deal, Board.after_moves(dealer, moves))

    @classmethod
    def replay(cls, deal: Deal, dealer: int, moves: Iterable[Move]) -> "RoundState":
        """Checks every move, and raises IllegalMove at the first that is wrong."""
        state = cls.restore(deal, dealer)
        for move in moves:
            state = state.after(move)
        return state

    def hand(self, seat: int) -> Hand:
        """The cards that a seat still holds."""
        return self.board.unplayed(self.deal[seat])

    def legal_moves(self) -> Sequence[Move]:
        seat = self.board.turn
        if seat is None:
            return ()
        return BIDS if self.board.bidding else self.board.legal_cards(self.hand(seat))

    def after(self, move: Move) -> "RoundState":
        """The round once the seat in turn has made `move`. Every move goes through here."""
        board, seat = self.board, self.board.turn
        if seat is None:
            raise IllegalMove("Runden er slut.")
        if isinstance(move, Card):
            if board.bidding:
                raise IllegalMove("Der skal bydes, før der kan spilles kort.")
            board.check_card(self.hand(seat), move)
            return RoundState(self.deal, Board(board.dealer, board.bids, (*board.played, move)))
        if not board.bidding:
            raise IllegalMove("Der er allerede budt i denne runde.")
        if move not in BIDS:
            raise IllegalMove(BID_RANGE_MESSAGE)
        bids = (*board.bids[:seat], move, *board.bids[seat + 1 :])
        return RoundState(self.deal, Board(board.dealer, bids))

    def rewound(self, count: int) -> "RoundState":
        """The round as it stood after its first `count` moves."""
        return RoundState(self.deal, self.board.rewound(count))

    def turned(self, viewer: int) -> "RoundState":
        """The same round with the seats numbered from `viewer`, who becomes seat 0."""
        return RoundState(self.deal[viewer:] + self.deal[:viewer], self.board.turned(viewer))
