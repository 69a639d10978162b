"""The days' seeds: a first visitor makes one, or staff do."""

from datetime import date, timedelta

from game.models import DailySeed
from game.models.seeds import new_seed
from game.services.errors import Refused


def seed_of(day: date) -> str:
    """The day's seed, which the first to ask makes."""
    # The day is unique, so two who ask at once get the same seed.
    return DailySeed.objects.get_or_create(day=day)[0].seed


def add_day(day: date, seed: str = "") -> DailySeed:
    """Adds a day with this seed, or with a random one."""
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
    """Gives an unlocked day this seed, or a random one.

    The first match of a day locks this same row, so one of the two writes always loses.
    """
    seed = seed or new_seed()
    if not DailySeed.objects.filter(pk=daily.pk, locked=False).update(seed=seed, par=[]):
        raise Refused(f"Den {daily} er låst, fordi nogen er begyndt. Kortene er ikke ændret.")
    daily.seed, daily.par = seed, []
