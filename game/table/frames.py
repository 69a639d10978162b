"""Turns moves that are already stored into the frames that show them one at a time.

The browser says how many of the round's moves it has shown, and gets the frames that follow. So
the server keeps no cursor, and a reload simply shows everything.
"""

from dataclasses import dataclass, replace

from django.utils.functional import cached_property

from game.rules.board import Board, Trick
from game.rules.cards import Hand
from game.rules.seats import VIEWER


@dataclass(frozen=True)
class Frame:
    dealt: Hand  # the viewer's own thirteen cards, or none while a blind nil may be bid
    board: Board
    rest_from: int | None = None  # the place among the moves where the viewer chose Spil resten
    fresh: bool = False  # the last move, or the deal if there is none, arrives in this frame
    shared: bool = False  # a wait may be for a person, and so be long
    away: bool = False  # the computer plays the viewer's seat

    def arriving(self, count: int) -> "Frame":
        """The frame in which the round reaches so many moves."""
        return replace(self, board=self.board.rewound(count), fresh=True)

    @cached_property
    def hand(self) -> Hand:
        return self.board.unplayed(self.dealt)

    @property
    def blind(self) -> bool:
        return not self.dealt

    @property
    def dealing(self) -> bool:
        return self.fresh and self.board.bids.count(None) == 4

    @cached_property
    def held_trick(self) -> Trick | None:
        """A trick that this frame completes. It stays a moment before anything else happens."""
        board = self.board
        return board.tricks[-1] if self.fresh and board.played and not board.open_trick else None

    @property
    def hurried(self) -> bool:
        return self.rest_from is not None

    @property
    def passing(self) -> bool:
        """Whether it shows a deal or a held trick, which cannot stay."""
        return self.dealing or bool(self.held_trick)

    @cached_property
    def waits(self) -> bool:
        turn = self.board.turn
        others_move = turn is not None and (turn != VIEWER or self.hurried or self.away)
        return self.passing or others_move


def since(latest: Frame, moves_shown: int) -> list[Frame]:
    """The frames that follow so many moves. They never go back past the viewer's last choice."""
    made = len(latest.board.moves)
    chosen = latest.rest_from or latest.board.last_move_of(VIEWER) or 0
    arrivals = [latest.arriving(count + 1) for count in range(max(moves_shown, chosen), made)]
    return _ended(arrivals, latest) if arrivals else [latest]


def from_the_deal(latest: Frame) -> list[Frame]:
    return _ended([latest.arriving(count) for count in range(len(latest.board.moves) + 1)], latest)


def to_end_of_trick(latest: Frame, moves_shown: int) -> Frame:
    """The next frame that completes a trick, outside Spil resten, or else the last one."""
    # Without JavaScript each frame is a page load, so most are left out.
    *earlier, last = since(latest, moves_shown)
    return next((each for each in earlier if each.held_trick and not each.hurried), last)


def _ended(arrivals: list[Frame], latest: Frame) -> list[Frame]:
    """The arrivals, and then `latest` if the last of them must give way to it."""
    # A deal or a held trick gives way to the viewer's turn, the summary, or a friend's turn.
    gives_way = arrivals[-1].passing and (latest.shared or not latest.waits)
    return [*arrivals, latest] if gives_way else arrivals
