"""Which of a hand's cards a bid counts on."""

from collections.abc import Iterator

from game.ai.facts import SPADES
from game.ai.reasons.claims import Prospect, Source
from game.rules.cards import ACE, JACK, KING, QUEEN, Card, Hand, Suit

SIDE_SUITS = [suit for suit in Suit if suit is not SPADES]
# The chances are rules of thumb. They only rank the cards, and tell a likely trick from a hope.
LIKELY, SOLID = 0.5, 0.75
_RUFFS = {0: (0.88, 0.6, 0.3), 1: (0.58, 0.28), 2: (0.27,)}  # by the short suit's length


def counted_cards(hand: Hand, bid: int) -> Hand:
    return tuple(each.card for each in prospects(hand)[:bid])


def prospects(hand: Hand) -> list[Prospect]:
    """The cards that may take a trick, the likeliest first."""
    found = [*_spades(hand), *(each for suit in SIDE_SUITS for each in _honours(hand, suit))]
    return sorted(found, key=lambda each: -each.chance)


def shortest_suit(hand: Hand) -> tuple[Suit, int]:
    """The hand's shortest side suit, and its length."""
    lengths = {suit: len(_from_the_top(hand, suit)) for suit in SIDE_SUITS}
    return min(lengths.items(), key=lambda each: each[1])


def _from_the_top(hand: Hand, suit: Suit) -> list[Card]:
    return sorted((card for card in hand if card.suit is suit), reverse=True)


def _honours(hand: Hand, suit: Suit) -> Iterator[Prospect]:
    holding = _from_the_top(hand, suit)
    for place, card in enumerate(holding):
        missing = ACE - card.rank - place
        # The longer the suit, the sooner it is trumped.
        early = len(holding) + 2 * (ACE - card.rank) <= 7
        if card.rank >= QUEEN and missing < len(holding) - place:
            alone = missing and Card(suit, QUEEN) not in holding
            backed = place and any(0 < QUEEN - each.rank <= 2 for each in holding)
            queen = 0.52 if not missing else 0.48 if backed else 0.32
            chance = {ACE: 0.9, KING: 0.62 if alone else 0.8, QUEEN: queen}
            yield Prospect(card, Source.HONOUR, chance[card.rank] * (1 if early else 0.6))


def _spades(hand: Hand) -> Iterator[Prospect]:
    spades, rest = _from_the_top(hand, SPADES), []
    for place, card in enumerate(spades):
        missing = ACE - card.rank - place
        if not missing:
            yield Prospect(card, Source.HONOUR, 1.0)
        elif card.rank >= JACK and missing < len(spades) - place:
            yield Prospect(card, Source.HONOUR, 0.86 if card.rank >= KING else 0.95 - missing / 6)
        else:
            rest.append(card)
    uses = [(chance, Source.RUFF) for chance in _RUFFS.get(shortest_suit(hand)[1], ())]
    uses += [(0.7 if place == 3 else 0.85, Source.LONG_SPADE) for place in range(3, len(spades))]
    for card, (chance, source) in zip(rest, sorted(uses, key=lambda use: -use[0]), strict=False):
        yield Prospect(card, source, chance)
