"""Fills a database for the statistics benchmark: one player's long history, and a busy day."""

from datetime import date, timedelta
from random import Random
from uuid import UUID, uuid4

from django.utils import timezone

from game import days
from game.ai.view import Level
from game.days.attempts import first_attempt
from game.models import Match, Player, Round, TakenSeat
from game.review.coach.verdicts import Theme
from game.review.models import Analysis
from harness.matches import play_match
from stats.models import Measure

BATCH = 5000


def fill(matches: int, results: int) -> UUID:
    """Gives the player's id. Today's own match is really played; the other totals are drawn."""
    random, player_id, today = Random(1), uuid4(), days.today()
    real = play_match(first_attempt(player_id, today))
    own = []
    for back in range(1, matches):
        day = today - timedelta(back)
        own.append(_ended(random, player_id, day if days.is_playable(day) else None, hours=back))
    players = Player.objects.bulk_create((Player() for _ in range(results - 1)), BATCH)
    rows = own + [_ended(random, player.id, today, hours=0) for player in players]
    random.shuffle(rows)  # a real player's matches lie scattered among everybody else's
    Match.objects.bulk_create(rows, BATCH)
    TakenSeat.objects.bulk_create((match.host for match in rows), BATCH)

    # The pages also read rounds, so every match gets one that is measured and reviewed.
    cards = {"number": 1, "dealer": real.dealer, "deal": real.deal, "moves": real.moves}
    rounds = Round.objects.bulk_create((Round(match=match, **cards) for match in own), BATCH)
    loss = {"bid": 2, "cards": 16, "usual": 25, "habits": {Theme.HIGH_BID: 8}}
    Measure.objects.bulk_create(
        (Measure(round=e, seat=e.match.host, **loss) for e in rounds), BATCH
    )
    verdict = {"finished_at": timezone.now(), "themes": Theme.HIGH_BID, "puzzles": []}
    analyses = (Analysis(round=round, seat=round.match.host, **verdict) for round in rounds)
    Analysis.objects.bulk_create(analyses, BATCH)
    return player_id


def _ended(random: Random, player_id: UUID, day: date | None, hours: int) -> Match:
    ended, rounds = timezone.now() - timedelta(hours=hours), random.randint(4, 9)
    winners, losers = random.randint(300, 400), random.randint(-200, 299)
    won = random.random() < 0.5
    match = Match.for_player(
        player_id,
        kind=Match.Kind.DAILY if day else Match.Kind.ORDINARY,
        day=day,
        level=Level.MEDIUM if day else random.choice(list(Level)),
        target=300,
        helped=random.random() < 0.3,
        status=Match.Status.WON if won else Match.Status.LOST,
        created_at=ended,
        begun_at=ended,
        finished_at=ended,
    )
    vars(match.host).update(
        played=True,
        level=match.level,
        helped=match.helped,
        status=match.status,
        finished_at=ended,
        score_us=winners if won else losers,
        score_them=losers if won else winners,
        rounds_played=rounds,
        contracts_bid=rounds,
        contracts_made=rounds - random.randint(0, 2),
        bags_taken=random.randint(0, 2 * rounds),
        nils_bid=1,
        nils_made=random.randint(0, 1),
        tricks_bid=random.randint(2 * rounds, 3 * rounds),
        tricks_taken=random.randint(2 * rounds, 4 * rounds),
        rounds_under_bid=random.randint(0, 1),
        rounds_over_bid=random.randint(0, 2),
    )
    return match
