"""The four seats, numbered clockwise. Pair 0 is seats 0 and 2."""

SEATS = range(4)
PAIRS = range(2)
# The seats of a round that has been `turned` to a viewer, and what that viewer calls them.
VIEWER, LEFT, PARTNER, RIGHT = SEATS
SEAT_NAMES = ("Du", "Oskar", "Mille", "Freja")


def left_of(seat: int, steps: int = 1) -> int:
    return (seat + steps) % 4


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def pair_of(seat: int) -> int:
    return seat % 2


def seen_from(viewer: int, seat: int) -> int:
    """The number that a seat gets when the round is turned to `viewer`."""
    return (seat - viewer) % 4
