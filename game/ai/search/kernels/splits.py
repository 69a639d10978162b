"""A *split* is how a round's tricks are shared: one number, with four bits for each of the seats
0 to 2. Seat 3 has the rest. Adding two splits adds their tricks.

These functions stay plain, since Python calls them as well as compiled code.
"""

from game.rules.board import TRICKS

_BITS = 4
_MASK = (1 << _BITS) - 1
SPLITS = 1 << (3 * _BITS)


def one_trick_for(seat: int) -> int:
    return (1 << (_BITS * seat)) & (SPLITS - 1)


def tricks_in(split: int, seat: int) -> int:
    """A seat's tricks in the split of a finished round."""
    if seat == 3:
        return TRICKS - (split & _MASK) - (split >> _BITS & _MASK) - (split >> 2 * _BITS)
    return split >> (_BITS * seat) & _MASK
