"""The lesson or the theme that trains each kind of mistake."""

from django.urls import reverse

from game.common.links import Link
from game.learn import course
from game.learn.bank.puzzles import PuzzleTheme
from game.review.coach.verdicts import Theme

TRAINING: dict[Theme, PuzzleTheme | str] = {  # a text is a lesson's slug
    Theme.HIGH_BID: "bud",
    Theme.LOW_BID: "bud",
    Theme.BOLD_NIL: "nul",
    Theme.MISSED_NIL: "nul",
    Theme.CONTRACT: PuzzleTheme.CONTRACT,
    Theme.THEIR_CONTRACT: PuzzleTheme.SET,
    Theme.OWN_NIL: PuzzleTheme.OWN_NIL,
    Theme.PARTNERS_NIL: PuzzleTheme.COVER,
    Theme.THEIR_NIL: PuzzleTheme.BREAK_NIL,
    Theme.BAGS: PuzzleTheme.BAGS,
    Theme.THEIR_BAGS: "giv-poser",
    Theme.MATCH: PuzzleTheme.MATCH,
    Theme.OTHER: "tael",
}


def training_for(theme: Theme) -> Link:
    if isinstance(where := TRAINING[theme], PuzzleTheme):
        return Link(f"Opgaver: {where.danish}", reverse("learn:theme", args=[where.value]))
    lesson = course.find(where)
    assert lesson
    return Link(f"Lektion: {lesson.title}", reverse("learn:lesson:table", args=[lesson.slug]))
