"""Reads a figure's line, such as "[kort: spar es konge, hjerter 7; a caption]".

An editor writes only the cards, bids and tricks. The game's own rules name the winner and add up
the points, so a figure cannot disagree with the table.
"""

import re
from collections import Counter
from dataclasses import dataclass

from game.rules.board import TRICKS, Trick
from game.rules.cards import DECK, JACK, SUIT_NAMES, Card, Hand, Suit
from game.rules.scoring import BAG_LIMIT, PairScore, score_pair
from game.rules.seats import SEAT_NAMES, left_of

OPENING = re.compile(r"\[\s*(kort|stik|point) *:", re.IGNORECASE | re.ASCII)

_RANKS = {card.danish.split()[1]: card.rank for card in DECK} | {"bonde": JACK}
_SEATS = {name.lower(): seat for seat, name in enumerate(SEAT_NAMES)}
_SCORE = re.compile(
    r"bud (\d{1,2}) og (\d{1,2}) stik (\d{1,2}) og (\d{1,2})(?: poser (\d{1,2}))?", re.ASCII
)


class FigureError(ValueError):
    """A figure that cannot be drawn. The message is Danish, for the editor."""


@dataclass(frozen=True)
class CardsFigure:
    cards: Hand
    caption: str
    template = "content/figures/cards.html"


@dataclass(frozen=True)
class TrickFigure:
    trick: Trick
    caption: str
    template = "content/figures/trick.html"

    @property
    def plays(self) -> list[tuple[str, Card, bool]]:
        """Each card with its player's name, and whether it takes the trick."""
        taker = self.trick.winner if self.trick.complete else None
        return [(SEAT_NAMES[seat], card, seat == taker) for seat, card in self.trick.plays]


@dataclass(frozen=True)
class ScoreFigure:
    """The player's and Mille's round, in that order."""

    bids: tuple[int, int]
    tricks: tuple[int, int]
    bags_before: int
    caption: str
    template = "content/figures/score.html"

    @property
    def score(self) -> PairScore:
        return score_pair(self.bids, self.tricks, self.bags_before)

    @property
    def players(self) -> list[tuple[str, int, int]]:
        return list(zip(SEAT_NAMES[::2], self.bids, self.tricks, strict=True))


Figure = CardsFigure | TrickFigure | ScoreFigure


def parse(line: str) -> Figure:
    line = line.strip()
    opening = OPENING.match(line)
    if opening is None or not line.endswith("]"):
        raise FigureError("En figur skal stå alene på én linje og slutte med ].")
    recipe, _, caption = line[opening.end() : -1].partition(";")
    words = recipe.lower().replace(",", " ").split()
    read = {"kort": _cards_figure, "stik": _trick_figure, "point": _score_figure}
    return read[opening[1].lower()](words, caption.strip())


def _cards_figure(words: list[str], caption: str) -> Figure:
    cards = _cards(words)
    if not 1 <= len(cards) <= TRICKS:
        raise FigureError("Skriv fra 1 til 13 kort, fx: spar es konge, hjerter 7.")
    return CardsFigure(cards, caption)


def _trick_figure(words: list[str], caption: str) -> Figure:
    names = words[::3]
    if len(words) not in (3, 6, 9, 12) or not all(name in _SEATS for name in names):
        raise FigureError("Skriv op til fire spillere med hver sit kort, fx: Oskar hjerter 9.")
    leader = _SEATS[names[0]]
    if any(_SEATS[name] != left_of(leader, place) for place, name in enumerate(names)):
        raise FigureError("Spillerne skal stå i rækkefølge med uret: du, Oskar, Mille, Freja.")
    cards = _cards([word for place, word in enumerate(words) if place % 3])
    if len(cards) != len(names):
        raise FigureError("Hver spiller skal have ét kort med kulør og værdi, fx: hjerter 9.")
    return TrickFigure(Trick.of(leader, cards), caption)


def _score_figure(words: list[str], caption: str) -> Figure:
    found = _SCORE.fullmatch(" ".join("0" if word == "nul" else word for word in words))
    if found is None:
        raise FigureError("Skriv dit og Milles tal sådan: bud 3 og 2, stik 4 og 2, poser 8.")
    bid, partner_bid, won, partner_won, bags = map(int, found.groups("0"))
    if max(bid, partner_bid) > TRICKS:
        raise FigureError("Et bud går fra 0 til 13.")
    if won + partner_won > TRICKS:
        raise FigureError("Der er kun 13 stik i en runde.")
    if bags >= BAG_LIMIT:
        raise FigureError("Et par kan højst have 9 poser med fra runden før.")
    return ScoreFigure((bid, partner_bid), (won, partner_won), bags, caption)


def _cards(words: list[str]) -> Hand:
    """The cards that the words name. A suit holds for the ranks that follow it."""
    cards: list[Card] = []
    suit = None
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in SUIT_NAMES:
            if not following or following in SUIT_NAMES:
                raise FigureError(f"Der mangler en værdi efter »{word}«.")
            suit = Suit(SUIT_NAMES.index(word))
        elif word not in _RANKS:
            raise FigureError(
                f"»{word[:30]}« er hverken en kulør (spar, hjerter, ruder, klør) "
                "eller en værdi (2 til 10, knægt, dame, konge, es)."
            )
        elif suit is None:
            raise FigureError("Skriv kuløren før værdien, fx: spar es.")
        else:
            cards.append(Card(suit, _RANKS[word]))
    for card, count in Counter(cards).items():
        if count > 1:
            raise FigureError(f"{card.danish.capitalize()} er med mere end én gang.")
    return tuple(cards)
