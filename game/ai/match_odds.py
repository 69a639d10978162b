"""The chance of winning the match from a standing between two rounds."""

from math import exp, sqrt

from game.rules.scoring import Standing


def win_chance(standing: Standing, target: int) -> float:
    """For pair 0."""
    winner = standing.winner(target)
    if winner is not None:
        return float(winner == 0)
    us, them = (
        score - 7 * bags for score, bags in zip(standing.scores, standing.bags, strict=True)
    )
    rounds_left = max(1.0, (target - max(us, them)) / 55)
    return 1 / (1 + exp(max(-30, min(30, (them - us) / (55 * sqrt(rounds_left))))))
