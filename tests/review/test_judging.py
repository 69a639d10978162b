"""When the coach criticises, praises and keeps quiet."""

from dataclasses import replace

import pytest

from benchmarks import coach as benchmark
from game.ai.search.outcomes import Appraisal
from game.ai.view import Level
from game.review.coach import judging
from game.review.coach.verdicts import Grade, Theme
from game.rules.cards import parse_card
from tests.review.positions import first_trick, outcome

VIEW = first_trick("H3 H4 H9")  # Mellem would take it with the jack


@pytest.fixture
def verdict_on(monkeypatch):
    """Judges a card from given figures: one list for each look, with Svær's choice first."""

    def judge(code, *looks):
        figures, seeds = list(looks), [VIEW.seed]

        def appraise(view, must_include, effort):
            assert view.seed not in seeds
            seeds.append(view.seed)
            outcomes = figures.pop(0) if len(figures) > 1 else figures[0]
            in_order = sorted(outcomes, key=lambda each: -each.points)
            return Appraisal(tuple(in_order), outcomes[0].move)

        monkeypatch.setattr(judging, "appraise", appraise)
        return judging.judge(VIEW, parse_card(code))

    return judge


def test_a_large_and_certain_gap_is_a_mistake(verdict_on):
    verdict = verdict_on("H2", [outcome("HJ", 50), outcome("H2", 10, error=2, contract_chance=0.4)])
    assert (verdict.grade, verdict.other.code, verdict.points) == (Grade.MISTAKE, "HJ", 40)
    assert [option.gain for option in verdict.options] == [40, 0]


@pytest.mark.parametrize(
    "own",
    [
        outcome("H2", 47, error=0.1),
        outcome("H2", 20, error=10),
        outcome("H2", 10, win_chance=0.6),
    ],
    ids=["small", "within the noise", "better for the match"],
)
def test_other_gaps_are_not(verdict_on, own):
    assert verdict_on("H2", [outcome("HJ", 50), own]).grade is Grade.FINE


def test_only_the_second_look_counts(verdict_on):
    quick, close = ([outcome("HJ", 50), outcome("H2", points)] for points in (10, 49))
    assert verdict_on("H2", quick, close).grade is Grade.FINE


def test_throwing_the_match_away_for_points_is_a_mistake(verdict_on):
    figures = [outcome("HJ", 40, win_chance=0.9), outcome("H2", 50, win_chance=0.4)]
    verdict = verdict_on("H2", figures)
    assert (verdict.grade, verdict.theme, verdict.points) == (Grade.MISTAKE, Theme.MATCH, 0)


def test_only_a_best_move_that_is_not_the_obvious_one_is_praised(verdict_on):
    praised = verdict_on("H2", [outcome("H2", 50), outcome("HJ", 20, their_contract_chance=1)])
    assert (praised.grade, praised.other.code, praised.points) == (Grade.PRAISED, "HJ", 30)
    assert verdict_on("HJ", [outcome("HJ", 50), outcome("H2", 20)]).grade is Grade.BEST


def test_a_card_that_comes_to_the_same_is_as_good(verdict_on):
    assert verdict_on("HA", [outcome("HJ", 50), outcome("HA", 50)]).grade is Grade.BEST


def test_the_search_finds_a_broken_nil_without_seeing_the_other_hands():
    table, state, place = next(benchmark.planted_rounds("test", benchmark.broken_nil, Level.MEDIUM))
    before, move = state.rewound(place), state.board.moves[place]
    verdict = judging.judge(table.view(before), move)
    assert (verdict.grade, verdict.theme) == (Grade.MISTAKE, Theme.OWN_NIL)
    assert not verdict.other.beats(before.board.open_trick.best)

    own, *hidden = before.deal
    exchanged = replace(before, deal=(own, *hidden[::-1]))
    assert judging.judge(table.view(exchanged), move) == verdict
