import random

from hypothesis import strategies as st

from game.rules import dealing
from game.rules.round import RoundState


def random_round(seed):
    chance = random.Random(seed)
    state = RoundState.restore(dealing.deal(str(seed), 1), seed % 4)
    while legal := state.legal_moves():
        state = state.after(chance.choice(legal))
    return state


def finished_rounds():
    return st.integers(0, 10**9).map(random_round)
