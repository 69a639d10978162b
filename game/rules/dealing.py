"""What a seed deals. Stored matches and published proofs rely on every byte: never change it."""

from hashlib import sha256

from game.rules.cards import DECK, Hand
from game.rules.seats import SEATS, left_of

Deal = tuple[Hand, ...]


def _draw(text: str, choices: int) -> int:
    # 256 bits leave the remainder's bias far below anything that could be measured.
    return int.from_bytes(sha256(text.encode()).digest(), "big") % choices


def deal(seed: str, round_number: int) -> Deal:
    """The four sorted hands of a round, by seat. Rounds count from 1."""
    deck = list(DECK)
    for last in range(51, 0, -1):
        other = _draw(f"{seed}:{round_number}:{last}", last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(tuple(sorted(deck[13 * seat : 13 * seat + 13])) for seat in SEATS)


def dealer(seed: str, round_number: int) -> int:
    return left_of(_draw(f"{seed}:dealer", 4), round_number - 1)


def fingerprint(seed: str) -> str:
    """A hash that commits to a seed without giving it away."""
    return sha256(seed.encode()).hexdigest()
