"""Fits the two look-up tables from the quick player's rounds: bids, and the match odds."""

from math import log

import numpy as np

from game.ai.fitting.self_play import new_rounds
from game.ai.match_odds import KNOT_SPACING, KNOTS, ODDS_SCALE
from game.ai.search.chance import seeded
from game.ai.search.compiler import Array, compiled
from game.ai.search.evidence import HOLDINGS
from game.ai.search.policy import as_weights, play_out
from game.ai.search.rollouts import chance_after
from game.ai.search.scoring import pair_result
from game.ai.search.table import (
    BIDS,
    HANDS,
    LANES,
    LEADER,
    SPADES,
    THRIFT,
    as_lanes,
    new_table,
    turn_seats,
)
from game.ai.trials import AVERAGE_BID, CROWDING
from game.rules.scoring import BAG_LIMIT

ODDS_ROUNDS, ODDS_SWEEPS = 1500, 9
_HOLDINGS, _BIDS, _POINTS, _BAGS, _RECORD = 0, 16, 20, 22, 24


@compiled
def _play_rounds(policy: Array, records: Array, luck: Array) -> None:
    table = new_table()
    for batch in range(len(records)):
        record = as_lanes(records[batch])
        new_rounds(table, luck)
        for place in range(4):
            table[THRIFT + place] = 1
        for row in range(16):
            record[_HOLDINGS + row] = table[HANDS + row]
        play_out(table, 0, as_weights(policy))
        turn_seats(table, 0 - table[LEADER])
        for place in range(4):
            record[_BIDS + place] = table[BIDS + place]
        for pair in range(2):
            _, record[_POINTS + pair], record[_BAGS + pair] = pair_result(table, pair)


def play_rounds(policy: Array, rounds: int, seed: int) -> Array:
    """A line for each round, with the seats in the order of bidding."""
    records = np.empty((-(-rounds // LANES), _RECORD, LANES), np.int16)
    _play_rounds(policy, records, seeded(seed + 2))
    return records.transpose(0, 2, 1).reshape(-1, _RECORD).astype(np.int64)


def _traits() -> Array:
    """[holding, trait]: the length, each honour by the length, and the lowest cards' ranks."""
    traits = np.zeros((HOLDINGS, 8 + 6 * 8 + 3 * 13))
    for holding in range(HOLDINGS):
        cards = [bit for bit in range(13) if holding >> bit & 1]
        length = min(len(cards), 7)
        honours = [8 + 8 * card + length for card in cards if card < 6]
        lowest = [56 + 13 * place + card for place, card in enumerate(cards[:-4:-1])]
        traits[holding, [length, *honours, *lowest]] = 1
    return traits


def fit_bidding(records: Array) -> Array:
    """A bid as a sum over the suits, and the odds of nil as a product."""
    traits = _traits()
    holdings, bids = records[:, :_BIDS].reshape(-1, 4, 4), records[:, _BIDS:_POINTS]
    above_average = np.maximum(bids, 1) - AVERAGE_BID
    promises = (bids + CROWDING * (above_average.cumsum(axis=1) - above_average)).ravel()
    side_suits = sum(traits[holdings[:, suit].ravel()] for suit in range(SPADES))
    hands, bids = np.hstack((side_suits, traits[holdings[:, SPADES].ravel()])), bids.ravel()
    ridge = np.eye(hands.shape[1])
    counted = hands[bids > 0]
    tricks = np.linalg.solve(counted.T @ counted + ridge, counted.T @ promises[bids > 0])
    nil = np.zeros(hands.shape[1])
    for _ in range(9):  # Newton's method for a logistic regression
        chance = 1 / (1 + np.exp(-hands @ nil))
        curvature = (hands.T * (chance * (1 - chance))) @ hands + 4 * ridge
        nil += np.linalg.solve(curvature, hands.T @ ((bids == 0) - chance) - 4 * nil)
    tables = (tricks.reshape(2, -1) @ traits.T, np.exp(nil.reshape(2, -1) @ traits.T))
    return np.stack(tables, axis=-1).astype(np.float16).astype(np.float32)


@compiled
def _sweep(odds: Array, results: Array, stakes: Array) -> None:
    """One pass of value iteration, from the finish backward. The table is antisymmetric."""
    for ours in range(KNOTS):
        for theirs in range(ours + 1):
            for bags in range(BAG_LIMIT * BAG_LIMIT):
                stakes[0] = max(1, int(KNOT_SPACING * ours**2))
                stakes[1] = max(1, int(KNOT_SPACING * theirs**2))
                stakes[2], stakes[3] = divmod(bags, BAG_LIMIT)
                wins = 0.0
                for index in range(len(results)):
                    result = results[index]
                    wins += chance_after(odds, stakes, result[0], result[1], result[2], result[3])
                chance = min(max(wins / len(results), 1e-4), 1 - 1e-4)
                value = round(ODDS_SCALE * log(chance / (1 - chance)))
                mirrored = stakes[3] * BAG_LIMIT + stakes[2]
                value *= ours != theirs or bags != mirrored
                odds[(bags * KNOTS + ours) * KNOTS + theirs] = value
                odds[(mirrored * KNOTS + theirs) * KNOTS + ours] = -value


def fit_match_odds(records: Array) -> Array:
    results = records[:ODDS_ROUNDS, _POINTS:]
    results = np.ascontiguousarray(np.vstack((results, results[:, [1, 0, 3, 2]])))
    odds = np.zeros(BAG_LIMIT**2 * KNOTS**2, np.int16)
    for sweep in range(ODDS_SWEEPS):
        rough = sweep < ODDS_SWEEPS - 4
        _sweep(
            odds, np.ascontiguousarray(results[::10]) if rough else results, np.zeros(4, np.int64)
        )
    return odds
