"""Positions for the tests: written out by hand, or met in seeded rounds."""

import json
from itertools import permutations
from random import Random

from game.ai.facts import TurnFacts, lowest
from game.ai.players import choose
from game.ai.protocol import parse_view
from game.ai.search.hidden_cards import some_layout
from game.ai.view import Level, View
from game.rules.board import MOVES_IN_A_ROUND, Trick
from game.rules.cards import Card, Suit, parse_cards
from game.rules.dealing import deal
from game.rules.round import RoundState
from game.rules.scoring import Standing

PARTNER = 2


def variants(hand, bids, first=0, tricks=(), trick="", scores=(0, 0)):
    """Mille's position from every seat and with the side suits in every order.

    `tricks` are written by seat, and the open `trick` in the order of play. Each view comes with
    the function that turns the cards as written into its own.
    """
    played, leader = [], first
    for text in tricks:
        by_seat = parse_cards(text)
        played += by_seat[leader:] + by_seat[:leader]
        leader = Trick.of(leader, tuple(played[-4:])).winner
    played += parse_cards(trick)
    for number, order in enumerate(permutations(range(3))):

        def turned(cards, suits=(*order, 3)):
            cards = parse_cards(cards) if isinstance(cards, str) else cards
            return [Card(Suit(suits[card.suit]), card.rank) for card in cards]

        shift = number % 4
        line = {
            "seat": (PARTNER + shift) % 4,
            "dealer": (first - 1 + shift) % 4,
            "hand": [card.code for card in turned(hand)],
            "bids": [bids[(seat - shift) % 4] for seat in range(4)],
            "played": [card.code for card in turned(played)],
            "scores": list(scores[::-1] if shift % 2 else scores),
            "bags": [0, 0],
            "target": 500,
            "seed": number,
        }
        yield parse_view(json.dumps(line).encode()), turned


def turns(rounds, seed="turns", moves=MOVES_IN_A_ROUND, level=Level.MEDIUM):
    """Each turn of some rounds of a level's, stirred with nils, wild bids and random cards."""
    rng = Random(seed)
    for number in range(rounds):
        scores = (rng.randrange(-100, 499), rng.randrange(-100, 499))
        standing = Standing(scores, (rng.randrange(10), rng.randrange(10)))
        state = RoundState.restore(deal(seed, number), number % 4)
        for _ in range(moves):
            view = View.of(state, standing, 500, rng.getrandbits(31))
            yield state, view
            move = choose(level, view)
            if rng.random() < 0.3:
                wild = (0, 0, 0, 1, 2, 7, 13) if state.board.bidding else state.legal_moves()
                move = rng.choice(wild)
            state = state.after(move)


def nil_endings(rounds, seed="endings"):
    """The turns of the twelfth trick, where one seat has ducked at random and taken nothing."""
    rng = Random(seed)
    for number in range(rounds):
        state, seat = RoundState.restore(deal(seed, number), 0, (3, 3, 3, 3)), number % 4
        while not state.board.won[seat] and len(state.board.played) < 48:
            cards = state.legal_moves()
            if len(state.board.played) >= 44:
                yield View.of(state, Standing(), 500, number)
            if state.board.turn == seat:
                cards = TurnFacts(View.of(state, Standing(), 500, number)).losers or [lowest(cards)]
            state = state.after(rng.choice(cards))


def with_hidden_cards_exchanged(state, view):
    """The same round as the seat sees it, on another deal."""
    layout, board = some_layout(view), state.board
    shown = list(zip(board.movers[4:], board.played, strict=True))
    hands = [
        [*layout.get(seat, view.hand), *(c for s, c in shown if s == seat)] for seat in range(4)
    ]
    return RoundState.replay(tuple(tuple(sorted(h)) for h in hands), board.dealer, board.moves)
