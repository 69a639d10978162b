"""Stored rounds with fixed cards, and a finished analysis that needs no search."""

from uuid import uuid4

from django.urls import reverse
from django.utils import timezone

from game.models import Match
from game.review.coach.verdicts import Grade, Option, Theme, Verdict
from game.review.models import Analysis
from game.rules.scoring import Standing
from game.rules.seats import VIEWER
from game.services import dealing, turns
from tests.support.matches import medium, play_round, player_cookie


def dealt(player_id=None, seed="review", **terms):
    terms = {"level": "medium", "target": 300, **terms}
    match = Match.for_player(player_id or uuid4(), seed=seed, **terms)
    round = dealing.deal_round(match, 1, Standing())
    turns.advance(round, round.state)
    return round


def finished(choose=medium, **terms):
    """A first round at its summary, where Fortryd can still reach it."""
    return play_round(dealt(**terms), choose)


def sign_in(client, round):
    name, value = player_cookie(round.match.host.player_id)
    client.cookies[name] = value


def url(name, round, *more):
    return reverse(f"review:{name}", args=[round.match_id, round.number, *more])


def mistake(round, points, theme=Theme.CONTRACT, nth=1):
    """A verdict against the player's nth decision, where the bid is number 0."""
    state = round.state
    places = [
        place
        for place, seat in enumerate(state.board.movers)
        if seat == VIEWER and len(state.rewound(place).legal_moves()) > 1
    ]
    move = state.board.moves[places[nth]]
    other = next(each for each in state.rewound(places[nth]).legal_moves() if each != move)
    options = (Option(other, points), Option(move, 0))
    return Verdict(places[nth], move, Grade.MISTAKE, other, points, theme, "En grund.", options)


def analysed(round, *mistakes):
    return Analysis.objects.create(
        round=round,
        seat=round.match.host,
        finished_at=timezone.now(),
        percent=100,
        findings=[each.to_json() for each in mistakes],
        cost=sum(each.points for each in mistakes),
        themes=" ".join(each.theme for each in mistakes),
    )
