"""A finished round's arithmetic, line by line, and the score sheet's rows."""

from typing import NamedTuple

from game.rules.board import Board
from game.rules.moves import NIL, bid_name
from game.rules.names import Names
from game.rules.scoring import PairScore, Standing
from game.rules.seats import PAIRS, PARTNER, SEATS, VIEWER, pair_of
from game.table.words import count


class Cell(NamedTuple):
    points: int | None  # None where the line does not apply to the pair
    detail: str = ""


class Line(NamedTuple):
    label: str
    cells: tuple[Cell, ...]
    word: str = ""  # in the glossary


class SheetCell(NamedTuple):
    bids: str
    tricks: int
    points: int
    total: int
    bags: int


def lines(board: Board, before: Standing, names: Names) -> list[Line]:
    scores = before.score(board)
    penalty = [Line("Posestraf", tuple(map(_penalty, scores)))] if board.rules.bag.limit else []
    return [
        Line("Kontrakt", tuple(map(_contract, scores)), "kontrakt"),
        Line("Nul", tuple(_nil(board, pair, scores[pair], names) for pair in PAIRS), "nul"),
        Line("Poser", tuple(map(_bags, scores)), "poser"),
        *penalty,
        Line("Runden", tuple(Cell(score.points) for score in scores)),
    ]


def sheet_cells(board: Board, before: Standing) -> list[SheetCell]:
    scores, after = before.score(board), before.after(board)
    return [
        SheetCell(
            bids=" + ".join(bid_name(bid or NIL) for bid in board.calls[pair::2]),
            tricks=sum(board.won[pair::2]),
            points=scores[pair].points,
            total=after.scores[pair],
            bags=after.bags[pair],
        )
        for pair in PAIRS
    ]


def headline(board: Board, before: Standing, names: Names) -> str:
    ours, theirs = before.score(board)
    if not ours.made:
        return "I gik ned"
    if len(ours.nils) == 2:
        return ("Ingen af jer holdt nul", "Én af jer holdt nul", "I holdt begge nul!")[
            sum(ours.nils)
        ]
    if ours.nils:
        whose = "Dit" if board.bids[VIEWER] == NIL else names.whose(PARTNER)
        return f"{whose} nul holdt!" if ours.nils[0] else f"{whose} nul holdt ikke"
    return "I klarede kontrakten" if theirs.made else "I fik dem ned!"


def _contract(score: PairScore) -> Cell:
    if not score.contract:
        return Cell(None)
    return Cell(score.contract_points, f"bød {score.contract}, tog {score.contract_tricks}")


def _nil(board: Board, pair: int, score: PairScore, names: Names) -> Cell:
    bidders = [seat for seat in SEATS if pair_of(seat) == pair and board.bids[seat] == NIL]
    outcomes = (
        f"{names[seat]}{' bød blindt og' * (seat in board.blind)} tog {board.won[seat]}"
        for seat in bidders
    )
    return Cell(score.nil_points if bidders else None, ", ".join(outcomes))


def _bags(score: PairScore) -> Cell:
    verb, bags = ("har nu", score.bags_after) if score.rules.bag.limit else ("fik", score.new_bags)
    return Cell(score.bag_points or None, f"{verb} {count(bags, 'pose', 'poser')}")


def _penalty(score: PairScore) -> Cell:
    if not score.bag_penalty:
        return Cell(None)
    reached = score.bags_before + score.new_bags
    return Cell(score.bag_penalty, f"nåede {reached - score.bags_after} poser")
