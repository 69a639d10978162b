"""The 52 cards, with their codes and Danish names."""

from enum import IntEnum
from typing import NamedTuple

from game.rules.errors import MalformedMove

SUIT_CODES = "CDHS"
RANK_CODES = "23456789TJQKA"
SUIT_NAMES = ("klør", "ruder", "hjerter", "spar")
JACK, QUEEN, KING, ACE = 11, 12, 13, 14
_HONOUR_NAMES = {JACK: "knægt", QUEEN: "dame", KING: "konge", ACE: "es"}


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def danish(self) -> str:
        return SUIT_NAMES[self]


class Card(NamedTuple):
    """A playing card. It sorts by suit and then by rank, which runs from 2 to the ace's 14."""

    suit: Suit
    rank: int

    @property
    def code(self) -> str:
        return SUIT_CODES[self.suit] + RANK_CODES[self.rank - 2]

    @property
    def danish(self) -> str:
        return f"{SUIT_NAMES[self.suit]} {_HONOUR_NAMES.get(self.rank, self.rank)}"

    def beats(self, best: "Card") -> bool:
        """Whether this card takes over a trick that `best` is winning."""
        return self.rank > best.rank if self.suit is best.suit else self.suit is Suit.SPADES

    def __repr__(self) -> str:
        return self.code


Hand = tuple[Card, ...]

DECK: Hand = tuple(Card(suit, rank) for suit in Suit for rank in range(2, ACE + 1))
_BY_CODE = {card.code: card for card in DECK}


def parse_card(code: object) -> Card:
    if not isinstance(code, str) or code not in _BY_CODE:
        raise MalformedMove("Det kort findes ikke.")
    return _BY_CODE[code]


def parse_cards(codes: str) -> Hand:
    """Reads codes with spaces between them, such as "SA HT C2"."""
    return tuple(map(parse_card, codes.split()))
