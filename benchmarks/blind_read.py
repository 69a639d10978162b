"""Writes the two sheets of a blind read: python -m benchmarks.blind_read FOLDER.

A reader notes the point of each move in `positions.txt`, and only then opens `sentences.txt`.
"""

import os
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import django

from game.ai.facts import TurnFacts
from game.ai.players import choose, reasoned
from game.ai.reasons import Voice, say
from game.ai.reasons.claims import Kind
from game.ai.view import Level, View
from game.learn.bank import puzzles
from game.rules.cards import DECK, RANK_CODES, Card, Suit
from game.rules.moves import Move
from game.rules.names import AMONG_COMPUTERS as NAMES
from game.rules.playout import play_match
from game.rules.round import RoundState
from game.rules.scoring import SHORT_TARGET, Standing
from game.rules.seats import SEATS, VIEWER

FORCED = {Kind.LAST_CARD, Kind.ONLY_CARD, Kind.EQUALS}
MATCHES = 12


class Item(NamedTuple):
    view: View
    move: Move
    text: str


def tips(seed: str) -> Iterator[Item]:
    """Of one match at a Mellem table, in which the player follows every tip."""
    rng, given = Random(seed), []

    def move(standing: Standing, state: RoundState) -> Move:
        view = View.of(state, standing, SHORT_TARGET, rng.getrandbits(31))
        if view.seat != VIEWER:
            return choose(Level.MEDIUM, view)
        tip = reasoned(Level.HARD, view)
        if tip.kind not in FORCED:
            given.append(Item(view, tip.move, say(tip, Voice.to_player())))
        return tip.move

    for _ in play_match(seed, SHORT_TARGET, move):
        yield from given
        given.clear()


def solutions() -> Iterator[Item]:
    """Of the puzzles on offer, as one who answers rightly reads them."""
    from game.learn.solutions import of_puzzle  # needs the models

    for puzzle in map(puzzles.Puzzle.from_json, puzzles.read()):
        if not puzzle.retired:
            shown = of_puzzle(puzzle, puzzle.answer)
            others = (f"Hvorfor ikke {card}? {reason}" for card, reason in shown.why_nots)
            told = shown.reason, *others, *shown.clues, shown.idea
            yield Item(puzzle.position.view(), puzzle.answer, " ".join(told))


def position(view: View) -> str:
    board, standing = view.board, view.standing
    bids = (
        f"{NAMES[s]} {board.won[s]}/{'?' if b is None else b}" for s, b in enumerate(board.bids)
    )
    lines = [
        f"score {standing.scores} of {view.target}, bags {standing.bags}",
        f"tricks/bid: {', '.join(bids)}",
        *(
            f"  {number}. {' '.join(f'{NAMES[seat][0]}:{card}' for seat, card in trick.plays)}"
            for number, trick in enumerate(board.tricks, 1)
        ),
        f"hand   {_by_suit(view.hand)}",
    ]
    if not board.bidding:
        facts = TurnFacts(view)
        voids = (f"{NAMES[s]} {suit.name.lower()}" for s in SEATS[1:] for suit in facts.voids[s])
        lines += [
            f"unseen {_by_suit({*DECK} - {*view.hand, *board.played})}",
            f"known voids: {', '.join(sorted(voids)) or 'none'}",
            f"tricks left {facts.tricks_left}; we lack {facts.need}, they lack {facts.their_need}",
            f"you play card {4 - len(facts.later)} of this trick",
        ]
    return "\n".join(lines)


def _by_suit(cards: Iterable[Card]) -> str:
    held = sorted(cards, reverse=True)
    ranks = ("".join(RANK_CODES[c.rank - 2] for c in held if c.suit is suit) for suit in Suit)
    return " ".join(f"{suit.name[0]}:{each or '-'}" for suit, each in zip(Suit, ranks, strict=True))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", default="tune")
    args = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")
    django.setup()
    rng = Random(args.seed)
    given = [tip for number in range(MATCHES) for tip in tips(f"{args.seed}{number}")]
    items = {f"T{n}": each for n, each in enumerate(rng.sample(given, 100), 1)}
    items |= {f"P{n}": each for n, each in enumerate(rng.sample([*solutions()], 60), 1)}
    args.folder.mkdir(parents=True, exist_ok=True)
    asked = (f"## {n}\n{position(i.view)}\nadvised: {i.move}\n\n" for n, i in items.items())
    (args.folder / "positions.txt").write_text("".join(asked), "utf-8")
    said = (f"{name} ({item.move}): {item.text}\n" for name, item in items.items())
    (args.folder / "sentences.txt").write_text("".join(said), "utf-8")


if __name__ == "__main__":
    main()
