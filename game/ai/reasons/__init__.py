"""Why a move is made: chosen as a claim that can be checked, and only then put into Danish.

Tip, Hvorfor?, the coach and the engine all get their sentences here.
"""

from game.ai.facts import TurnFacts
from game.ai.heuristic import easy, medium
from game.ai.reasons.bids import for_bid, for_unsearched_bid
from game.ai.reasons.cards import for_card
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.danish import say
from game.ai.reasons.voices import NAMELESS, Voice
from game.ai.view import Level, View
from game.rules.cards import Card
from game.rules.moves import Move

__all__ = ["Voice", "explain", "reason_for", "say"]


def explain(view: View, move: Move, voice: Voice = NAMELESS, level: Level | None = None) -> str:
    return say(reason_for(view, move, level), voice)


def reason_for(view: View, move: Move, level: Level | None = None) -> Reason:
    """For any legal move, with no search. `level` is the computer's that made it."""
    if not isinstance(move, Card):
        if level is Level.EASY:  # which never looks at the score
            return for_bid(view, move, minds_the_match=False)
        return for_unsearched_bid(view, move)
    now = TurnFacts(view)
    ranked = medium.ranked_cards(now)
    if level is Level.EASY and len(ranked) > 1 and easy.random_card(now) == move:
        return Reason(Kind.AT_RANDOM, move)
    return for_card(now, move, ranked)
