"""When the coach criticises, praises and keeps quiet."""

from dataclasses import replace

import pytest

from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.search.outcomes import Appraisal
from game.ai.view import Level, View
from game.review.coach import judging
from game.review.coach.verdicts import Aside, Grade, Theme, Unit
from game.rules.board import Board
from game.rules.cards import parse_card, parse_cards
from game.rules.moves import parse_moves
from game.rules.scoring import Standing
from harness import planting
from tests.ai.positions import turns
from tests.review.positions import first_trick, outcome

VIEW = first_trick("H3 H4 H9")  # Mellem would take it with the jack
MATCH_POINT = Standing((450, 450))


@pytest.fixture
def verdict_on(monkeypatch):
    """Judges a card from given figures, with the advice first."""

    def judge(code, outcomes, standing=VIEW.standing, tips="", unusual=""):
        class Study:
            def __init__(self, view, effort):
                assert view.seed != VIEW.seed

            def appraisal(self, *closely):
                in_order = tuple(sorted(outcomes, key=lambda each: -each.points))
                return Appraisal(in_order, outcomes[0].move, frozenset(parse_cards(unusual)))

            def why_better(self, move, rival, *, for_the_match, effort):
                return Reason(Kind.TAKE, move, rival, Stake.CONTRACT, for_the_match, count=6)

        monkeypatch.setattr(judging, "Study", Study)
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


def test_a_mistake_that_is_worth_a_retry_says_what_is_wrong_with_each_card(verdict_on):
    figures = [outcome("HJ", 50), outcome("HA", 47), outcome("H7", 40), outcome("H2", 10)]
    faults = [
        (o.move.code, o.fault and o.fault.rival.code) for o in verdict_on("H2", figures).options
    ]
    assert faults == [("HJ", None), ("HA", None), ("H7", "H7"), ("H2", "H2")]
    assert not any(option.fault for option in verdict_on("H7", figures).options)


@pytest.mark.parametrize("own_points", [39, 50])
def test_a_mistake_about_the_match_is_all_in_its_chance(verdict_on, own_points):
    figures = [outcome("HJ", 40, win_chance=0.58), outcome("H2", own_points, win_chance=0.4)]
    verdict = verdict_on("H2", figures, standing=MATCH_POINT)
    assert (verdict.is_big_mistake, verdict.theme, verdict.unit) == (True, Theme.MATCH, Unit.MATCH)
    assert (verdict.size, [option.gain for option in verdict.options]) == (18, [18, 0])
    assert "Kampen kan afhænge af" in verdict.said()


def test_advice_that_gives_up_points_is_compared_in_the_chance_of_the_match(verdict_on):
    figures = [outcome("HJ", 30, win_chance=0.6), outcome("H7", 50), outcome("H2", 10)]
    verdict = verdict_on("H2", figures, standing=MATCH_POINT)
    assert (verdict.unit, verdict.options[0].move) == (Unit.MATCH, verdict.other)


@pytest.mark.parametrize(
    ("top", "unusual", "aside"),
    [
        (outcome("H7", 41), "", Aside.CLOSE),
        (outcome("H7", 44), "H7", Aside.UNUSUAL),
        (outcome("H7", 44, win_chance=0.515), "", Aside.MATCH),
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
    table, state, place = next(planting.planted_rounds("test", planting.broken_nil, Level.MEDIUM))
    before, move = state.rewound(place), state.board.moves[place]
    verdict = judging.judge(table.view(before), move)
    assert (verdict.grade, verdict.theme) == (Grade.MISTAKE, Theme.OWN_NIL)
    assert not verdict.other.beats(before.board.open_trick.best)

    own, *hidden = before.deal
    exchanged = replace(before, deal=(own, *hidden[::-1]))
    assert judging.judge(table.view(exchanged), move) == verdict


def test_the_advice_is_near_the_top_of_its_comparison_and_the_same_whatever_was_played():
    for _, view in turns(2, "advice"):
        moves = range(6) if view.board.bidding else view.board.legal_cards(view.hand)
        if len(moves) > 1:
            first, second = (judging.TurnStudy(replace(view, seed=n), moves[n]) for n in (0, -1))
            assert first.advice.move == second.advice.move
            options = first.options(first.advice, first.advice, first.units[0])
            assert options[0].gain <= judging.NEAR_THE_TOP, view


def seen(hand, dealer, moves):
    return View(
        0, parse_cards(hand), Board.after_moves(dealer, parse_moves(moves)), Standing(), 500, 0
    )


def test_with_two_nils_it_is_a_mistake_to_leave_the_partners_jack_winning():
    view = seen("C2 C5 C7 CK D3 D4 D8 DA H3 HQ S4 SK SA", 0, "4 0 5 0 H5 HJ H4")
    verdict = judging.judge(view, parse_card("H3"))
    assert (verdict.is_big_mistake, verdict.other.code) == (True, "HQ")
    assert verdict.stake is Stake.PARTNERS_NIL


def test_last_over_a_safe_nil_the_ace_is_kept():
    view = seen("C2 C9 CA D3 D4 DA H3 H7 HK S4 S9 SQ SA", 0, "3 0 3 4 C4 C3 CT")
    verdict = judging.judge(view, parse_card("CA"))
    assert (verdict.grade, verdict.theme) == (Grade.MISTAKE, Theme.PARTNERS_NIL)
    assert "gemmer esset til at dække Milles nul" in verdict.said()
