"""Audits the reasons of seeded rounds, or of the puzzles: python -m tests.ai.audit_reasons.

"hard" is Tip, "any" a reason with no search for random legal moves, "why" Hvorfor? about Mellem's
moves, and "coach" what the coach says of Mellem's and Let's. Forced moves are left out.
"""

import re
import sys
from argparse import ArgumentParser
from collections import Counter
from itertools import count, cycle, islice
from random import Random

from game.ai.players import bids_blind, choose, reason_afterwards, reasoned
from game.ai.reasons import reason_for, say
from game.ai.reasons.claims import Kind
from game.ai.reasons.sentences import NO_EVENT, UNSEARCHED
from game.ai.view import Level, View
from game.learn.bank import puzzles
from game.review.coach import judging
from game.review.coach.verdicts import Grade
from game.rules.cards import RANK_CODES, Suit
from game.rules.dealing import deal
from game.rules.moves import BLIND_NIL, NIL
from game.rules.round import RoundState
from game.rules.rule_set import STANDARD, named_or_parsed
from game.rules.scoring import LONG_TARGET, SHORT_TARGET, Standing
from harness.rule_mixes import fitted_to, mixes
from tests.ai.audit.faults import fault_in, foretells, harms_its_aim, understates
from tests.ai.conditions import holds

FORCED = {Kind.LAST_CARD, Kind.ONLY_CARD, Kind.EQUALS}
MOST_FAULTS, MOST_UNNAMED = 0.01, 0.03
EXTRA_NILS = 0.03  # of the bids, whatever the hand
EXTRA_BLIND_NILS = 0.15  # of those that may be blind
MIXES = 20


def turns(seed, level, stirred=0.0, rule_sets=(STANDARD,)):
    """Endless views of a level's play, each with its reason. `stirred` moves are random."""
    rng = Random(seed)
    for number, rules in zip(count(), cycle(rule_sets)):
        target = rng.choice((SHORT_TARGET, LONG_TARGET))
        scores = [target - rng.randint(1, rng.choice((110, target, target + 150))) for _ in "ab"]
        bags = [rng.choice((rng.randrange(10), rng.randrange(10), 8, 9)) for _ in "ab"]
        standing = fitted_to(rules, Standing(tuple(scores), tuple(bags)), number)
        state = RoundState.restore(deal(seed, number), number % 4, (), rules)
        while not state.board.over:
            view = View.of(state, standing, target, rng.getrandbits(31))
            if view.may_bid_blind and (bids_blind(view) or rng.random() < EXTRA_BLIND_NILS):
                state = state.after(BLIND_NIL)
                continue
            reason = reasoned(level, view)
            yield view, reason
            move = rng.choice(legal_moves(view)) if rng.random() < stirred else reason.move
            extra_nil = view.board.bidding and rng.random() < EXTRA_NILS
            state = state.after(NIL if extra_nil and NIL in legal_moves(view) else move)


def legal_moves(view):
    board = view.board
    return (
        range(board.legal_bids(view.seat)[0], 8) if board.bidding else board.legal_cards(view.hand)
    )


def any_moves(seed, rule_sets=(STANDARD,)):
    for view, _ in turns(seed, Level.MEDIUM, 0.15, rule_sets):
        yield view, reason_for(view, Random(view.seed).choice(legal_moves(view)))


def afterwards(seed, rule_sets):
    for view, reason in turns(seed, Level.MEDIUM, 0, rule_sets):
        yield view, reason_afterwards(Level.MEDIUM, view, reason.move)


def coached(seed, rule_sets):
    for view, _ in turns(seed, Level.EASY, 0, rule_sets):
        if len(legal_moves(view)) > 1:
            move = choose(Level.MEDIUM if view.seed % 2 else Level.EASY, view)
            look = judging.TurnStudy(view, move)
            grade, unit = look.grade(move, move)
            if grade is Grade.MISTAKE:
                yield view, look.reason(look.advice, look.of(move), unit, judging.REASON_EFFORT)


def of_the_puzzles(*_):
    """Against every wrong card, in the retired ones too."""
    for puzzle in map(puzzles.Puzzle.from_json, puzzles.read()):
        yield from ((puzzle.position.view(), rival.reason) for rival in puzzle.rivals)


SPEAKERS = {
    level.value: lambda seed, sets, level=level: turns(seed, level, 0, sets) for level in Level
}
SPEAKERS |= {"any": any_moves, "why": afterwards, "coach": coached, "puzzles": of_the_puzzles}


