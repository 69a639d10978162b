"""When the coach criticises, praises and keeps quiet."""

from dataclasses import replace

import pytest

from benchmarks import coach as benchmark
from game.ai.search.outcomes import Appraisal
from game.ai.view import Level
from game.review.coach import judging
from game.review.coach.verdicts import Aside, Grade, Option, Theme, Unit
from game.rules.cards import parse_card, parse_cards
from game.rules.scoring import Standing
from tests.review.positions import first_trick, outcome

VIEW = first_trick("H3 H4 H9")  # Mellem would take it with the jack
MATCH_POINT = Standing((450, 450))


@pytest.fixture
def verdict_on(monkeypatch):
    """Judges a card from given figures: one list for each look, with Svær's choice first."""

    def judge(code, *looks, standing=VIEW.standing, tips="", unusual=""):
        figures, seeds = list(looks), [VIEW.seed]

        def appraise(view, must_include, effort):
            assert view.seed not in seeds
            seeds.append(view.seed)
            outcomes = figures.pop(0) if len(figures) > 1 else figures[0]
            in_order = sorted(outcomes, key=lambda each: -each.points)
            return Appraisal(tuple(in_order), outcomes[0].move, frozenset(parse_cards(unusual)))

        monkeypatch.setattr(judging, "appraise", appraise)
        view = replace(VIEW, standing=standing)
        return judging.judge(view, parse_card(code), tips=parse_cards(tips))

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


@pytest.mark.parametrize("own_points", [39, 50])
def test_a_mistake_about_the_match_is_all_in_its_chance(verdict_on, own_points):
    figures = [outcome("HJ", 40, win_chance=0.58), outcome("H2", own_points, win_chance=0.4)]
    verdict = verdict_on("H2", figures, standing=MATCH_POINT)
    assert (verdict.is_big_mistake, verdict.theme, verdict.unit) == (True, Theme.MATCH, Unit.MATCH)
    assert (verdict.size, [option.gain for option in verdict.options]) == (18, [18, 0])
    assert "58\N{NO-BREAK SPACE}%" in verdict.reason


def test_the_better_card_is_the_one_on_top_of_the_comparison(verdict_on):
    verdict = verdict_on("H2", [outcome("HJ", 40), outcome("H7", 50), outcome("H2", 10)])
    assert (verdict.other.code, verdict.size) == ("H7", 40)
    assert verdict.options[0] == Option(verdict.other, verdict.size)


@pytest.mark.parametrize(
    ("top", "unusual", "aside"),
    [
        (outcome("H7", 41), "", Aside.CLOSE),
        (outcome("H7", 50), "H7", Aside.UNUSUAL),
        (outcome("H7", 50, win_chance=0.51), "", Aside.MATCH),
    ],
)
def test_another_card_on_top_is_accounted_for(verdict_on, top, unusual, aside):
    verdict = verdict_on("H2", [outcome("HJ", 40), top, outcome("H2", 10)], unusual=unusual)
    assert (verdict.other.code, verdict.options[0].move.code, verdict.aside) == ("HJ", "H7", aside)


def test_a_tipped_move_is_never_a_mistake_and_nor_is_its_equal(verdict_on):
    figures = [outcome("H2", 50), outcome("HJ", 10), outcome("HA", 10), outcome("H7", 0)]
    grades = {card: verdict_on(card, figures, tips="HJ").grade for card in ("HJ", "HA", "H7")}
    assert grades == {"HJ": Grade.FINE, "HA": Grade.FINE, "H7": Grade.MISTAKE}


def test_following_a_tip_earns_no_praise(verdict_on):
    verdict = verdict_on("H2", [outcome("H2", 50), outcome("HJ", 20)], tips="H2")
    assert (verdict.grade, verdict.tipped) == (Grade.BEST, True)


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
