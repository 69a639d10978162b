"""Paces the showing of moves that are already stored.

The browser says how many of the round's moves it has shown, and gets the next frame. So the
server keeps no cursor, and a reload simply shows everything.
"""

from dataclasses import dataclass

from game.rules.board import Board, Trick
from game.rules.cards import Hand
from game.rules.seats import VIEWER


@dataclass(frozen=True)
class Frame:
    dealt: Hand  # the viewer's own thirteen cards
    board: Board
    fresh: bool = False  # the last move, or the deal if there is none, arrives in this frame

    @property
    def hand(self) -> Hand:
        return self.board.unplayed(self.dealt)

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
        return self.dealing or bool(self.held_trick) or self.board.turn not in (VIEWER, None)


def after(latest: Frame, moves_shown: int) -> Frame:
    """The frame that follows so many moves. It never goes back past the viewer's own last."""
    if moves_shown >= len(latest.board.moves):
        return latest
    own = latest.board.last_move_of(VIEWER) or 0
    return Frame(latest.dealt, latest.board.rewound(max(moves_shown, own) + 1), fresh=True)


def to_end_of_trick(latest: Frame, moves_shown: int) -> Frame:
    """Like `after`, but further: without JavaScript each frame is a page load."""
    frame = after(latest, moves_shown)
    while not frame.held_trick and len(frame.board.moves) < len(latest.board.moves):
        frame = after(latest, len(frame.board.moves))
    return frame


def deal(latest: Frame) -> Frame:
    return Frame(latest.dealt, latest.board.rewound(0), fresh=True)
