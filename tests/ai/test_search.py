"""Holds the compiled search to the plain rules."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from game.ai.match_odds import win_chance
from game.ai.players import choose
from game.ai.search.kernels import compiler, evidence, rollouts, table
from game.ai.search.kernels.options import OPTIONS
from game.ai.search.simulation import Simulation
from game.ai.view import View
from game.rules.cards import DECK, Suit
from game.rules.dealing import deal
from game.rules.playout import play_out
from game.rules.round import RoundState
from game.rules.scoring import Standing
from harness.even_simulation import EvenSimulation
from tests.ai.positions import turns, variants


def cards_in(view, suit, holding):
    unplayed = [c for c in reversed(DECK) if c.suit == suit and c not in view.board.played]
    assert holding >> len(unplayed) == 0
    return {card for bit, card in enumerate(unplayed) if holding >> bit & 1}


def drawn_hands(simulation, batches):
    """For each layout, the hands of the three seats from the left."""
    for layout in simulation.layouts(batches).transpose(0, 3, 1, 2).reshape(-1, 3, 4).tolist():
        yield [
            set().union(*(cards_in(simulation.view, s, hand[s]) for s in Suit)) for hand in layout
        ]


def test_the_table_and_its_legal_cards_agree_with_the_board():
    for state, view in turns(12):
        if view.board.bidding:
            continue
        simulation, board = Simulation(view), view.board
        root, place = simulation.root.table[:, 0].tolist(), len(board.played) % 4
        seats = [(view.seat - place + n) % 4 for n in range(4)]
        assert root[table.WON : table.WON + 4] == [board.won[seat] for seat in seats]
        assert root[table.BROKEN] == board.spades_broken
        if board.open_trick:
            assert seats[root[table.AHEAD]] == board.open_trick.winner
        options = np.empty(OPTIONS, np.int64)
        rollouts.prior_scores(
            simulation.root.table,
            simulation.root.step,
            simulation.weights.policy,
            options,
            np.empty(OPTIONS),
        )
        for suit in Suit:
            legal = [card for card in state.legal_moves() if card.suit == suit]
            offered = [
                cards_in(view, suit, run) for run in options[4 * suit : 4 * suit + 4].tolist()
            ]
            assert set().union(*offered) <= set(legal)
            assert not legal or (legal[0] in offered[0] and legal[-1] in offered[1])


def test_the_last_card_is_scored_as_the_rules_score_it():
    for state, view in turns(80):
        if len(view.board.played) < 51:
            continue
        simulation, board = Simulation(view), state.after(view.hand[0]).board
        results, pair = simulation.results(view.hand[0], 1)[0], view.seat % 2
        for side, score in enumerate(view.standing.score(board)[:: -1 if pair else 1]):
            assert results[rollouts.POINTS + side] == score.contract_points + score.nil_points
            assert results[rollouts.BAGS + side] == score.new_bags
            assert results[rollouts.MADE + side] == score.made
        chance = win_chance(view.standing.after(board), view.target)
        assert results[rollouts.WIN] == pytest.approx(1 - chance if pair else chance, abs=1e-3)


def test_every_layout_shares_out_the_unseen_cards_and_honours_the_voids():
    for state, view in turns(3):
        voids, seats = view.board.voids, [(view.seat + n) % 4 for n in (1, 2, 3)]
        unseen = set().union(*(state.hand(seat) for seat in seats))
        for hands in drawn_hands(Simulation(view), 1):
            assert set().union(*hands) == unseen
            for seat, hand in zip(seats, hands, strict=True):
                assert len(hand) == len(state.hand(seat))
                assert not {card.suit for card in hand} & voids[seat]


def test_layouts_follow_the_bids_but_allow_for_wild_ones():
    view, cards = next(variants("C2 C5 C9 CK D3 D6 DQ H2 H7 HJ S3 S7 S9", (0, 6, 2, 2), 2))
    layouts = list(drawn_hands(Simulation(view), 250))
    freja, you, oskar = (np.mean([cards("SA")[0] in h[n] for h in layouts]) for n in range(3))
    assert oskar > 0.6 > freja > you > 0


def test_layouts_follow_the_cards_played():
    """Oskar was last to play, short of tricks, and let the ten win."""
    hand = "C2 C5 C9 CK D3 D6 HJ HK HA S3 S7 S9"
    view, cards = next(variants(hand, (3, 3, 3, 3), 2, ("HT H5 H2 H4",), "C3 C4"))
    oskars = np.mean([cards("HQ")[0] in hands[2] for hands in drawn_hands(Simulation(view), 100)])
    assert 0 < oskars < 0.15


def test_a_computer_is_taken_to_play_the_lowest_of_equal_cards_and_a_person_any():
    """Freja won with the queen, which the jack or the king would have done as well."""
    hand = "C2 C5 C9 CK D3 D6 D9 H7 H8 S3 S7 S9"
    view, cards = next(variants(hand, (3, 3, 3, 3), 2, ("H5 H4 H2 HQ",), "C3 C4 C6"))

    def jack_to_king(*people):
        simulation = Simulation(replace(view, people=frozenset(people)))
        held = Counter(card for hands in drawn_hands(simulation, 200) for card in hands[0])
        jack, king = cards("HJ HK")
        return held[jack] / held[king]

    assert 0 < jack_to_king(0, 1) < 1 / 3
    assert 2 / 3 < jack_to_king(3) < 3 / 2


def test_without_evidence_every_layout_is_as_likely():
    views = (view for _, view in turns(9) if len(view.board.played) == 44)
    simulation = EvenSimulation(next(v for v in views if possible_layouts(v) > 20))
    drawn = Counter(map(bytes, simulation.layouts(2000).transpose(0, 3, 1, 2).reshape(-1, 12)))
    assert len(drawn) == possible_layouts(simulation.view)
    assert max(drawn.values()) < 1.4 * min(drawn.values())


def possible_layouts(view):
    """At the start of a trick."""
    unseen = [card for card in DECK if card not in (*view.hand, *view.board.played)]
    seats = [seat for seat in range(4) if seat != view.seat] * len(view.hand)
    return sum(
        all(card.suit not in view.board.voids[seat] for card, seat in zip(unseen, way, strict=True))
        for way in set(permutations(seats))
    )


@pytest.mark.parametrize(
    ("level", "style"), [("easy", evidence.BEGINNER), ("medium", evidence.STEADY)]
)
def test_a_seats_cards_tell_its_style(level, style):
    def move(state):
        return choose(level, View.of(state, Standing(), 500, 1))

    guesses = []
    for number in range(16):
        state = play_out(RoundState.restore(deal("styles", number), 0), move).rewound(44)
        view = View.of(state, Standing(), 500, 1)
        root = Simulation(view).root
        for place, seat in enumerate(root.seats[1:]):
            figures = 0
            for suit in Suit:
                seen = (*view.hand, *view.board.played)
                unseen = [c for c in reversed(DECK) if c.suit == suit and c not in seen]
                held = sum(1 << n for n, card in enumerate(unseen) if card in state.hand(seat))
                figures += root.evidence[place, suit, held]
            surprises = [figures >> evidence.FIELD_BITS * n & evidence.FIELD for n in range(3)]
            guesses.append(np.argmin(surprises))
    (first, most), *others = Counter(guesses).most_common()
    assert first == style
    assert all(most > 1.5 * count for _, count in others)


def test_the_seed_decides_the_layouts():
    _, view = next(turns(1))
    first, again, other = (
        Simulation(replace(view, seed=seed)).layouts(2) for seed in (1, 1, -(2**70))
    )
    assert (first == again).all()
    assert (first != other).any()


def test_the_cache_goes_stale_with_any_source_that_is_compiled(tmp_path):
    stamps = set()
    for text in ("A = 1", "A = 2"):
        (tmp_path / "helper.py").write_text(text)
        stamps.add(compiler.source_stamp.__wrapped__(tmp_path))
    assert len(stamps) == 2
    stamp = compiler.source_stamp(compiler.Path(compiler.__file__).parent)
    assert rollouts.try_move.py_func.__qualname__.endswith(stamp)
