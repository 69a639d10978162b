"""The Danish for a move: one sentence, from what the seat in turn can know."""

from game.ai.facts import TurnFacts
from game.ai.reasons.bids import explain_bid
from game.ai.reasons.cards import explain_card
from game.ai.view import View
from game.rules.cards import Card
from game.rules.moves import Move


def explain(view: View, move: Move) -> str:
    if isinstance(move, Card):
        return explain_card(TurnFacts(view), move)
    return explain_bid(view, move)
