"""How often Svær's choice is far behind its own best: python -m benchmarks.advice."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.ai.appraisal import Study
from game.ai.heuristic.hand_evaluation import hand_worth
from game.ai.players import choose
from game.ai.view import Level, View
from game.rules.dealing import deal
from game.rules.moves import NIL, Move
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing
from game.rules.seats import SEATS

FAR, MOST = 15, 0.002  # points, and the share of the choices


def choices(seed: str, rounds: int) -> Iterator[tuple[View, Move]]:
    """Svær's in whole matches. In every other round the weakest hand is made to bid nil."""
    rng, standing = Random(seed), Standing()
    for number in range(rounds):
        state = RoundState.restore(deal(seed, number), number % 4)
        weakest = max(SEATS, key=lambda seat: hand_worth(state.hand(seat), []).nil_chance)
        while not state.board.over:
            view = View.of(state, standing, LONG_TARGET, rng.getrandbits(31))
            if number % 2 and state.board.bidding and view.seat == weakest:
                state = state.after(NIL)
                continue
            move = choose(Level.HARD, view)
            if len(state.legal_moves()) > 1:
                yield view, move
            state = state.after(move)
        standing = standing.after(state.board)
        standing = standing if standing.winner(LONG_TARGET) is None else Standing()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="tune")
    parser.add_argument("--rounds", type=int, default=200)
    args = parser.parse_args()
    made = behind = for_the_match = 0
    for view, move in choices(args.seed, args.rounds):
        appraisal = Study(replace(view, seed=view.seed + 1)).appraisal(move)
        own, best = appraisal.of(move), appraisal.best
        made += 1
        if best.points - own.points >= FAR:
            behind += 1
            for_the_match += own.win_chance > best.win_chance
    wrong = behind - for_the_match
    print(f"{behind} of {made} choices are {FAR} points or more behind, on another seed.")
    print(f"{for_the_match} of them serve the match. The other {wrong} are {wrong / made:.2%}.")
    sys.exit(wrong >= MOST * made)


if __name__ == "__main__":
    main()
