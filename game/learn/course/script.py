"""A lesson as data. docs/learn.md describes the file that it is read from."""

from dataclasses import dataclass
from typing import Any

from game.rules.cards import DECK, Card, Hand, parse_cards
from game.rules.dealing import Deal
from game.rules.moves import Move, parse_moves
from game.rules.round import RoundState
from game.rules.scoring import Standing


@dataclass(frozen=True)
class Step:
    """One turn of the learner's."""

    say: str
    right: Move
    wrong: dict[Move, str]  # the answer to each other legal move
    illegal: str  # in place of the rule's own words, where the learner does not know those yet
    then: tuple[Move, ...]  # up to the next step, or to the scene's end
    praise: str  # while the trick lies finished
    known: frozenset[str]  # the game's words that the course has explained, with this step's


@dataclass(frozen=True)
class Scene:
    """A deal, from some turn on."""

    start: RoundState
    standing: Standing
    steps: tuple[Step, ...]
    heading: str  # of the sheet at its end
    text: str
    cards: Hand  # that the sheet shows
    remember: tuple[str, ...]  # its list, which stays when the praise has passed
    known: frozenset[str]  # with the sheet's own words


@dataclass(frozen=True)
class Lesson:
    number: int
    slug: str
    title: str
    goal: str
    scenes: tuple[Scene, ...]


def read_lesson(number: int, source: dict[str, Any], known: frozenset[str]) -> Lesson:
    scenes: list[Scene] = []
    for scene in source["scenes"]:
        steps = []
        for step in scene["steps"]:
            known = known.union(step.get("teaches", ()))
            steps.append(_step(step, known))
        start = RoundState.replay(
            _deal(scene["hands"]), scene["dealer"], parse_moves(scene.get("moves", ""))
        )
        standing = Standing(tuple(scene.get("scores", (0, 0))), tuple(scene.get("bags", (0, 0))))
        known = known.union(scene.get("teaches", ()))
        ending = scene["heading"], scene["text"], parse_cards(scene.get("cards", ""))
        remember = tuple(scene.get("remember", ()))
        scenes.append(Scene(start, standing, tuple(steps), *ending, remember, known))
    return Lesson(number, source["slug"], source["title"], source["goal"], tuple(scenes))


def _deal(hands: list[str]) -> Deal:
    """The scene's deal. One that ends with the learner's bid names that hand alone."""
    deal = tuple(tuple(sorted(parse_cards(hand))) for hand in hands)
    rest = tuple(card for card in DECK if card not in deal[0])
    return deal if len(deal) > 1 else (deal[0], rest[::3], rest[1::3], rest[2::3])


def _named(move: Move) -> str:
    return move.danish.capitalize() if isinstance(move, Card) else str(move)


def _step(source: dict[str, Any], known: frozenset[str]) -> Step:
    (right,) = parse_moves(source["right"])
    answers = source.get("wrong", {}).items()
    return Step(
        source["say"],
        right,
        {move: text.format(_named(move)) for moves, text in answers for move in parse_moves(moves)},
        source.get("illegal", ""),
        parse_moves(source.get("then", "")),
        source.get("praise", ""),
        known,
    )
