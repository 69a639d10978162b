"""A round: the deal, and the board that the moves have made."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.rules.board import Board
from game.rules.cards import Card, Hand
from game.rules.dealing import Deal
from game.rules.errors import IllegalMove
from game.rules.moves import Move
from game.rules.rule_set import STANDARD, RuleSet


@dataclass(frozen=True)
class RoundState:
    deal: Deal
    board: Board

    @classmethod
    def restore(
        cls, deal: Deal, dealer: int, moves: Sequence[Move] = (), rules: RuleSet = STANDARD
    ) -> "RoundState":
        """Rebuilds a round fast and unchecked, from moves that `after` has accepted before."""
        return cls(deal, Board.after_moves(dealer, moves, rules))

    @classmethod
    def replay(
        cls, deal: Deal, dealer: int, moves: Iterable[Move], rules: RuleSet = STANDARD
    ) -> "RoundState":
        """Rebuilds a round, checking every move. Raises IllegalMove at the first that is wrong."""
        state = cls.restore(deal, dealer, rules=rules)
        for move in moves:
            state = state.after(move)
        return state

    def hand(self, seat: int) -> Hand:
        """The cards that a seat still holds."""
        return self.board.unplayed(self.deal[seat])

    def legal_moves(self) -> Sequence[Move]:
        """The moves open to the seat in turn, once it has seen its cards."""
        board, seat = self.board, self.board.turn
        if seat is None:
            return ()
        return board.legal_bids(seat) if board.bidding else board.legal_cards(self.hand(seat))

    def after(self, move: Move) -> "RoundState":
        """The round once the seat in turn has made `move`. Every move goes through here."""
        board, seat = self.board, self.board.turn
        if seat is None:
            raise IllegalMove("Runden er slut.")
        if isinstance(move, Card):
            if board.bidding:
                raise IllegalMove("Der skal bydes, før der kan spilles kort.")
            board.check_card(self.hand(seat), move)
            return RoundState(self.deal, board.with_played((*board.played, move)))
        if not board.bidding:
            raise IllegalMove("Der er allerede budt i denne runde.")
        board.check_bid(seat, move)
        return self.restore(self.deal, board.dealer, (*board.moves, move), board.rules)

    def rewound(self, count: int) -> "RoundState":
        """The round as it stood after its first `count` moves."""
        return RoundState(self.deal, self.board.rewound(count))

    def turned(self, viewer: int) -> "RoundState":
        """The same round with the seats numbered from `viewer`, who becomes seat 0."""
        return RoundState(self.deal[viewer:] + self.deal[:viewer], self.board.turned(viewer))
