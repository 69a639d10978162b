"""The one door to the computer players. Only Svær loads Numba, and only when first asked."""

from game.ai.facts import TurnFacts
from game.ai.heuristic import easy, medium, medium_bidding
from game.ai.reasons import explain
from game.ai.reasons.bids import explain_bid
from game.ai.reasons.cards import explain_card
from game.ai.reasons.figures import explain_with_figure
from game.ai.view import Decision, Level, View
from game.rules.dealing import deal
from game.rules.playout import play_out
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing


def decide(
    level: Level | str, view: View, *, effort: float = 1.0, think_ms: float | None = None
) -> Decision:
    """The move of the seat in turn, always the same for the same view.

    `effort` scales Svær's number of samples. `think_ms` replaces that number by CPU time, and so
    gives up the promise of the same move.
    """
    if Level(level) is Level.HARD:
        from game.ai.search.race import Race

        race = Race(view, effort, think_ms)
        move = race.run()
        outcome = race.outcome(move)
        reason = explain_with_figure(view, outcome) if outcome else explain(view, move)
        return Decision(move, reason)
    gentle = Level(level) is Level.EASY
    if view.board.bidding:
        bid = easy.choose_bid(view) if gentle else medium_bidding.choose_bid(view)
        return Decision(bid, explain_bid(view, bid))
    now = TurnFacts(view)
    card = easy.choose_card(now) if gentle else medium.choose_card(now)
    return Decision(card, explain_card(now, card))


def warm_up() -> None:
    """Compiles or loads Svær's search, so that the first move does not wait for it."""
    from game.ai.search.simulation import Simulation

    # Only the last tricks use all of the compiled code.
    dealt = RoundState.restore(deal("warm-up", 1), dealer=0)
    state = play_out(dealt, lambda state: state.legal_moves()[0]).rewound(48)
    simulation, moves = (
        Simulation(View.of(state, Standing(), LONG_TARGET, seed=0)),
        state.legal_moves(),
    )
    simulation.root.prior_scores(simulation.weights.policy, [*moves])
    simulation.results(moves[0], 1)
