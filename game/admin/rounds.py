"""Rounds as the admin shows them: all four hands and, for a match, the moves made."""

from typing import NamedTuple

from game.models import Round
from game.rules import dealing
from game.rules.cards import Card, Hand
from game.rules.moves import Move
from game.rules.seats import SEAT_NAMES

NAMES = ("Spilleren", *SEAT_NAMES[1:])
PREVIEWED_ROUNDS = 12


class ShownDeal(NamedTuple):
    number: int
    dealer: str
    hands: list[tuple[str, Hand]]


class ShownMove(NamedTuple):
    name: str
    move: Move
    stand_in: bool
    wins: bool


class ShownRound(NamedTuple):
    deal: ShownDeal
    bids: list[ShownMove]
    tricks: list[list[ShownMove]]
    round: Round


def preview(seed: str) -> list[ShownDeal]:
    return [
        _shown_deal(number, dealing.dealer(seed, number), dealing.deal(seed, number))
        for number in range(1, PREVIEWED_ROUNDS + 1)
    ]


def shown_round(round: Round) -> ShownRound:
    board = round.state.board
    winners: set[Card] = {trick.best for trick in board.finished_tricks}
    moves = [
        ShownMove(NAMES[seat], move, place in round.stand_in_places, move in winners)
        for place, (seat, move) in enumerate(zip(board.movers, board.moves, strict=True))
    ]
    tricks = [moves[start : start + 4] for start in range(4, len(moves), 4)]
    deal = _shown_deal(round.number, round.dealer, round.state.deal)
    return ShownRound(deal, moves[:4], tricks, round)


def _shown_deal(number: int, dealer: int, deal: dealing.Deal) -> ShownDeal:
    return ShownDeal(number, NAMES[dealer], list(zip(NAMES, deal, strict=True)))
