"""Fits a hand's worth and the match odds, from the rollout player's rounds."""

from math import log

import numpy as np

from game.ai.heuristic.hand_evaluation import SUIT_TRAITS, auction_traits, suit_traits
from game.ai.match_odds import KNOT_SPACING, KNOTS, ODDS_SCALE, terms_of
from game.ai.search.kernels.compiler import Array, compiled
from game.ai.search.kernels.evidence import HOLDINGS
from game.ai.search.kernels.policy import as_weights, play_on
from game.ai.search.kernels.random_numbers import seeded
from game.ai.search.kernels.scoring import Payoffs, chance_after, pair_result
from game.ai.search.kernels.table import (
    BAG_TIER,
    BIDS,
    HANDS,
    LANES,
    LEADER,
    SPADES,
    STEPS,
    as_lanes,
    new_table,
    rotate_seats,
)
from game.ai.search.payoff_tables import bag_table
from game.ai.training.fitting.self_play import PAIR_TABLE, new_rounds
from game.rules.rule_set import STANDARD
from game.rules.scoring import BAG_LIMIT

ODDS_ROUNDS, ODDS_SWEEPS = 1500, 9
_HOLDINGS, _BIDS, _POINTS, _BAGS, _RECORD = 0, 16, 20, 22, 24


@compiled
def _play_rounds(policy: Array, records: Array, rng: Array) -> None:
    table = new_table()
    for batch in range(len(records)):
        record = as_lanes(records[batch])
        new_rounds(table, rng)
        for place in range(4):
            table[BAG_TIER + place] = 1
        for row in range(16):
            record[_HOLDINGS + row] = table[HANDS + row]
        play_on(table, 0, STEPS, as_weights(policy))
        rotate_seats(table, 0 - table[LEADER])
        for place in range(4):
            record[_BIDS + place] = table[BIDS + place]
        for pair in range(2):
            _, record[_POINTS + pair], record[_BAGS + pair] = pair_result(
                table, pair, PAIR_TABLE, 0
            )


def play_rounds(policy: Array, rounds: int, seed: int) -> Array:
    """The rollout player's rounds, a line for each, with the seats in the order of bidding."""
    records = np.empty((-(-rounds // LANES), _RECORD, LANES), np.int16)
    _play_rounds(policy, records, seeded(seed + 2))
    return records.transpose(0, 2, 1).reshape(-1, _RECORD).astype(np.int64)


def _least_squares(traits: Array, values: Array) -> Array:
    return np.linalg.solve(traits.T @ traits + np.eye(traits.shape[1]), traits.T @ values)


def _logistic(traits: Array, outcomes: Array) -> Array:
    values = np.zeros(traits.shape[1])
    for _ in range(9):  # Newton's method
        chance = 1 / (1 + np.exp(-traits @ values))
        curvature = (traits.T * (chance * (1 - chance))) @ traits + np.eye(len(values))
        values += np.linalg.solve(curvature, traits.T @ (outcomes - chance) - values)
    return values


def fit_counting(records: Array) -> dict[str, list[list[float]]]:
    """Each trait's tricks, from the first two bids of a round, and its log odds of nil."""
    traits = np.zeros((HOLDINGS, SUIT_TRAITS))
    for holding in range(HOLDINGS):
        traits[holding, suit_traits(holding)] = 1
    holdings, rounds = records[:, :_BIDS].reshape(-1, 4, 4), records[:, _BIDS:_POINTS]
    side_suits = sum(traits[holdings[:, suit].ravel()] for suit in range(SPADES))
    hands = np.hstack((side_suits, traits[holdings[:, SPADES].ravel()]))
    heard = np.array([auction_traits(line[:n]) for line in rounds.tolist() for n in range(4)])
    bids, places = rounds.ravel(), np.arange(rounds.size) % 4
    early = (bids > 0) & (places < 2)
    tricks = _least_squares(hands[early], bids[early])
    by_place = [heard * (places == place)[:, None] for place in range(4)]
    nil = _logistic(np.hstack((hands, *by_place)), bids == 0)

    nil, nil_by_place = nil[: len(tricks)].reshape(2, -1), nil[len(tricks) :].reshape(4, -1)
    values = dict(
        zip(("side suit", "spades"), zip(tricks.reshape(2, -1), nil, strict=True), strict=True)
    )
    count_and_heard = np.column_stack((hands @ tricks, heard))
    for place in range(4):
        counted = (bids > 0) & (places == place)
        added = _least_squares(count_and_heard[counted], bids[counted])
        values[f"after {place} bids"] = added, nil_by_place[place]
    return {name: [(row.round(2) + 0.0).tolist() for row in rows] for name, rows in values.items()}


@compiled
def _sweep(odds: Array, results: Array, payoffs: Payoffs) -> None:
    """One pass of value iteration, backward from a target of 0. The table is antisymmetric."""
    standing = payoffs.standing
    for ours in range(KNOTS):
        for theirs in range(ours + 1):
            for bags in range(BAG_LIMIT * BAG_LIMIT):
                standing[0] = -max(1, int(KNOT_SPACING * ours**2))
                standing[1] = -max(1, int(KNOT_SPACING * theirs**2))
                standing[2], standing[3] = divmod(bags, BAG_LIMIT)
                wins = 0.0
                for index in range(len(results)):
                    result = results[index]
                    wins += chance_after(odds, payoffs, result[0], result[1], result[2], result[3])
                chance = min(max(wins / len(results), 1e-4), 1 - 1e-4)
                value = round(ODDS_SCALE * log(chance / (1 - chance)))
                mirrored = standing[3] * BAG_LIMIT + standing[2]
                value *= ours != theirs or bags != mirrored
                odds[(bags * KNOTS + ours) * KNOTS + theirs] = value
                odds[(mirrored * KNOTS + theirs) * KNOTS + ours] = -value


def fit_match_odds(records: Array) -> Array:
    results = records[:ODDS_ROUNDS, _POINTS:]
    results = np.ascontiguousarray(np.vstack((results, results[:, [1, 0, 3, 2]])))
    odds = np.zeros(BAG_LIMIT**2 * KNOTS**2, np.int16)
    terms = terms_of(STANDARD, 0, 0)
    bags = bag_table(STANDARD, BAG_LIMIT - 1)
    payoffs = Payoffs(PAIR_TABLE, bags, np.zeros(4, np.int64), 0, terms)
    for sweep in range(ODDS_SWEEPS):
        rough = sweep < ODDS_SWEEPS - 4
        _sweep(odds, np.ascontiguousarray(results[::10]) if rough else results, payoffs)
    return odds
