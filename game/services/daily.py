"""What staff do with the days' seeds, and a day's par."""

from datetime import date, timedelta
from itertools import count

from game.ai.players import decide
from game.ai.view import Level
from game.models import DailySeed, Match
from game.models.seeds import new_seed
from game.rules.scoring import SHORT_TARGET, Standing
from game.services.dealing import deal_round
from game.services.errors import Refused

Scores = tuple[int, int]


def add_day(day: date, seed: str = "") -> DailySeed:
    """Without a seed, the day gets a random one."""
    daily, created = DailySeed.objects.get_or_create(day=day, defaults={"seed": seed or new_seed()})
    if not created:
        raise Refused(f"Den {daily} har netop fået kort. Find dagen på listen for at ændre dem.")
    return daily


def add_days(first: date, last: date) -> int:
    """Gives random seeds to the days that have none, and answers how many those were."""
    wanted = {first + timedelta(days) for days in range((last - first).days + 1)}
    there = DailySeed.objects.filter(day__range=(first, last)).values_list("day", flat=True)
    missing = [DailySeed(day=day) for day in sorted(wanted.difference(there))]
    return len(DailySeed.objects.bulk_create(missing, ignore_conflicts=True))


def set_seed(daily: DailySeed, seed: str = "") -> None:
    """Without a seed, the day gets a random one.

    The first match of a day locks this same row, so one of the two writes always loses.
    """
    seed = seed or new_seed()
    if not DailySeed.objects.filter(pk=daily.pk, locked=False).update(seed=seed, par=[]):
        raise Refused(f"Den {daily} er låst, fordi nogen er begyndt. Kortene er ikke ændret.")
    daily.seed, daily.par = seed, []


def par_of(day: date) -> list[Scores]:
    """The scores after each round when Mellem has the player's seat. Played once, then stored."""
    daily = DailySeed.objects.get(day=day)
    if not daily.par:
        daily.par = _play_with_medium(daily.seed)
        DailySeed.objects.filter(pk=daily.pk, seed=daily.seed).update(par=daily.par)
    return [(us, them) for us, them in daily.par]


def _play_with_medium(seed: str) -> list[Scores]:
    match = Match(level=Level.MEDIUM, target=SHORT_TARGET, seed=seed)
    standing, scores = Standing(), []
    for number in count(1):
        round = deal_round(match, number, standing)
        state = round.state
        while not state.board.over:
            state = state.after(decide(Level.MEDIUM, round.view(state)).move)
        standing = standing.after(state.board)
        scores.append(standing.scores)
        if standing.winner(match.target) is not None:
            break
    return scores
