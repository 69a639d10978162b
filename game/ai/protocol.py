"""The engine protocol: a view as a line of JSON in, and a move or an error as a line out."""

import json
from collections.abc import Callable, Iterator
from itertools import compress
from typing import IO, Annotated

from msgspec import Meta, Struct

from game.ai.players import blind_choice
from game.ai.reasons import say
from game.ai.reasons.claims import Kind
from game.ai.search.hidden_cards import some_layout
from game.ai.view import Decision, View
from game.common.json_values import CardCode, Fault, Seat, read_as, read_rules
from game.rules.board import TRICKS, Board
from game.rules.cards import Card, Suit, parse_card
from game.rules.moves import NIL
from game.rules.scoring import Standing
from game.rules.seats import SEATS

LONGEST_LINE = 65_536  # bytes
LARGEST_SCORE = 1_000_000

Bid = Annotated[int, Meta(ge=0, le=TRICKS)] | None
Score = Annotated[int, Meta(ge=-LARGEST_SCORE, le=LARGEST_SCORE)]
Bags = Annotated[int, Meta(ge=0)]


class SentView(Struct):
    """A view as a line of the protocol has it."""

    seat: Seat
    dealer: Seat
    hand: list[CardCode]
    bids: tuple[Bid, Bid, Bid, Bid]
    played: list[CardCode]
    scores: tuple[Score, Score]
    bags: tuple[Bags, Bags]
    target: Annotated[int, Meta(ge=1, le=LARGEST_SCORE)]
    seed: int
    people: list[Seat] | None = None
    rules: dict[str, object] | None = None
    round: Annotated[int, Meta(ge=1, le=LARGEST_SCORE)] = 1
    blind: tuple[bool, bool, bool, bool] = (False, False, False, False)

    def view(self) -> View:
        played, blind = tuple(map(parse_card, self.played)), compress(SEATS, self.blind)
        return View(
            seat=self.seat,
            hand=tuple(sorted(map(parse_card, self.hand))),
            board=Board(self.dealer, self.bids, played, read_rules(self.rules), frozenset(blind)),
            standing=Standing(self.scores, self.bags, self.round - 1),
            target=self.target,
            seed=self.seed,
            people=frozenset(self.people or ()),
        )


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
    if not view.hand:
        choice = blind_choice(view)
        blind = {"bid": NIL, "blind": True} if choice.kind is Kind.BLIND_BID else {"blind": False}
        return json.dumps({**blind, "reason": say(choice)})
    decision = player(view)
    move = decision.move
    reply = {"card": move.code} if isinstance(move, Card) else {"bid": move}
    return json.dumps({**reply, "reason": decision.reason})


def as_json(view: View) -> dict[str, object]:
    house_rules = {
        "rules": view.rules.to_json(),
        "round": view.standing.rounds + 1,
        "blind": [seat in view.board.blind for seat in SEATS],
    }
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
        **({} if view.rules.is_standard else house_rules),
    }


def parse_view(line: bytes) -> View:
    """The view in a line. Raises Fault if it is malformed, or if no game could reach it."""
    if len(line) > LONGEST_LINE:
        raise Fault(f"a line may hold at most {LONGEST_LINE} bytes")
    try:
        data = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        raise Fault("the line is not JSON in UTF-8") from None
    view = read_as(SentView, data).view()
    _check_possible(view)
    return view


def _check_possible(view: View) -> None:
    board = view.board
    if view.standing.winner(view.target, view.rules) is not None:
        raise Fault("the match is over")
    if max(view.standing.bags) > (most := max(view.rules.bag.limit - 1, 0)):
        raise Fault(f"bags must be from 0 to {most}")
    if len({*view.hand, *board.played}) < len(view.hand) + len(board.played):
        raise Fault("a card occurs twice")
    if board.bidding and board.played:
        raise Fault("a card was played before the bidding was over")
    if any(board.bids[seat] != NIL for seat in board.blind):
        raise Fault("a seat that is blind must have bid 0")
    if Board.after_moves(board.dealer, board.moves, board.rules) != board:
        raise Fault("the bids were not made in turn")
    if board.turn != view.seat:
        raise Fault("the round is over" if board.over else f"it is seat {board.turn}'s turn")
    _check_bids(view)
    if not view.hand and view.may_bid_blind:
        return
    if len(view.hand) != (due := TRICKS - len(board.played) // 4):
        raise Fault(f"hand must hold {due} cards at this point")
    _check_follows_suit(view)
    if some_layout(view) is None:
        raise Fault("the unseen cards cannot lie anywhere, given the suits that were not followed")


def _check_bids(view: View) -> None:
    board = view.board
    for place, seat in enumerate(board.movers[:4]):
        if seat in board.blind and not view.standing.may_bid_blind(board.rewound(place), seat):
            raise Fault(f"seat {seat} could not bid blind")
        if board.bids[seat] not in board.legal_bids(seat):
            raise Fault(f"seat {seat} did not bring its contract to {view.rules.least_contract}")


def _check_follows_suit(view: View) -> None:
    """Raises Fault if a card was illegal beside those that its seat is known to have held."""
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
        too_soon = number < first_trump and not view.rules.spades_any_time
        if trick.led is Suit.SPADES and too_soon and any(held[trick.leader][:3]):
            raise Fault(f"seat {trick.leader} led {trick.cards[0]} before spades were broken")
