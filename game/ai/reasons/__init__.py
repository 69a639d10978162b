"""Why a move is made: chosen as a claim that can be checked, and only then put into Danish.

Tip, Hvorfor?, the coach, the puzzles and the engine all get their sentences here. `measured` finds
a cause with the search, and loads Numba. What is here needs no search, and foretells nothing.
"""

from typing import Any

from game.ai.facts import TurnFacts
from game.ai.reasons.aims import for_card
from game.ai.reasons.bids import for_bid, for_the_blind_choice, for_unsearched_bid
from game.ai.reasons.claims import Reason
from game.ai.reasons.danish import say, say_in_hindsight
from game.ai.reasons.voices import NAMELESS, Voice
from game.ai.view import Level, View
from game.rules.cards import Card
from game.rules.moves import BLIND_NIL, Move

__all__ = ["Reason", "Voice", "explain", "reason_for", "say", "say_in_hindsight", "stored_reason"]


def explain(view: View, move: Move, voice: Voice = NAMELESS, level: Level | None = None) -> str:
    return say(reason_for(view, move, level), voice)


def reason_for(view: View, move: Move, level: Level | None = None) -> Reason:
    """The reason for any legal move, with no search. `level` is the computer's that made it."""
    if isinstance(move, Card):
        return for_card(TurnFacts(view), move, level)
    if move == BLIND_NIL:
        return for_the_blind_choice(view, blind=True)
    if level is Level.EASY and not view.is_last_round:
        return for_bid(view, move, by_the_hand_alone=True)
    return for_unsearched_bid(view, move)


def stored_reason(stored: dict[str, Any] | str) -> Reason | str:
    """A reason from its JSON. Earlier releases stored the sentence, which `say` takes too."""
    return stored if isinstance(stored, str) else Reason.from_json(stored)
