"""The coach's verdicts and progress as they are shown."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from game.common.charts import percent
from game.models import Pov, Round
from game.review.coach.verdicts import Grade, Verdict, move_name, ranked
from game.review.models import Analysis
from game.review.steps import OVERVIEW, step_name, step_url
from game.review.themes import ADVICE
from game.rules.board import TRICKS
from game.rules.cards import Card
from game.rules.seats import PARTNER, VIEWER

MOST_MISTAKES, MOST_PRAISE = 3, 2
SLOW = timedelta(seconds=20)
LEAST_SCALE = 20  # points across a bar, so that a trifle does not look like a gulf


class Bar(NamedTuple):
    name: str
    gain: int
    x: str
    width: str
    zero: str
    own: bool


@dataclass(frozen=True)
class Note:
    round: Round
    verdict: Verdict

    @property
    def url(self) -> str:
        return step_url(self.round, self.verdict.trick)

    @property
    def where(self) -> str:
        return step_name(self.verdict.trick) if self.is_card else "Dit bud"

    @property
    def is_card(self) -> bool:
        return isinstance(self.verdict.move, Card)

    @property
    def label(self) -> str:
        if self.verdict.is_mistake:
            return "Stor fejl" if self.verdict.is_big_mistake else "Fejl"
        verb = "spillet" if self.is_card else "budt"
        labels = {Grade.PRAISED: f"Flot {verb}", Grade.BEST: f"Godt {verb}"}
        return labels.get(self.verdict.grade, "Helt i orden")

    @property
    def sign(self) -> str:
        if self.verdict.is_mistake:
            return "??" if self.verdict.is_big_mistake else "?"
        return "!" if self.verdict.grade is Grade.PRAISED else ""

    @property
    def change(self) -> int:
        return -self.verdict.points if self.verdict.is_mistake else self.verdict.points

    @property
    def topic(self) -> str:
        theme = self.verdict.theme
        return ADVICE[theme].name if theme and self.verdict.is_mistake else self.label

    @property
    def headline(self) -> str:
        own, other = move_name(self.verdict.move), move_name(self.verdict.other)
        if self.verdict.is_mistake:
            better = other if self.is_card else f"et bud på {other}"
            return f"{better.capitalize()} var bedre end {own}."
        if self.verdict.grade is Grade.PRAISED:
            return f"{own.capitalize() if self.is_card else f'Et bud på {own}'} var godt set."
        chose = f"{'spillet' if self.is_card else 'budt'} {other}"
        if own == other:
            return f"Træneren ville også have {chose}."
        if self.verdict.grade is Grade.BEST:
            return f"Træneren ville have {chose}, og det kommer ud på ét."
        return f"Træneren ville have {chose}, men {own} er ikke klart dårligere."

    @property
    def bars(self) -> list[Bar]:
        """Each move's gain beside the player's own, on one scale with zero at the player's."""
        gains = [option.gain for option in self.verdict.options]
        low = min(gains, default=0)
        scale = max(LEAST_SCALE, max(gains, default=0) - low)
        return [
            Bar(
                move_name(option.move).capitalize(),
                option.gain,
                percent(min(0, option.gain) - low, scale),
                percent(abs(option.gain), scale),
                percent(-low, scale),
                own=option.move == self.verdict.move,
            )
            for option in self.verdict.options
        ]


class TimelineStep(NamedTuple):
    number: int
    name: str
    url: str
    note: Note | None
    ours: bool  # whether the player's pair took the trick


class Progress(NamedTuple):
    percent: int
    slow: bool


def timeline(pov: Pov, verdicts: list[Verdict]) -> list[TimelineStep]:
    round = pov.round
    notes = {verdict.trick: Note(round, verdict) for verdict in verdicts}
    tricks = enumerate(pov.board.tricks, 1)
    ours = {number for number, trick in tricks if trick.winner in (VIEWER, PARTNER)}
    return [
        TimelineStep(
            number, step_name(number), step_url(round, number), notes.get(number), number in ours
        )
        for number in range(OVERVIEW, TRICKS + 1)
    ]


def highlights(round: Round, verdicts: list[Verdict]) -> list[Note]:
    """The few mistakes that cost most, and then the best of the praise."""
    mistakes, praised = ranked(verdicts, Grade.MISTAKE), ranked(verdicts, Grade.PRAISED)
    return [Note(round, each) for each in mistakes[:MOST_MISTAKES] + praised[:MOST_PRAISE]]


def agreements(verdicts: list[Verdict]) -> int:
    """How many of the player's choices were as good as the coach's own."""
    return sum(verdict.grade in (Grade.BEST, Grade.PRAISED) for verdict in verdicts)


def progress(analyses: Collection[Analysis]) -> Progress | None:
    """How far the coach has come with the rounds that were asked for together. None when done."""
    waiting = [each for each in analyses if not each.finished]
    if not waiting:
        return None
    since = min(each.requested_at for each in waiting)
    batch = [each for each in analyses if not each.finished_at or each.finished_at >= since]
    latest = max(each.finished_at or since for each in batch)
    return Progress(
        sum(each.percent for each in batch) // len(batch), timezone.now() - latest > SLOW
    )
