"""Paces the showing of moves that are already stored.

The browser says how many of the round's moves it has shown, and gets the next frame. So the
server keeps no cursor, and a reload simply shows everything.
"""

from dataclasses import dataclass

from game.rules.board import Board, Trick
from game.rules.round import RoundState
from game.rules.seats import PLAYER


@dataclass(frozen=True)
class Frame:
    state: RoundState
    fresh: bool = False  # the last move, or the deal if there is none, arrives in this frame

    @property
    def board(self) -> Board:
        return self.state.board

    @property
    def dealing(self) -> bool:
        return self.fresh and not self.board.moves

    @property
    def held_trick(self) -> Trick | None:
        """A trick that this frame completes. It stays a moment before anything else happens."""
        board = self.board
        return board.tricks[-1] if self.fresh and board.played and not board.open_trick else None

    @property
    def waits(self) -> bool:
        return self.dealing or bool(self.held_trick) or self.board.turn not in (PLAYER, None)


def after(state: RoundState, shown: int) -> Frame:
    """The frame that follows `shown` moves. It never goes back past the player's own last."""
    stored = len(state.board.moves)
    if shown >= stored:
        return Frame(state)
    own = state.board.last_move_of(PLAYER) or 0
    return Frame(state.rewound(max(shown, own) + 1), fresh=True)


def stride_after(state: RoundState, shown: int) -> Frame:
    """Like `after`, but on to the trick's end: without JavaScript each frame is a page load."""
    frame = after(state, shown)
    while not frame.held_trick and len(frame.board.moves) < len(state.board.moves):
        frame = after(state, len(frame.board.moves))
    return frame


def deal(state: RoundState) -> Frame:
    return Frame(state.rewound(0), fresh=True)
