"""Turns of self-play with the search's points for each card, for Mellem to learn from."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

import numpy as np

from game.ai.facts import TurnFacts
from game.ai.heuristic.medium_bidding import ordinary_bid, worth_of
from game.ai.search.simulation import Simulation
from game.ai.search.weights import in_folder
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.cards import Card
from game.rules.dealing import deal
from game.rules.moves import NIL
from game.rules.round import RoundState
from game.rules.scoring import BAG_LIMIT, LONG_TARGET, Standing

BATCHES = 6  # of layouts for each card: many rough judgements teach more than a few exact ones
HIGHEST_SCORE = 430  # so that bags come at all prices
STRAY_SHARE = 0.08  # of the cards are random, as a beginner's may be
NIL_SHARE = 0.5  # of the rounds are dealt until they have a nil, where mistakes cost most
ODD_BID_SHARE = 0.15  # of the bids are a trick off, so that tight and loose rounds both come up


def judged_turns(folder: Path, seed: int, number: int) -> Iterator[tuple[View, dict[Card, float]]]:
    """One round's choices, each with the points of the lowest card in every run of equals."""
    rng = Random(f"{seed} {number}")
    scores = rng.randrange(HIGHEST_SCORE), rng.randrange(HIGHEST_SCORE)
    standing = Standing(scores, (rng.randrange(BAG_LIMIT), rng.randrange(BAG_LIMIT)))
    wants_nil = rng.random() < NIL_SHARE
    auctions = (_auction(f"considerations {seed} {n}", number, rng) for n in count())
    state = next(each for each in auctions if NIL in each.board.bids or not wants_nil)
    while len(state.board.played) < 4 * (TRICKS - 1):
        view = View.of(state, standing, LONG_TARGET, number)
        facts = TurnFacts(view)
        cards = [run[0] for run in facts.runs_of_equals(facts.legal)]
        card = rng.choice(cards)
        if len(cards) > 1:
            simulation = Simulation(view, in_folder(folder))
            results = np.stack([simulation.results(each, BATCHES) for each in cards])
            points = simulation.root.points(results).mean(axis=1)
            yield view, dict(zip(cards, points.tolist(), strict=True))
            card = card if rng.random() < STRAY_SHARE else cards[int(points.argmax())]
        state = state.after(card)


def _auction(seed: str, number: int, rng: Random) -> RoundState:
    state = RoundState.restore(deal(seed, number), number % 4)
    while state.board.bidding:
        view = View.of(state, Standing(), LONG_TARGET, number)
        bid = ordinary_bid(view, worth_of(view))
        if 1 < bid < TRICKS and rng.random() < ODD_BID_SHARE:
            bid += rng.choice((-1, 1))
        state = state.after(bid)
    return state
