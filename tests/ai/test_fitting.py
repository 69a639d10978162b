import json
import zlib
from io import StringIO

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from game.ai.facts import TurnFacts
from game.ai.heuristic import card_scores, card_traits
from game.ai.match_odds import log_odds, terms_of
from game.ai.search.kernels.forecast import DRAWS, OUTPUT_LAYER, ROW, SECOND_LAYER
from game.ai.search.kernels.random_numbers import seeded
from game.ai.search.weights import FORECAST_SCALE, read, shipped
from game.ai.training.fitting import everything, forecasts, policy, tables
from game.ai.training.fitting.card_scores import example, fit_networks
from game.ai.training.fitting.endings import EXAMPLE, fill_examples
from game.ai.weights import FOLDER
from game.management.commands import fit_weights
from game.rules.rule_set import STANDARD
from tests.ai.positions import turns


@pytest.mark.thorough
def test_fitting_on_threads_is_seeded(monkeypatch):
    monkeypatch.setattr(policy, "STAGE_TABLES", 2)
    first, again, other = (
        policy.fit_policy(policy.second_schedule, shipped().policy, 400, seed, lambda done: None)
        for seed in (1, 1, 2)
    )
    assert np.array_equal(first, again)
    used = first.any(axis=1) & other.any(axis=1)
    assert not np.array_equal(first[used], other[used])


@pytest.mark.thorough
def test_the_forecasts_are_seeded_and_learn_what_they_are_shown():
    examples = np.empty((400, EXAMPLE), np.int16)
    fill_examples(examples, False, shipped().policy, seeded(1))
    examples[:, -DRAWS:] = 3 * 8  # the pair on lead takes three tricks
    first, again = (forecasts.fit_network(examples, 100_000, 1, lambda done: None) for _ in "ab")
    assert np.array_equal(first, again)
    weights = first / FORECAST_SCALE
    features, second, last = np.split(weights, [SECOND_LAYER, OUTPUT_LAYER])
    units = features.reshape(-1, 2 * ROW)[examples[:, :-DRAWS]].sum(axis=1)
    for layer in (second, last):
        units = np.maximum(units, 0) @ layer[:-1] + layer[-1]
    assert set(units.argmax(axis=1)) == {3 * 8}


def test_one_part_can_be_fitted_beside_the_shipped_ones(tmp_path):
    call_command("fit_weights", out=tmp_path, scale=1e-4, only=["forecasts"], stdout=StringIO())
    assert np.array_equal(read("policy", tmp_path), read("policy"))
    assert not np.array_equal(read("forecasts", tmp_path), read("forecasts"))
    assert tuple(everything.PARTS) == fit_weights.PARTS


@pytest.mark.parametrize("options", [{"scale": 0}, {"scale": float("nan")}, {"seed": -1}])
def test_the_command_refuses_nonsense(options, tmp_path):
    with pytest.raises(CommandError, match="must be"):
        call_command("fit_weights", out=tmp_path, **options)


@pytest.mark.thorough
def test_a_tiny_run_makes_every_file_in_the_form_that_the_players_read(tmp_path, monkeypatch):
    monkeypatch.setattr(policy, "STAGE_TABLES", 2)
    monkeypatch.setattr(everything, "TABLE_ROUNDS", 400)
    monkeypatch.setattr(everything, "FEWEST_ROUNDS", 4)
    monkeypatch.setattr(tables, "ODDS_ROUNDS", 20)
    call_command("fit_weights", out=tmp_path, scale=1e-4, stdout=StringIO())

    files = {path.name for path in FOLDER.glob("*.*") if path.suffix != ".py"}
    assert {path.name for path in tmp_path.iterdir()} == files
    for name in ("policy", "habits", "forecasts"):
        assert read(name, tmp_path).shape == read(name).shape
        assert read(name, tmp_path).any()
    new, old = (json.loads((each / "counting.json").read_text()) for each in (tmp_path, FOLDER))
    assert {name: [*map(len, rows)] for name, rows in new.items()} == {
        name: [*map(len, rows)] for name, rows in old.items()
    }
    odds = np.frombuffer(zlib.decompress((tmp_path / "match_odds.bin").read_bytes()), "<i2")
    terms = terms_of(STANDARD, 500, 0)
    assert log_odds(odds, terms, 450, 100, 0, 0) > 0 > log_odds(odds, terms, 100, 450, 0, 0)
    networks = json.loads((tmp_path / "considerations.json").read_text())
    assert {"spade", "tricks left"} < weighed_traits(networks) <= all_traits()


@pytest.mark.thorough
def test_the_fit_learns_a_trait_that_pays(monkeypatch):
    views = [view for _, view in turns(60) if not view.board.bidding]

    def points(view):
        return {card: 20.0 * (card.suit == 3) for card in TurnFacts(view).legal}

    fitted = fit_networks((example(view, points(view)) for view in views[:2000]), seed=1)
    monkeypatch.setattr(card_scores, "networks", lambda: fitted)
    monkeypatch.setattr(card_scores, "_packed_rows", card_scores._packed_rows.__wrapped__)
    choices = [view for view in views[2000:] if len(set(points(view).values())) == 2]
    scored = [card_scores.scores(TurnFacts(view), points(view)) for view in choices]
    assert len(scored) > 100
    assert sum(max(each, key=each.get).suit == 3 for each in scored) > 0.95 * len(scored)


def test_the_shipped_networks_weigh_every_trait_and_no_other():
    assert weighed_traits(card_scores.networks()) == all_traits()


def weighed_traits(networks):
    return {trait for network in networks.values() for trait in network["rows"]}


def all_traits():
    facts = TurnFacts(next(view for _, view in turns(1) if view.board.played))
    return {*card_traits.of_turn(facts), *card_traits.of_card(facts, facts.legal[0])}
