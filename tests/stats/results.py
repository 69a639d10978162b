"""Matches for the statistics' tests: played through the services, or only their stored totals."""

import html
import re
from datetime import date, timedelta
from uuid import uuid4

from django.utils import timezone
from django.utils.html import strip_tags

from game.days import attempts
from game.models import DailySeed, Match, Player
from game.rules.scoring import Standing
from game.services import matches, play
from game.services.dealing import deal_round
from stats.totals import COUNTERS
from tests.support.matches import medium, own, play_match

TODAY = date(2026, 12, 24)


def ago(days):
    return TODAY - timedelta(days)


def add_result(player_id=None, margin=100, day=None, **fields):
    """An ended match without its rounds. Each ends just after the one before."""
    player, _ = Player.objects.get_or_create(id=player_id or uuid4())
    ended = timezone.now() - timedelta(microseconds=1000 - Match.objects.count())
    if day:
        DailySeed.objects.get_or_create(day=day, defaults={"seed": f"seed {day}"})
    status = fields.pop("status", "won" if margin > 0 else "lost")
    scores = {"score_us": 300 + min(margin, 0), "score_them": 300 - max(margin, 0)}
    totals = {name: fields.pop(name) for name in (*COUNTERS, *scores) if name in fields}
    defaults = {
        "kind": "daily" if day else "ordinary",
        "level": "medium",
        "target": 300,
        "begun_at": ended,
        "finished_at": None if status == "playing" else ended,
    }
    match = Match.for_player(player.pk, day=day, status=status, **defaults | fields)
    result = {"status": status, "finished_at": match.finished_at, "played": bool(match.begun_at)}
    vars(match.host).update(scores | totals | result, level=match.level, helped=match.helped)
    match.save()
    match.host.save()
    return match


def add_measures(player_id, losses):
    """A match whose rounds have been measured so, oldest first."""
    match = add_result(player_id)
    for number, loss in enumerate(losses, 1):
        (round := deal_round(match, number, Standing())).save()
        match.host.measures.create(round=round, **loss._asdict())


def deal_day(player_id, day=TODAY):
    """A first attempt at a day that has the same cards in every test run."""
    DailySeed.objects.get_or_create(day=day, defaults={"seed": f"seed {day}"})
    return attempts.first_attempt(player_id, day)


def bid(round):
    play.make_move(own(round), medium(round), round.match.version)
    return round


def play_day(player_id, day=TODAY, choose=medium):
    return play_match(deal_day(player_id, day), choose)


def new_match(round):
    """Ny kamp, which gives up a match in progress."""
    return matches.start_again(
        own(round), round.match.level, round.match.target, round.match.version
    ).round


def first_legal(round):
    """A poor player, who bids 5 and then plays the first card that is allowed."""
    return 5 if round.state.board.bidding else round.state.legal_moves()[0]


def text_of(response):
    """What a reader sees of a page, on one line."""
    spaced = re.sub(r"</(dt|dd|li|p|h\d|td|th|small)>", r" \g<0>", response.text)
    return " ".join(html.unescape(strip_tags(spaced)).split())