def fault_of(view, reason, seed="audit", *, searches_bids=True, second=False):
    """A bid that was not searched gives an aim, so only its facts can be wrong."""
    if not holds(view, reason):
        return "a visible fact is false"
    if not in_force(view, reason):
        return "it names a rule or a number that is not in force"
    if understates(view, reason):
        return "the gap is not small"
    fault = None
    if reason.kind in UNSEARCHED and reason.rival and reason.stake and (reason.tie or second):
        fault = "the rival is better for the aim" if harms_its_aim(view, reason, seed) else None
    elif foretells(reason) and (searches_bids or not view.board.bidding):
        fault = fault_in(view, reason, seed=seed)
    later = reason.also and not fault and fault_of(view, reason.also, seed, second=True)
    return f"in the second reason, {later}" if later else fault


def in_force(view, reason):
    """By the Danish sentence alone."""
    text, rules = say(reason), view.rules
    nil_points = re.findall(r"nul giver (\d+) point", text)
    wrong = {
        "pose": rules.bags == "free",
        "ekstra stik": rules.bags != "free" and not reason.for_the_match,
        "målet": rules.rounds,
        "tæller ikke med|mangler selv": rules.nil_tricks_help,
        "byde mindst": f"mindst {rules.least_contract} " not in text,
    }
    named = any(re.search(words, text) for words, is_wrong in wrong.items() if is_wrong)
    return not named and {*nil_points} <= {str(rules.nil)}


def form_of(reason):
    """How much a reason tells."""
    if reason.tie and foretells(reason):
        return "a trade-off"
    if reason.kind is Kind.GAIN:
        return "a stake alone" if reason.stake or reason.for_the_match else "no single reason"
    if reason.kind in UNSEARCHED and reason.rival is not None:
        return "a tie and an aim" if reason.tie else "a stake and a fact"
    empty = *NO_EVENT, Kind.JUDGEMENT, Kind.AT_RANDOM
    return (
        reason.kind.name if reason.kind in empty else "measured" if foretells(reason) else "facts"
    )


def describe(view, reason):
    board, standing = view.board.turned(view.seat), view.standing.turned(view.seat)
    unseen = {(suit, rank) for suit in Suit for rank in range(2, 15)} - {*view.hand, *board.played}
    table = " ".join(map(str, board.open_trick.cards)) if board.open_trick else "-"
    return (
        f"hand {_by_suit(view.hand)}  table {table}  unseen {_by_suit(unseen)}\n"
        f"  bids {board.bids} won {board.won} (mover first)  "
        f"score {standing.scores} of {view.target} bags {standing.bags} {view.rules.text}\n"
        f"  {reason.move} over {reason.rival}, {reason.kind.name}: {say(reason)}"
    )


def _by_suit(cards):
    ranks = (sorted((r for s, r in cards if s is suit), reverse=True) for suit in reversed(Suit))
    holdings = ("".join(RANK_CODES[rank - 2] for rank in each) for each in ranks)
    return " ".join(f"{suit}:{held or '-'}" for suit, held in zip("SHDC", holdings, strict=True))


def audit(speaker, reasons, seed, show, rule_sets):
    free = (each for each in SPEAKERS[speaker](seed, rule_sets) if each[1].kind not in FORCED)
    said, faults = list(islice(free, reasons)), 0
    for view, reason in said:
        if fault := fault_of(view, reason, seed, searches_bids=speaker in ("hard", "coach")):
            faults += 1
            print(f"FAILED {describe(view, reason)}\n  {fault}", flush=True)
    for view, reason in Random(seed).sample(said, min(show, len(said))):
        print(describe(view, reason))
    forms = Counter(form_of(reason) for _, reason in said)
    shares = ", ".join(f"{form} {times / len(said):.1%}" for form, times in forms.most_common())
    print(f"{speaker}: {faults} of {len(said)} reasons fail ({faults / len(said):.2%}). {shares}")
    named = speaker != Level.HARD or forms["no single reason"] < MOST_UNNAMED * len(said)
    return faults < MOST_FAULTS * len(said) and named


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=SPEAKERS, help="the three levels if left out")
    parser.add_argument("--reasons", type=int, default=2000)
    parser.add_argument("--seed", default="tune")
    parser.add_argument("--show", type=int, default=0, help="random reasons, with their positions")
    parser.add_argument("--rules", default="", help='as for the arena, or "mixes" for random ones')
    args = parser.parse_args()
    sets = mixes(args.seed, MIXES) if args.rules == "mixes" else [named_or_parsed(args.rules)]
    speakers = [args.level] if args.level else [level.value for level in Level]
    passed = [audit(speaker, args.reasons, args.seed, args.show, sets) for speaker in speakers]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
