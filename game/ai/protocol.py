"""The engine protocol: a view as a line of JSON in, and a move or an error as a line out."""

import json
from collections.abc import Callable, Iterator
from typing import IO

from game.ai.search.hidden_cards import some_layout
from game.ai.view import Decision, View
from game.common import json_values
from game.common.json_values import (
    Fault,
    Fields,
    between,
    fields,
    integer,
    list_of,
    optional,
    required,
)
from game.rules.board import TRICKS, Board
from game.rules.cards import Card, Suit
from game.rules.scoring import BAG_LIMIT, Standing
from game.rules.seats import SEATS

LONGEST_LINE = 65_536  # bytes
LARGEST_SCORE = 1_000_000


def lines_of(stream: IO[bytes]) -> Iterator[bytes]:
    """Each line. Of one that is too long, only enough is kept to tell so."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE)
        yield line


def answer(line: bytes, player: Callable[[View], Decision]) -> str:
    try:
        view = parse_view(line)
    except Fault as error:
        return json.dumps({"error": str(error)})
    decision = player(view)
    move = decision.move
    reply = {"card": move.code} if isinstance(move, Card) else {"bid": move}
    return json.dumps({**reply, "reason": decision.reason})


def as_json(view: View) -> dict[str, object]:
    return {
        "seat": view.seat,
        "dealer": view.board.dealer,
        "hand": [card.code for card in view.hand],
        "bids": list(view.board.bids),
        "played": [card.code for card in view.board.played],
        "scores": list(view.standing.scores),
        "bags": list(view.standing.bags),
        "target": view.target,
        "seed": view.seed,
        "people": sorted(view.people),
    }


def parse_view(line: bytes) -> View:
    """Raises Fault for a view that is malformed, or that no game could reach."""
    if len(line) > LONGEST_LINE:
        raise Fault(f"a line may hold at most {LONGEST_LINE} bytes")
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise Fault("the line is not JSON in UTF-8") from None
    view = _read_view(fields(data, "a view"))
    _check_possible(view)
    return view


def _read_view(data: Fields) -> View:
    return View(
        seat=required(data, "seat", between(0, 3)),
        hand=tuple(sorted(required(data, "hand", list_of(json_values.card)))),
        board=Board(
            required(data, "dealer", between(0, 3)),
            required(data, "bids", list_of(_bid, 4)),
            required(data, "played", list_of(json_values.card)),
        ),
        standing=Standing(
            _by_pair(data, "scores", -LARGEST_SCORE, LARGEST_SCORE),
            _by_pair(data, "bags", 0, BAG_LIMIT - 1),
        ),
        target=required(data, "target", between(1, LARGEST_SCORE)),
        seed=required(data, "seed", integer),
        people=frozenset(optional(data, "people", list_of(between(0, 3))) or ()),
    )


def _bid(value: object, name: str) -> int | None:
    return None if value is None else between(0, TRICKS)(value, name)


def _by_pair(data: Fields, key: str, least: int, most: int) -> tuple[int, int]:
    first, second = required(data, key, list_of(between(least, most), 2))
    return first, second


def _check_possible(view: View) -> None:
    board = view.board
    if view.standing.winner(view.target) is not None:
        raise Fault("the match is over")
    if len({*view.hand, *board.played}) < len(view.hand) + len(board.played):
        raise Fault("a card occurs twice")
    if board.bidding and board.played:
        raise Fault("a card was played before the bidding was over")
    if Board.after_moves(board.dealer, board.moves) != board:
        raise Fault("the bids were not made in turn")
    if board.turn != view.seat:
        raise Fault("the round is over" if board.over else f"it is seat {board.turn}'s turn")
    if len(view.hand) != (due := TRICKS - len(board.played) // 4):
        raise Fault(f"hand must hold {due} cards at this point")
    _check_follows_suit(view)
    if some_layout(view) is None:
        raise Fault("the unseen cards cannot lie anywhere, given the suits that were not followed")


def _check_follows_suit(view: View) -> None:
    """Each card must have been legal beside the cards that its seat is known to have held."""
    board = view.board
    held = [[0] * 4 for _ in SEATS]  # by seat and suit, going back in time
    for card in view.hand:
        held[view.seat][card.suit] += 1
    first_trump = next(
        (n for n, trick in enumerate(board.tricks) if trick.best.suit is not trick.led), TRICKS
    )
    for number, trick in reversed(list(enumerate(board.tricks))):
        for seat, card in trick.plays:
            if card.suit is not trick.led and held[seat][trick.led]:
                raise Fault(f"seat {seat} played {card} but could have followed suit")
            held[seat][card.suit] += 1
        if trick.led is Suit.SPADES and number < first_trump and any(held[trick.leader][:3]):
            raise Fault(f"seat {trick.leader} led {trick.cards[0]} before spades were broken")
