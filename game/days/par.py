"""Par: the result that Mellem gets with a day's cards in the player's seat."""

from datetime import date

from game.ai.players import choose
from game.ai.view import View
from game.days.attempts import LEVEL, TARGET
from game.models import DailySeed
from game.rules.moves import Move
from game.rules.playout import play_match
from game.rules.round import RoundState
from game.rules.scoring import Standing


def par_of(day: date) -> list[tuple[int, int]]:
    """Par's scores after each round of the day. The match is played once, then stored."""
    daily = DailySeed.objects.get(day=day)
    if not daily.par:
        rounds = play_match(daily.seed, TARGET, _computers_move)
        daily.par = [standing.after(board).scores for standing, board in rounds]
        DailySeed.objects.filter(pk=daily.pk, seed=daily.seed).update(par=daily.par)
    return [(us, them) for us, them in daily.par]


def _computers_move(standing: Standing, state: RoundState) -> Move:
    return choose(LEVEL, View.of(state, standing, TARGET, seed=0))  # Mellem uses no seed
