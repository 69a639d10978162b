"""What the fitting's practice rounds share: the deal, and a choice of move with some chance."""

import numpy as np

from game.ai.search.chance import deal_at_random, random_below, random_share
from game.ai.search.compiler import Array, inlined, internal
from game.ai.search.features import SHARED_FEATURES
from game.ai.search.options import OPTIONS, list_options, score_options
from game.ai.search.policy import POINT
from game.ai.search.table import FIRST_CARD, LANES, THRIFT, begin
from game.ai.search.vectors import Sheet

BID_SPREAD = 3  # a bid's temperature, as a multiple of a card's
LOOSENESS = 1.5  # the temperature, in points, of the play that the habits are learnt from


@internal
def new_rounds(table: Sheet, luck: Array) -> None:
    begin(table, 0)
    deal_at_random(table, luck)
    for lane in range(LANES):
        for pair in range(2):
            thrift = (random_below(luck, 5) + 2) // 3  # the middle price three times in five
            table[THRIFT + pair, lane] = table[THRIFT + pair + 2, lane] = thrift


@internal
def soften(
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
def draw(shares: Array, luck: Array) -> int:
    rest, chosen = random_share(luck), 0
    for option in range(OPTIONS):
        if shares[option] > 0 and rest >= 0:
            rest, chosen = rest - shares[option], option
    return chosen


@internal
def loose_moves(
    table: Sheet,
    step: int,
    policy: Sheet,
    sight: Sheet,
    options: Sheet,
    moves: Sheet,
    notes: Array,
    luck: Array,
) -> None:
    """A good but not exact player's option, in `moves[0]`, and its cards, in `moves[1]`."""
    list_options(table, step, sight, options)
    for lane in range(LANES):
        score_options(policy, sight, step, SHARED_FEATURES, lane, notes[0])
        soften(options, step, lane, notes[0], LOOSENESS, notes[1])
        moves[0, lane] = option = draw(notes[1], luck)
        moves[1, lane] = options[option, lane]
