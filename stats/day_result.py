"""After a day's match: the result, the computer's, the others, a text to share."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from django.urls import reverse

from game import days
from game.common.charts import LineChart, Series, line_chart
from game.common.links import Link
from game.days.attempts import today_is_open
from game.days.par import par_of
from game.learn.queries import has_answered_today
from game.models import Pov, TakenSeat
from game.models.queries import finished_rounds
from game.templatetags.cards import points
from stats import comparison, queries, streaks


class Score(NamedTuple):
    us: int
    them: int

    @property
    def margin(self) -> int:
        return self.us - self.them

    def __str__(self) -> str:
        # "310–−20" would be unreadable.
        between = " mod " if min(self) < 0 else "–"
        return f"{points(self.us)}{between}{points(self.them)}"


@dataclass(frozen=True)
class DayResult:
    seat: TakenSeat
    scores: list[Score]  # after each round
    made: list[bool]  # whether the pair made its contract and nils in each round
    par_scores: list[Score]
    fields: list[comparison.Field]
    streak: streaks.Streak
    week: list[streaks.WeekDay]
    replay: TakenSeat | None  # the newest
    unfinished: streaks.UnfinishedDay | None

    @property
    def score(self) -> Score:
        return Score(self.seat.score_us, self.seat.score_them)

    @property
    def replay_score(self) -> Score | None:
        return Score(self.replay.score_us, self.replay.score_them) if self.replay else None

    @property
    def alone(self) -> bool:
        return sum(field.size for field in self.fields) == 1

    @property
    def par(self) -> Score:
        return self.par_scores[-1]

    @property
    def over_par(self) -> int:
        return self.score.margin - self.par.margin

    @property
    def from_par(self) -> int:
        return abs(self.over_par)

    @property
    def rounds(self) -> list[tuple[Score | None, Score | None]]:
        return list(zip_longest(self.scores, self.par_scores))

    @property
    def race(self) -> LineChart:
        """The player's lead and par's, round by round."""
        return line_chart(
            "Din og computerens føring runde for runde. Tallene står i tabellen nedenfor.",
            ["Start", *(f"Runde {number + 1}" for number in range(len(self.rounds)))],
            [
                Series(name, [0, *(score.margin for score in scores)])
                for name, scores in (("Din føring", self.scores), ("Computerens", self.par_scores))
            ],
        )

    def share_text(self, address: str) -> str:
        """The text to share. It names no card, bid or nil, and leaves par's size to be found."""
        match = self.seat.match
        assert match.day
        outcome = self.seat.get_status_display().capitalize()
        notes = ["med hjælp" if match.helped else "uden hjælp"]
        if self.seat.played_out:
            outcome += f" {self.score}"
            if self.over_par > 0:
                notes.insert(0, "slog computeren")
        if match.late:
            notes.append("spillet senere")
        elif match.day == days.today() and self.streak.current > 1:
            notes.append(f"{self.streak.current} dage i træk")
        lines = [
            f"♠ Spades {days.in_words(match.day)}",
            outcome,
            "".join("✅" if made else "❌" for made in self.made),
            " · ".join(notes).capitalize(),
            address,
        ]
        return "\n".join(filter(None, lines))


def result_of(seat: TakenSeat, replay: TakenSeat | None) -> DayResult:
    """The result of a first attempt. It must have ended, or par would tell the player too much."""
    match = seat.match
    assert match.day
    rounds = [Pov(round, seat.number) for round in finished_rounds(match)]
    attempts = queries.attempts(seat.player_id)
    return DayResult(
        seat=seat,
        scores=[Score(*pov.standing_after.scores) for pov in rounds],
        made=[_made_its_bids(pov) for pov in rounds],
        par_scores=[Score(*scores) for scores in par_of(match.day)],
        fields=comparison.fields_around(seat),
        streak=streaks.daily_streak(attempts),
        week=streaks.last_week(attempts),
        replay=replay,
        unfinished=streaks.unfinished_day(attempts),
    )


def next_step(seat: TakenSeat, *, has_rounds: bool) -> Link:
    """A link to what is left of today, and else to a look back at the match."""
    if today_is_open(seat.player_id):
        return Link("Til dagens kamp", reverse("game:daily"))
    if not has_answered_today(seat.player_id):
        return Link("Løs dagens opgave", reverse("learn:today"))
    if has_rounds:
        return Link("Gennemgå kampen", reverse("review:match", args=[seat.match_id]))
    return Link("Til spillebordet", reverse("game:home"))


def _made_its_bids(pov: Pov) -> bool:
    ours, _ = pov.scores
    return ours.made and all(ours.nils)
