"""How far a learner has come in a lesson. Every move goes through the rules, as at any table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from game.learn.course.script import Lesson, Scene, Step
from game.rules.errors import IllegalMove, RuleError
from game.rules.moves import Move, parse_moves
from game.rules.round import RoundState
from game.rules.seats import VIEWER

NEXT_SCENE = "/"


class Wrong(RuleError):
    """A legal move that the lesson has a better one than. The message says why."""


@dataclass(frozen=True)
class Walk:
    lesson: Lesson
    line: tuple[str, ...] = ()  # the learner's moves, with NEXT_SCENE between the scenes

    @classmethod
    def resumed(cls, lesson: Lesson, line: Sequence[str]) -> "Walk":
        """The walk along a stored line. It starts afresh if a release has changed the lesson."""
        walk = cls(lesson)
        try:
            for word in line:
                walk = walk.next_scene() if word == NEXT_SCENE else walk.after(*parse_moves(word))
        except RuleError:
            return cls(lesson)
        return walk

    @property
    def version(self) -> int:
        return len(self.line)

    @property
    def scene_number(self) -> int:
        return self.line.count(NEXT_SCENE) + 1

    @property
    def scene(self) -> Scene:
        return self.lesson.scenes[self.scene_number - 1]

    @property
    def done(self) -> tuple[Step, ...]:
        """The steps of this scene that the learner has taken."""
        return self.scene.steps[: (*self.line[::-1], NEXT_SCENE).index(NEXT_SCENE)]

    @property
    def step(self) -> Step | None:
        """The step to take next, or None at the scene's end."""
        return next(iter(self.scene.steps[len(self.done) :]), None)

    @property
    def finished(self) -> bool:
        return self.step is None and self.scene_number == len(self.lesson.scenes)

    @property
    def state(self) -> RoundState:
        moves = (move for step in self.done for move in (step.right, *step.then))
        return reduce(RoundState.after, moves, self.scene.start)

    def after(self, move: Move) -> "Walk":
        if (step := self.step) is None:
            raise IllegalMove("Der er ikke mere at spille her.")
        try:
            self.state.after(move)
        except IllegalMove as error:
            held = move in self.state.hand(VIEWER)
            raise IllegalMove(step.illegal if held and step.illegal else str(error)) from None
        if move != step.right:
            raise Wrong(step.wrong.get(move, step.say))
        return Walk(self.lesson, (*self.line, str(move)))

    def next_scene(self) -> "Walk":
        if self.step or self.finished:
            raise IllegalMove("Der er ikke noget at gå videre til her.")
        return Walk(self.lesson, (*self.line, NEXT_SCENE))
