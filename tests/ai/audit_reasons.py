"""Holds the reasons of seeded rounds against their conditions: python -m tests.ai.audit_reasons.

Besides the levels, "any" audits Hvorfor? on random legal moves, and "coach" what the coach says
of Mellem's moves. A claim from the search is also held against an appraisal on another seed.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace
from itertools import count, islice
from random import Random

from game.ai.appraisal import appraise
from game.ai.players import choose, reasoned
from game.ai.reasons import reason_for, say
from game.ai.reasons.claims import Kind
from game.ai.reasons.searched import for_contrast
from game.ai.view import Level, View
from game.rules.cards import RANK_CODES, Suit
from game.rules.dealing import deal
from game.rules.moves import NIL
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, SHORT_TARGET, Standing
from tests.ai.conditions import figures, holds

FORCED = {Kind.LAST_CARD, Kind.ONLY_CARD, Kind.EQUALS}
EMPTY = (Kind.JUDGEMENT, Kind.LEVEL, Kind.UNNAMED_GAIN, Kind.AT_RANDOM)
MOST_JUDGEMENT = 0.02
EXTRA_NILS = 0.06  # of the bids, whatever the hand
MISTAKE_POINTS, MISTAKE_WINS = 4, 0.04


def turns(seed, level, stirred=0.0):
    """Endless views of a level's play, each with its reason. `stirred` moves are random."""
    rng = Random(seed)
    for number in count():
        target = rng.choice((SHORT_TARGET, LONG_TARGET))
        scores = [target - rng.randint(1, rng.choice((110, target, target + 150))) for _ in "ab"]
        bags = [rng.choice((rng.randrange(10), rng.randrange(10), 8, 9)) for _ in "ab"]
        standing = Standing(tuple(scores), tuple(bags))
        state = RoundState.restore(deal(seed, number), number % 4)
        while not state.board.over:
            view = View.of(state, standing, target, rng.getrandbits(31))
            reason = reasoned(level, view)
            yield view, reason
            move = rng.choice(legal_moves(view)) if rng.random() < stirred else reason.move
            state = state.after(NIL if view.board.bidding and rng.random() < EXTRA_NILS else move)


def legal_moves(view):
    return range(8) if view.board.bidding else view.board.legal_cards(view.hand)


def any_moves(seed):
    for view, _ in turns(seed, Level.MEDIUM, stirred=0.15):
        yield view, reason_for(view, Random(view.seed).choice(legal_moves(view)))


def coached(seed):
    for view, _ in turns(seed, Level.EASY):
        if len(legal_moves(view)) > 1:
            move = choose(Level.MEDIUM if view.seed % 2 else Level.EASY, view)
            appraisal = appraise(view, move)
            good, bad = appraisal.of(appraisal.choice), appraisal.of(move)
            for_the_match = good.win_chance - bad.win_chance >= MISTAKE_WINS
            if for_the_match or good.points - bad.points >= MISTAKE_POINTS:
                yield view, for_contrast(view, good, bad, for_the_match=for_the_match)


SPEAKERS = {level.value: lambda seed, level=level: turns(seed, level) for level in Level}
SPEAKERS |= {"any": any_moves, "coach": coached}


def second_opinion(view, reason):
    """What another seed's appraisal has against the reason's figures, if anything."""
    for claim in (reason, reason.evidence):
        if claim and claim.kind in figures.CONDITIONS:
            fresh = replace(view, seed=view.seed + 1)
            own, other = (appraise(fresh, move).of(move) for move in (claim.move, claim.rival))
            if not figures.confirmed(view, claim, own, other):
                return f"not borne out by\n  {own}\n  {other}"
    return None


def describe(view, reason):
    board, standing = view.board.turned(view.seat), view.standing.turned(view.seat)
    unseen = {(suit, rank) for suit in Suit for rank in range(2, 15)} - {*view.hand, *board.played}
    table = " ".join(map(str, board.open_trick.cards)) if board.open_trick else "-"
    return (
        f"hand {_by_suit(view.hand)}  table {table}  unseen {_by_suit(unseen)}\n"
        f"  bids {board.bids} won {board.won} (mover first)  "
        f"score {standing.scores} of {view.target} bags {standing.bags}\n"
        f"  {reason.move} over {reason.rival}, {reason.kind.name}: {say(reason)}"
    )


def _by_suit(cards):
    ranks = (sorted((r for s, r in cards if s is suit), reverse=True) for suit in reversed(Suit))
    holdings = ("".join(RANK_CODES[rank - 2] for rank in each) for each in ranks)
    return " ".join(f"{suit}:{held or '-'}" for suit, held in zip("SHDC", holdings, strict=True))


def audit(speaker, reasons, seed, show):
    said = list(islice(SPEAKERS[speaker](seed), reasons))
    failures = 0
    for view, reason in said:
        if fault := second_opinion(view, reason) if holds(view, reason) else "false":
            failures += 1
            print(f"FAILED {describe(view, reason)}\n  {fault}")
    free = [(view, reason) for view, reason in said if reason.kind not in FORCED]
    for view, reason in Random(seed).sample(free, min(show, len(free))):
        print(describe(view, reason))
    kinds = Counter(reason.kind for _, reason in free)
    shares = ", ".join(f"{kind.name} {kinds[kind] / max(len(free), 1):.1%}" for kind in EMPTY)
    print(f"{speaker}: {len(said)} reasons, {failures} failures. Of {len(free)} unforced: {shares}")
    return not failures and (
        speaker not in [*Level] or kinds[EMPTY[0]] < MOST_JUDGEMENT * len(free)
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=SPEAKERS, help="the three levels if left out")
    parser.add_argument("--reasons", type=int, default=10_000)
    parser.add_argument("--seed", default="tune")
    parser.add_argument("--show", type=int, default=0, help="random reasons for unforced moves")
    args = parser.parse_args()
    speakers = [args.level] if args.level else [level.value for level in Level]
    passed = [audit(speaker, args.reasons, args.seed, args.show) for speaker in speakers]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
