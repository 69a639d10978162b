from dataclasses import replace
from statistics import mean, stdev

from game.ai.appraisal import appraise
from game.ai.players import decide
from game.ai.view import Level
from tests.ai.positions import turns, variants


def test_every_legal_move_is_appraised_and_the_choice_is_svaers_own():
    for state, view in turns(2):
        appraisal = appraise(view, state.legal_moves()[-1], effort=0.05)
        assert {outcome.move for outcome in appraisal.outcomes} == set(state.legal_moves())
        assert appraisal.choice == decide(Level.HARD, view, effort=0.05).move
        assert appraisal.best.points == max(outcome.points for outcome in appraisal.outcomes)
        for outcome in appraisal.outcomes:
            assert 0 <= outcome.win_chance <= 1
            assert 0 <= outcome.contract_chance <= 1


def test_breaking_a_nil_needlessly_costs_about_two_hundred_points():
    hand = "C2 C3 C5 C7 D2 D3 D6 H2 H4 H6 HQ S2 S3"
    for view, cards in variants(hand, (5, 3, 0, 3), 3, trick="H9 H3 H5"):
        (queen,) = cards("HQ")
        appraisal = appraise(view, queen, effort=0.2)
        assert appraisal.of(queen).nil_chances[view.seat] == 0
        assert appraisal.best.nil_chances[view.seat] > 0.75
        assert 140 < appraisal.best.points - appraisal.of(queen).points < 250


def test_the_stated_error_matches_the_spread_over_seeds():
    view, _ = next(variants("C2 C5 C9 CK D3 D6 DA H2 H7 HJ S3 S7 SA", (3, 3, None, None)))
    gaps, errors = [], []
    for seed in range(20):
        appraisal = appraise(replace(view, seed=seed), 6, effort=0.1)
        gaps.append(appraisal.best.points - appraisal.of(6).points)
        errors.append(appraisal.of(6).error)
    assert 0.5 < stdev(gaps) / mean(errors) < 1.8
