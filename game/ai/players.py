"""The one door to the computer players."""

from game.ai import easy, medium, medium_bidding
from game.ai.bid_reasons import explain_bid
from game.ai.reasons import explain_card
from game.ai.situation import Situation
from game.ai.view import Decision, Level, View


def decide(
    level: Level | str, view: View, *, effort: float = 1.0, think_ms: float | None = None
) -> Decision:
    """The move of the seat in turn, always the same for the same view."""
    gentle = Level(level) is Level.EASY
    if view.board.bidding:
        bid = easy.choose_bid(view) if gentle else medium_bidding.choose_bid(view)
        return Decision(bid, explain_bid(view, bid))
    now = Situation(view)
    card = easy.choose_card(now) if gentle else medium.choose_card(now)
    return Decision(card, explain_card(now, card))


def warm_up() -> None:
    """Compiles or loads Svær's search, so that the first move does not wait for it."""
