"""The four seats, numbered clockwise from the player. Pair 0 is seats 0 and 2."""

PLAYER, OSKAR, MILLE, FREJA = SEATS = range(4)
PAIRS = range(2)
SEAT_NAMES = ("Du", "Oskar", "Mille", "Freja")


def left_of(seat: int, steps: int = 1) -> int:
    return (seat + steps) % 4


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def pair_of(seat: int) -> int:
    return seat % 2
