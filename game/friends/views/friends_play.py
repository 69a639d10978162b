"""A friend's round of Dagens kamp, step by step on the review's open table."""

from dataclasses import dataclass
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from game.common.http import is_swap
from game.friends import standings
from game.friends.models import Member
from game.friends.views.circles import for_members
from game.models import Pov, Round, queries
from game.review import notes
from game.review.steps import OVERVIEW, Step
from game.rules.board import TRICKS
from game.rules.names import AMONG_COMPUTERS, COMPUTERS_FACES, Face, Monogram, Names, told_apart


@dataclass(frozen=True, kw_only=True)
class FriendsPov(Pov):
    """A visitor's look over a friend's shoulder."""

    name: str

    @property
    def names(self) -> Names:
        return AMONG_COMPUTERS._replace(viewer=told_apart(self.name, AMONG_COMPUTERS))

    @property
    def faces(self) -> tuple[Face, ...]:
        return Monogram.of(self.name, 0), *COMPUTERS_FACES[1:]


@require_safe
@vary_on_headers("HX-Request")
@for_members
def step(
    request: HttpRequest, own: Member, day: date, member_id: int, number: int, step: int = OVERVIEW
) -> HttpResponse:
    """Shows a step of a friend's round, where step 0 is the bidding.

    What may not be seen leads to the day's page, which says why.
    """
    back = reverse("friends:day", args=[own.circle_id, day])
    friend = next((each for each in own.circle.members.all() if each.pk == member_id), None)
    seat = friend and standings.ended_attempt(own, friend, day)
    rounds = queries.finished_rounds(seat.match) if seat else []
    if not (friend and seat) or not 1 <= number <= len(rounds) or step > TRICKS:
        return redirect(back)

    def address(round: Round, step: int) -> str:
        place = [own.circle_id, day, member_id, round.number]
        return reverse("friends:play", args=place if step == OVERVIEW else [*place, step])

    round = rounds[number - 1]
    pov = FriendsPov(round, seat.number, name=friend.name)
    own_seat = standings.own_attempt(own, day) if friend != own else None
    own_round = own_seat and queries.round_of(own_seat.match, number)
    context = {
        "day": day,
        "back": back,
        "friend": friend,
        "round": round,
        "step": Step(pov, step, url=address),
        "timeline": notes.timeline(pov, [], address),
        "following": address(rounds[number], OVERVIEW) if number < len(rounds) else "",
        "own_step": own_round
        and own_round.state.board.over
        and Step(Pov(own_round, seat.number), step),
        "swap": is_swap(request),
    }
    return render(request, "friends/play.html" + ("#review" if is_swap(request) else ""), context)
