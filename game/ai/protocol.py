"""The engine protocol: a view as a line of JSON in, and a move or an error as a line out."""

import json
from collections.abc import Callable, Iterator
from typing import IO, Any

from game.ai.search.hidden_cards import some_layout
from game.ai.view import Decision, View
from game.rules.board import TRICKS, Board
from game.rules.cards import Card, Hand, Suit, parse_card
from game.rules.errors import RuleError
from game.rules.scoring import BAG_LIMIT, Standing
from game.rules.seats import SEATS

LONGEST_LINE = 65_536  # bytes
LARGEST_SCORE = 1_000_000
_KEYS = ("seat", "dealer", "hand", "bids", "played", "scores", "bags", "target", "seed")


class BadView(ValueError):
    """A view that is malformed, or that no game could reach."""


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
    except BadView as error:
        return json.dumps({"error": str(error)})
    decision = player(view)
    move = decision.move
    reply = {"card": move.code} if isinstance(move, Card) else {"bid": move}
    return json.dumps({**reply, "reason": decision.reason})


def parse_view(line: bytes) -> View:
    if len(line) > LONGEST_LINE:
        raise BadView(f"a line may hold at most {LONGEST_LINE} bytes")
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise BadView("the line is not JSON in UTF-8") from None
    if not isinstance(data, dict):
        raise BadView("a view is a JSON object")
    if missing := [key for key in _KEYS if key not in data]:
        raise BadView(f"missing: {', '.join(missing)}")
    if type(data["seed"]) is not int:
        raise BadView("seed must be a whole number")
    bids = _list(data, "bids", 4)
    view = View(
        seat=_number(data["seat"], "seat", 0, 3),
        hand=tuple(sorted(_cards(data, "hand"))),
        board=Board(
            _number(data["dealer"], "dealer", 0, 3),
            tuple(None if bid is None else _number(bid, "a bid", 0, TRICKS) for bid in bids),
            _cards(data, "played"),
        ),
        standing=Standing(
            _pair(data, "scores", -LARGEST_SCORE, LARGEST_SCORE),
            _pair(data, "bags", 0, BAG_LIMIT - 1),
        ),
        target=_number(data["target"], "target", 1, LARGEST_SCORE),
        seed=data["seed"],
    )
    _check_possible(view)
    return view


def _number(value: object, name: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadView(f"{name} must be a whole number from {least} to {most}")
    return value


def _list(data: dict[str, Any], key: str, length: int) -> list[object]:
    values = data[key]
    if not isinstance(values, list) or len(values) != length:
        raise BadView(f"{key} must be a list of {length}")
    return values


def _pair(data: dict[str, Any], key: str, least: int, most: int) -> tuple[int, int]:
    us, them = (_number(value, f"each of {key}", least, most) for value in _list(data, key, 2))
    return us, them


def _cards(data: dict[str, Any], key: str) -> Hand:
    try:
        if isinstance(data[key], list):
            return tuple([parse_card(code) for code in data[key]])
    except RuleError:
        pass
    raise BadView(f'{key} must be a list of card codes such as "SA" and "HT"')


def _check_possible(view: View) -> None:
    board = view.board
    if view.standing.winner(view.target) is not None:
        raise BadView("the match is over")
    if len({*view.hand, *board.played}) < len(view.hand) + len(board.played):
        raise BadView("a card occurs twice")
    if board.bidding and board.played:
        raise BadView("a card was played before the bidding was over")
    if Board.after_moves(board.dealer, board.moves) != board:
        raise BadView("the bids were not made in turn")
    if board.turn != view.seat:
        raise BadView("the round is over" if board.over else f"it is seat {board.turn}'s turn")
    if len(view.hand) != (due := TRICKS - len(board.played) // 4):
        raise BadView(f"hand must hold {due} cards at this point")
    _check_follows_suit(view)
    if some_layout(view) is None:
        raise BadView(
            "the unseen cards cannot lie anywhere, given the suits that were not followed"
        )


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
                raise BadView(f"seat {seat} played {card} but could have followed suit")
            held[seat][card.suit] += 1
        if trick.led is Suit.SPADES and number < first_trump and any(held[trick.leader][:3]):
            raise BadView(f"seat {trick.leader} led {trick.cards[0]} before spades were broken")
