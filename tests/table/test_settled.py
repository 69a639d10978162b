"""Spil resten: where it is offered, no legal choice changes who takes the tricks."""

from itertools import chain
from random import Random
from uuid import uuid4

import pytest
from hypothesis import given, settings

from game.models import Match, Pov, Round
from game.rules.board import Board
from game.rules.cards import DECK, parse_cards
from game.rules.moves import format_moves
from game.rules.round import RoundState
from game.rules.seats import SEATS
from game.rules.settled import is_settled
from game.table.preferences import Preferences
from game.views.tables import tables_of
from tests.rules.strategies import finished_rounds, random_round

ALL_LINES_UP_TO = 3  # cards in hand; longer endings are sampled


def offers(finished):
    for count in range(4, 56):
        state = finished.rewound(count)
        if is_settled(state.board, state.hand(state.board.turn)):
            yield state


def outcomes(state, chance):
    """Each seat's tricks, after every line of play or a sample of them."""
    if state.board.over:
        return {state.board.won}
    legal = state.legal_moves()
    if len(state.board.played) < 4 * (13 - ALL_LINES_UP_TO):
        legal = [chance.choice(legal)]
    return set().union(*(outcomes(state.after(card), chance) for card in legal))


def redealt(state, chance):
    """The same for the seat in turn, with two unseen cards exchanged where the play allows it."""
    others = [seat for seat in SEATS if seat != state.board.turn and state.hand(seat)]
    for _ in range(20):
        one, other = (chance.choice(state.hand(seat)) for seat in chance.sample(others, 2))
        swap = {one: other, other: one}
        deal = tuple(tuple(swap.get(card, card) for card in hand) for hand in state.deal)
        changed = RoundState(deal, state.board)
        voids = state.board.voids
        if not any(card.suit in voids[seat] for seat in others for card in changed.hand(seat)):
            state = changed
    return state


@settings(max_examples=150)
@given(finished_rounds())
def test_no_choice_changes_the_result_however_the_hidden_cards_lie(finished):
    chance = Random(str(finished.board.played))
    for offered in offers(finished):
        seat = offered.board.turn
        for state in (offered, redealt(offered, chance), redealt(offered, chance)):
            assert is_settled(state.board, state.hand(seat))
            legal = state.legal_moves()
            no_choice = len(legal) == 1 and len(state.hand(seat)) == 2
            ends = set().union(*(outcomes(state.after(card), chance) for card in legal))
            assert no_choice or len(ends) == 1


def offered_at_the_table(state):
    deal, moves = format_moves(chain(*state.deal)), format_moves(state.board.moves)
    match = Match.for_player(uuid4(), state.board.turn, level="medium", target=500)
    round = Round(match=match, number=1, dealer=state.board.dealer, deal=deal, moves=moves)
    return tables_of(Pov(round, state.board.turn), Preferences())[0].offers_rest


@given(finished_rounds())
def test_hidden_cards_never_bring_the_offer_or_take_it_away(finished):
    for count in range(36, 52):
        state = finished.rewound(count)
        assert offered_at_the_table(state) == offered_at_the_table(redealt(state, Random(count)))
    assert all(map(offered_at_the_table, offers(finished)))


def test_the_property_meets_offers_of_every_sort():
    found = [state for seed in range(60) for state in offers(random_round(seed))]
    sorts = {(min(len(s.hand(s.board.turn)), 3), len(s.legal_moves()) > 1) for s in found}
    assert sorts >= {(2, False), (2, True), (3, True)}


@pytest.mark.parametrize(
    ("hand", "also_out", "settled"),
    [
        ("SA SK SQ", "S2 S3", True),
        ("SA SK SJ", "SQ", False),
        ("SA HA CA", "", True),
        ("SA HA CA", "S2", False),  # the trump must be drawn first
        ("H2 H3 H4", "HA", False),  # who takes them is not settled
        ("SA", "S2", False),
    ],
)
def test_known_endings_on_lead(hand, also_out, settled):
    hand, also_out = parse_cards(hand), parse_cards(also_out)
    out = [*also_out, *(card for card in DECK if card.code[0] == "D")][: 3 * len(hand)]
    played = tuple(card for card in DECK if card not in (*hand, *out))
    assert is_settled(Board(0, (3, 3, 3, 3), played), hand) == settled
