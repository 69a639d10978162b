"""Rounds of Mellem and Let, in the form that compiled code can replay."""

from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate
from random import Random

import numpy as np

from game.ai.players import choose
from game.ai.search.encoding import EncodedView
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.evidence import BEGINNER, STEADY
from game.ai.search.kernels.table import FIRST_CARD, HANDS, LANES, STEPS, TABLE_ROWS
from game.ai.view import Level, View
from game.rules.cards import ACE, DECK
from game.rules.dealing import deal
from game.rules.playout import play_out
from game.rules.round import RoundState
from game.rules.scoring import BAG_LIMIT, LONG_TARGET, Standing
from game.rules.seats import SEATS

# A record is a table at the opening lead, and then by step a suit, a card's bit and a style.
SUITS, CARDS, PLAYERS, _ROWS = accumulate((TABLE_ROWS, STEPS, STEPS, STEPS))
_LEVELS = {STEADY: Level.MEDIUM, BEGINNER: Level.EASY}
_HIGHEST_SCORE = 400


def _record(seed: str) -> Array:
    rng = Random(seed)
    styles = rng.choices([*_LEVELS], k=len(SEATS))
    scores = rng.randrange(_HIGHEST_SCORE), rng.randrange(_HIGHEST_SCORE)
    standing = Standing(scores, (rng.randrange(BAG_LIMIT), rng.randrange(BAG_LIMIT)))

    def view_of(state: RoundState) -> View:
        return View.of(state, standing, LONG_TARGET, rng.getrandbits(31))

    dealt = RoundState.restore(deal(seed, 1), dealer=SEATS[-1])  # so the places are the seats
    played = play_out(
        dealt, lambda facts: choose(_LEVELS[styles[facts.board.turn or 0]], view_of(facts))
    )
    record, unplayed = np.zeros(_ROWS, np.int16), set(DECK)
    record[:TABLE_ROWS] = EncodedView(view_of(played.rewound(FIRST_CARD))).table[:, 0]
    for seat in SEATS[1:]:
        for suit, rank in dealt.deal[seat]:
            record[HANDS + 4 * suit + seat] |= 1 << (ACE - rank)
    for step, card in enumerate(played.board.played, FIRST_CARD):
        higher = sum(other.suit is card.suit and other.rank > card.rank for other in unplayed)
        record[SUITS + step], record[CARDS + step] = card.suit, 1 << higher
        record[PLAYERS + step] = styles[played.board.movers[step]]
        unplayed.remove(card)
    return record


def recorded_rounds(batches: int, seed: int) -> Array:
    """Plays so many batches of rounds, and gives their records as [batch, row, lane]."""
    seeds = (f"habits {seed} {number}" for number in range(batches * LANES))
    with ProcessPoolExecutor() as pool:
        records = np.stack(list(pool.map(_record, seeds, chunksize=LANES)))
    return np.ascontiguousarray(records.reshape(batches, LANES, _ROWS).swapaxes(1, 2))
