"""What is worth a word at the moment when it happens. Each is told once in a round."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.rules.board import TRICKS, Board
from game.rules.moves import NIL
from game.rules.names import Names
from game.rules.rule_set import RuleSet
from game.rules.scoring import PairScore, Standing, score_pair
from game.rules.seats import PAIRS, SEATS, VIEWER, pair_of
from game.table.frames import Frame

US = pair_of(VIEWER)
ORDINALS = {5: "femte", 10: "tiende", 15: "femtende", 20: "tyvende"}


class Mood(StrEnum):
    """Whether a moment is good or bad for the viewer's pair."""

    GOOD = "good"
    BAD = "bad"
    PLAIN = "plain"


class Moment(NamedTuple):
    text: str
    mood: Mood


def moments(frame: Frame, standing: Standing, names: Names) -> tuple[Moment, ...]:
    """What is worth a word in this frame, the weightiest first."""
    found: list[Moment] = []
    if frame.held_trick:
        found += _nils(frame.board, frame.held_trick.winner, names)
        found += _contracts_and_bags(frame.board, frame.held_trick.winner, standing, names)
    if frame.fresh and not frame.board.rules.spades_any_time and _breaks_spades(frame.board):
        found.append(Moment("Spar er brudt.", Mood.PLAIN))
    return tuple(found)


def scores_so_far(board: Board, standing: Standing) -> tuple[PairScore, ...]:
    """Each pair's arithmetic if the round ended here. A missing bid counts as nil."""
    return _scores(board.calls, board.won, standing.bags, board.rules)


@lru_cache(maxsize=1024)  # the frames of one trick ask for the same
def _scores(
    bids: tuple[int | None, ...], won: tuple[int, ...], bags: tuple[int, int], rules: RuleSet
) -> tuple[PairScore, ...]:
    made = [bid or NIL for bid in bids]
    return tuple(score_pair(made[pair::2], won[pair::2], bags[pair], rules) for pair in PAIRS)


def _breaks_spades(board: Board) -> bool:
    """Whether the last card broke spades."""
    if not board.played or board.played[-1].suit is board.tricks[-1].led:
        return False
    return board.spades_broken and not board.rewound(len(board.moves) - 1).spades_broken


def _nils(board: Board, winner: int, names: Names) -> Iterator[Moment]:
    for seat in SEATS:
        if board.bids[seat] != NIL:
            continue
        whose = "Dit" if seat == VIEWER else names.whose(seat)
        if seat == winner and board.won[seat] == 1:
            yield Moment(f"{whose} nul røg.", _mood(pair_of(seat), good=False))
        elif board.over and not board.won[seat]:
            yield Moment(f"{whose} nul holdt!", _mood(pair_of(seat), good=True))


def _contracts_and_bags(
    board: Board, winner: int, standing: Standing, names: Names
) -> Iterator[Moment]:
    earlier = tuple(won - (seat == winner) for seat, won in enumerate(board.won))
    left = TRICKS - sum(board.won)
    before = _scores(board.calls, earlier, standing.bags, board.rules)
    after = scores_so_far(board, standing)
    for pair, was, now in zip(PAIRS, before, after, strict=True):
        who = "I" if pair == US else names.pairs[pair]
        if now.made and not was.made:
            yield Moment(f"{who} har klaret kontrakten.", _mood(pair, good=True))
        # A contract above 13 is lost from the start, which is told after the first trick.
        was_in_reach = _lacks(was) <= left + 1 or left == TRICKS - 1
        if was_in_reach and _lacks(now) > left:
            yield Moment(f"{who} når ikke kontrakten.", _mood(pair, good=False))
        if now.bag_penalty < was.bag_penalty:
            bag = ORDINALS[now.bags_before + now.new_bags]
            text = f"{who} fik den {bag} pose. Det koster {board.rules.bag.penalty} point."
            yield Moment(text, _mood(pair, good=False))


def _lacks(score: PairScore) -> int:
    return score.contract - score.contract_tricks


def _mood(pair: int, *, good: bool) -> Mood:
    """The mood for the viewer's pair of something that is `good`, or not, for `pair`."""
    return Mood.GOOD if good == (pair == US) else Mood.BAD
