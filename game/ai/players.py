"""The one door to the computer players. Only Svær loads Numba, and only when first asked."""

from game.ai.facts import TurnFacts
from game.ai.heuristic import easy, medium, medium_bidding
from game.ai.reasons import reason_for
from game.ai.reasons.cards import for_card, no_choice
from game.ai.reasons.claims import Reason
from game.ai.reasons.danish import say
from game.ai.reasons.searched import for_choice
from game.ai.reasons.voices import NAMELESS, Voice
from game.ai.view import Decision, Level, View
from game.rules.cards import Card
from game.rules.dealing import deal
from game.rules.moves import Move
from game.rules.playout import play_out
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing


def choose(
    level: Level | str, view: View, *, effort: float = 1.0, think_ms: float | None = None
) -> Move:
    """The move that `decide` gives, without the work of a reason."""
    if Level(level) is Level.HARD:
        from game.ai.search.race import Race

        return Race(view, effort, think_ms).run()
    gentle = Level(level) is Level.EASY
    if view.board.bidding:
        return easy.choose_bid(view) if gentle else medium_bidding.choose_bid(view)
    now = TurnFacts(view)
    return easy.choose_card(now) if gentle else medium.choose_card(now)


def decide(
    level: Level | str,
    view: View,
    *,
    effort: float = 1.0,
    think_ms: float | None = None,
    voice: Voice = NAMELESS,
) -> Decision:
    """The move of the seat in turn, always the same for the same view.

    `effort` scales Svær's number of samples. `think_ms` replaces that number by CPU time, and so
    gives up the promise of the same move.
    """
    reason = reasoned(Level(level), view, effort, think_ms)
    return Decision(reason.move, say(reason, voice))


def reasoned(
    level: Level, view: View, effort: float = 1.0, think_ms: float | None = None
) -> Reason:
    """The move with its reason as data."""
    if level is Level.HARD:
        return _searched(view, effort, think_ms)
    if level is Level.EASY or view.board.bidding:
        return reason_for(view, choose(level, view), level)
    now = TurnFacts(view)
    ranked = medium.ranked_cards(now)
    return for_card(now, ranked[0], ranked)


def _searched(view: View, effort: float, think_ms: float | None) -> Reason:
    from game.ai.search.race import Race

    race = Race(view, effort, think_ms)
    move = race.run()
    if isinstance(move, Card) and (reason := no_choice(TurnFacts(view), move)):
        return reason
    closely: list[Move] = []
    while contrasts := race.contrasts(move, closely):
        reason = for_choice(view, contrasts)
        quoted = reason.evidence or reason
        if not any(quoted.figures) or quoted.rival is None or quoted.rival in closely:
            return reason
        closely.append(quoted.rival)  # a figure is only said after a closer look
    return reason_for(view, move)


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
