"""A kind's traits decide what a match allows. These tests give the ordinary kind other traits."""

from dataclasses import replace

import pytest

from game.models import Match, queries
from stats.overview import overview_of
from tests.support import matches

pytestmark = pytest.mark.django_db


@pytest.fixture
def change(monkeypatch):
    kind = Match.Kind.ORDINARY
    return lambda **traits: monkeypatch.setattr(kind, "traits", replace(kind.traits, **traits))


@pytest.mark.parametrize(
    ("trait", "action", "refusal"),
    [("tips", "tip", "ingen tip"), ("undo", "fortryd", "ikke fortryde")],
)
def test_help_that_a_kind_lacks_is_neither_offered_nor_given(sit, change, trait, action, refusal):
    round = matches.with_cards_left(8)
    assert f"/{action}/" in sit(round).html
    change(**{trait: False})
    visitor = sit(round)
    assert f"/{action}/" not in visitor.html
    visitor.post(action)
    assert refusal in visitor.message
    assert (visitor.round.moves, visitor.round.match.helped) == (round.moves, False)


def test_without_undo_a_round_is_final_as_soon_as_it_is_over(change):
    round = matches.play_round(matches.opening(target=500))
    assert not round.is_final
    change(undo=False)
    assert round.is_final


def test_a_kind_that_does_not_count_stays_out_of_the_statistics(change):
    player_id = matches.play_match(matches.opening()).match.host.player_id
    assert overview_of(player_id).totals.matches == 1
    change(counts=False)
    assert overview_of(player_id).totals.matches == 0


def test_a_kind_with_a_table_of_its_own_leaves_the_front_page_alone(sit, change):
    round = matches.with_cards_left(8)
    change(front_page=False, chosen_terms=False, title="Lektion")
    assert queries.pov_at_table(round.match.host.player_id, None) is None
    assert "<b>Lektion · Mellem</b> </p>" in sit(round).html


def test_each_kind_starts_again_as_a_kind_that_exists():
    assert {kind.traits.again for kind in Match.Kind} <= set(Match.Kind.values)
