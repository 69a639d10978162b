"""The one door to the computer players. Only Svær loads Numba, and only when first asked."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ai.facts import TurnFacts
from game.ai.heuristic import blind_nil, card_scores, easy, medium, medium_bidding
from game.ai.reasons import reason_for
from game.ai.reasons.aims import no_choice
from game.ai.reasons.bids import for_the_blind_choice
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.danish import say
from game.ai.reasons.sentences import NO_GAIN
from game.ai.reasons.voices import NAMELESS, Voice
from game.ai.view import Decision, Level, View
from game.rules.cards import Card
from game.rules.dealing import deal
from game.rules.moves import BLIND_NIL, Move
from game.rules.playout import play_out
from game.rules.round import RoundState
from game.rules.scoring import LONG_TARGET, Standing

if TYPE_CHECKING:
    from game.ai.search.simulation import Simulation

EFFORT_AFTERWARDS = 0.125  # a round has some thirty moves to explain


def choose(
    level: Level | str, view: View, *, effort: float = 1.0, think_ms: float | None = None
) -> Move:
    """The move that `decide` gives, without the work of a reason."""
    if Level(level) is Level.HARD:
        from game.ai.search.race import Race

        return Race(view, effort, think_ms).run()
    gentle = Level(level) is Level.EASY
    if view.board.bidding:
        by_the_hand = gentle and not view.is_last_round  # even Let then looks at the score
        return easy.choose_bid(view) if by_the_hand else medium_bidding.choose_bid(view)
    facts = TurnFacts(view)
    return easy.choose_card(facts) if gentle else medium.choose_card(facts)


def blind_choice(view: View) -> Reason:
    """Whether to bid blind, as a reason. It is the same at any level, and gets no hand.

    It is for a seat that `may_bid_blind`, and comes before `choose`.
    """
    view = view.before_looking()
    return for_the_blind_choice(view, blind=blind_nil.is_called_for(view))


def bids_blind(view: View) -> bool:
    return view.may_bid_blind and blind_choice(view).kind is Kind.BLIND_BID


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
    if level is not Level.HARD:
        return reason_for(view, choose(level, view), level)
    from game.ai.search.race import Race

    race = Race(view, effort, think_ms)
    move = race.run()
    # With a time limit, the reason must not take several times as long as the move.
    return _measured(view, move, lambda: race.simulation, 0 if think_ms else min(effort, 1))


def reason_afterwards(level: Level, view: View, move: Move) -> Reason:
    """The reason for a move that a computer has made. Let weighs nothing, so it gives its rule."""
    if level is Level.EASY or move == BLIND_NIL or (level is Level.MEDIUM and view.board.bidding):
        return reason_for(view, move, level)
    from game.ai.search.simulation import Simulation

    reason = _measured(view, move, lambda: Simulation(view), EFFORT_AFTERWARDS)
    # Mellem does not know that its move gains nothing.
    unaware = level is Level.MEDIUM and reason.kind in NO_GAIN
    return reason_for(view, move, level) if unaware else reason


def _measured(view: View, move: Move, search: Callable[[], "Simulation"], effort: float) -> Reason:
    from game.ai.reasons.measured.causes import Causes
    from game.ai.reasons.measured.choices import for_choice

    if isinstance(move, Card) and (reason := no_choice(TurnFacts(view), move)):
        return reason
    return for_choice(Causes(search(), effort), move) or reason_for(view, move)


def load_weights() -> None:
    """Loads Mellem's weights, so that the first moves do not wait for them."""
    card_scores.load()


def warm_up() -> None:
    """Compiles or loads Svær's search, so that the first move does not wait for it."""
    from game.ai.search.playouts import Recorder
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
    Recorder(simulation).play(moves[0], simulation.layouts(1))
