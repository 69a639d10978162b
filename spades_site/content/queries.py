"""What the public pages read. Nothing is cached, so an edit shows at once on every process."""

from dataclasses import dataclass

from django.db.models import Max, QuerySet

from spades_site.content.models import LAST_POSITION, Entry, Question, RelatedGame, Section


@dataclass(frozen=True)
class FrontHelp:
    sections: QuerySet[Section]
    questions: QuerySet[Question]
    games: QuerySet[RelatedGame]


def front_help() -> FrontHelp:
    return FrontHelp(Section.objects.published(), questions(), games().filter(on_front=True))


def menu() -> QuerySet[Section]:
    return Section.objects.published().only("label", "slug", "changed_at")


def section(slug: str, *, drafts: bool) -> Section | None:
    found = Section.objects.all() if drafts else Section.objects.published()
    return found.filter(slug=slug).first()


def questions() -> QuerySet[Question]:
    return Question.objects.published()


def games() -> QuerySet[RelatedGame]:
    return RelatedGame.objects.published()


def next_position(model: type[Entry]) -> int:
    """The place after the last entry, with room between."""
    last: int = model.objects.aggregate(last=Max("position", default=0))["last"]
    return min(last + 10, LAST_POSITION)
