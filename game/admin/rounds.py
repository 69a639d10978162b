"""Rounds as the admin shows them: all four hands and, for a match, the moves made."""

from collections.abc import Sequence
from typing import NamedTuple

from game.models import Pov, Round
from game.rules import dealing
from game.rules.cards import Card, Hand
from game.rules.moves import Move
from game.rules.seats import SEAT_NAMES

NAMES = ("Spilleren", *SEAT_NAMES[1:])
SHARED_NAMES = ("Syd", "Vest", "Nord", "Øst")  # a nickname is only for those at the table
PREVIEWED_ROUNDS = 12


class DealRow(NamedTuple):
    number: int
    dealer: str
    hands: list[tuple[str, Hand]]


class MoveCell(NamedTuple):
    name: str
    move: Move
    stand_in: bool
    wins: bool


class RoundRow(NamedTuple):
    deal: DealRow
    bids: list[MoveCell]
    tricks: list[list[MoveCell]]
    round: Round
    scores: tuple[int, int]


def preview(seed: str) -> list[DealRow]:
    return [
        _deal_row(number, dealing.dealer(seed, number), dealing.deal(seed, number))
        for number in range(1, PREVIEWED_ROUNDS + 1)
    ]


def round_row(round: Round) -> RoundRow:
    shared = round.match.traits.shared
    pov, names = (Pov(round, 0), SHARED_NAMES) if shared else (Pov.of_host(round), NAMES)
    board = pov.board
    winners: set[Card] = {trick.best for trick in board.finished_tricks}
    moves = [
        MoveCell(names[seat], move, place in round.stand_in_places, move in winners)
        for place, (seat, move) in enumerate(zip(board.movers, board.moves, strict=True))
    ]
    tricks = [moves[start : start + 4] for start in range(4, len(moves), 4)]
    deal = _deal_row(round.number, board.dealer, round.state.turned(pov.seat).deal, names)
    return RoundRow(deal, moves[:4], tricks, round, pov.standing_after.scores)


def _deal_row(
    number: int, dealer: int, deal: dealing.Deal, names: Sequence[str] = NAMES
) -> DealRow:
    return DealRow(number, names[dealer], list(zip(names, deal, strict=True)))
