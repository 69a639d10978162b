"""What the training rounds share: the deal, and a choice of move with some chance."""

import numpy as np

from game.ai.search.kernels.compiler import Array, inlined, internal
from game.ai.search.kernels.features import SHARED_FEATURES
from game.ai.search.kernels.operations import pick
from game.ai.search.kernels.options import OPTIONS, list_options, score_options
from game.ai.search.kernels.policy import POINT
from game.ai.search.kernels.random_numbers import deal_at_random, random_below, random_share
from game.ai.search.kernels.scoring import pair_result
from game.ai.search.kernels.table import BAG_PRICES, BAG_TIER, FIRST_CARD, LANES, begin
from game.ai.search.kernels.vectors import Sheet, Vector
from game.ai.search.payoff_tables import pair_table
from game.rules.rule_set import STANDARD

PAIR_TABLE = pair_table(STANDARD)
BID_SPREAD = 3  # a bid's temperature, as a multiple of a card's
HABIT_TEMPERATURE = 1.5  # the temperature, in points, of the play that the habits are learnt from


@internal
def new_rounds(table: Sheet, rng: Array) -> None:
    begin(table, 0)
    deal_at_random(table, rng)
    for lane in range(LANES):
        for pair in range(2):
            tier = (random_below(rng, 5) + 2) // 3  # the middle price three times in five
            table[BAG_TIER + pair, lane] = table[BAG_TIER + pair + 2, lane] = tier


@inlined
def worth(table: Sheet, place: int) -> Vector:
    """A finished round's points for the pair at `place`, with its bags priced in."""
    _, points, bags = pair_result(table, place, PAIR_TABLE, 0)
    tier = table[BAG_TIER + place]
    return points - bags * pick(tier == 2, BAG_PRICES[2], pick(tier, BAG_PRICES[1], BAG_PRICES[0]))


@internal
def softmax(
    options: Sheet, step: int, lane: int, scores: Array, temperature: float, shares: Array
) -> None:
    """Gives each option a share that falls by a factor e for each `temperature` points."""
    scale = 1 / (POINT * temperature * (BID_SPREAD if step < FIRST_CARD else 1))
    top, whole = -np.inf, 0.0
    for option in range(OPTIONS):
        if options[option, lane]:
            top = max(top, scores[option])
    for option in range(OPTIONS):
        shares[option] = np.exp((scores[option] - top) * scale) if options[option, lane] else 0
        whole += shares[option]
    for option in range(OPTIONS):
        shares[option] /= whole


@inlined
def draw(shares: Array, rng: Array) -> int:
    rest, chosen = random_share(rng), 0
    for option in range(OPTIONS):
        if shares[option] > 0 and rest >= 0:
            rest, chosen = rest - shares[option], option
    return chosen


@internal
def sampled_moves(
    table: Sheet,
    step: int,
    policy: Sheet,
    inputs: Sheet,
    options: Sheet,
    moves: Sheet,
    scratch: Array,
    rng: Array,
) -> None:
    """A good but not exact player's option, in `moves[0]`, and its cards, in `moves[1]`."""
    list_options(table, step, inputs, options)
    for lane in range(LANES):
        score_options(policy, inputs, step, SHARED_FEATURES, lane, scratch[0])
        softmax(options, step, lane, scratch[0], HABIT_TEMPERATURE, scratch[1])
        moves[0, lane] = option = draw(scratch[1], rng)
        moves[1, lane] = options[option, lane]
