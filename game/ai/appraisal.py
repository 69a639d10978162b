"""Svær's figures for every move of a turn, and its reasons. Importing this loads Numba."""

from dataclasses import replace
from functools import cached_property

from game.ai.reasons import Reason
from game.ai.reasons.measured.causes import Causes
from game.ai.search.outcomes import Appraisal, Contrast, Outcome
from game.ai.search.playouts import Recorder
from game.ai.search.race import Race
from game.ai.search.simulation import MOST_BATCHES, Simulation
from game.ai.view import View
from game.rules.cards import Card
from game.rules.moves import Move

__all__ = ["Appraisal", "Outcome", "Study", "Survey", "appraise"]

FIRST_PASS, LAST_PASS, GROWTH = 24, 400, 3  # batches of layouts
LAST_PASS_BUDGET = 24_000  # whole rounds a move; only solved layouts cost enough to reach it
# A move is tried no further once it is so many standard errors more than this behind.
BEHIND_POINTS, BEHIND_WINS, BEHIND_ERRORS = 6, 0.03, 3
SETTLED = 0.4  # points of standard error, where more layouts would change nothing


class Study:
    """Every move of one turn on the same layouts. Its advice follows from the view alone."""

    def __init__(self, view: View, effort: float = 1.0) -> None:
        self._race = race = Race(view, effort)
        self._simulation = race.simulation
        affordable = min(LAST_PASS, LAST_PASS_BUDGET / self._simulation.cost(1))
        last_pass = min(max(FIRST_PASS, int(affordable * effort)), MOST_BATCHES)
        self._batches: dict[Move, int] = {}
        close, batches = race.moves, FIRST_PASS
        while True:
            self._batches |= dict.fromkeys(close, batches)
            self.advice, _ = race.heat(close, batches)
            gaps = {move: self._gap(move) for move in close}
            close = [move for move in close if not _is_behind(gaps[move])]
            if batches == last_pass or all(gaps[move].points_error < SETTLED for move in close):
                break
            batches = min(GROWTH * batches, last_pass)

    def appraisal(self, *closely: Move) -> Appraisal:
        """Every move's outcome. Those in `closely` get a second pass however poor they are."""
        view, most = self._simulation.view, self._batches[self.advice]
        for move in map(self._proxy, closely):
            self._batches[move] = max(self._batches[move], min(GROWTH * FIRST_PASS, most))
        advised, outcomes = self._simulation.outcome(self.advice, most), []
        gaps = {move: self._gap(move) for move in self._race.moves}
        for move in self._race.moves if view.board.bidding else view.board.legal_cards(view.hand):
            gap = gaps[self._proxy(move)]
            wins = min(max(advised.win_chance + gap.wins, 0.0), 1.0)
            outcome = replace(gap.own, move=move, points=advised.points + gap.points)
            outcome = replace(outcome, error=gap.points_error, win_error=gap.wins_error)
            outcomes.append(replace(outcome, win_chance=wins))
        outcomes.sort(key=lambda outcome: (-outcome.points, outcome.move != self.advice))
        unusual = {each.move for each in outcomes} - self._race.conventional
        return Appraisal(tuple(outcomes), self.advice, frozenset(unusual))

    def why_better(self, move: Move, rival: Move, *, for_the_match: bool, effort: float) -> Reason:
        self._causes.effort = effort
        proxies = self._proxy(move), self._proxy(rival)
        reason = self._causes.why_better(*proxies, for_the_match=for_the_match)
        return reason.for_equals(move, rival)

    def svaers_own(self) -> Move:
        return self._race.run()

    @cached_property
    def _causes(self) -> Causes:
        return Causes(self._simulation)

    def _proxy(self, move: Move) -> Move:
        """The move that is searched in its place: a card's lowest equal, or the bid itself."""
        return self._causes.facts.equals_of(move)[0] if isinstance(move, Card) else move

    def _gap(self, move: Move) -> Contrast:
        batches = min(self._batches[move], self._batches[self.advice])
        return self._simulation.contrast(move, self.advice, batches)


def _is_behind(gap: Contrast) -> bool:
    points = gap.points + BEHIND_ERRORS * gap.points_error < -BEHIND_POINTS
    wins = gap.wins + BEHIND_ERRORS * gap.wins_error
    return wins < -BEHIND_WINS or (points and wins < 0)


def appraise(view: View, must_include: Move | None = None, *, effort: float = 1.0) -> Appraisal:
    """Every legal move's outcome. `must_include` gets a second pass however poor it is.

    The layouts come from `view.seed`, and `choice` is what `decide` gives at the same effort.
    """
    study = Study(view, effort)
    choice = study.svaers_own()
    appraisal = study.appraisal(choice, choice if must_include is None else must_include)
    return replace(appraisal, choice=choice)


class Survey:
    """A study of the lowest card of each run of equals, all on the very same layouts."""

    def __init__(self, view: View, *, reads_play: bool = True) -> None:
        self._causes = Causes(Simulation(view, reads_play=reads_play))

    def outcomes(self, batches: int) -> list[Outcome]:
        """Each card's outcome, the one with most points first."""
        facts, simulation = self._causes.facts, self._causes.simulation
        cards = [run[0] for run in facts.runs_of_equals(facts.legal)]
        cards.sort(key=lambda c: -simulation.root.points(simulation.results(c, batches)).mean())
        gaps = (simulation.contrast(card, cards[0], batches) for card in cards)
        return [replace(gap.own, error=gap.points_error, win_error=gap.wins_error) for gap in gaps]

    def solved_points(self, cards: list[Card], tricks: int, batches: int) -> list[float]:
        """Each card's mean points, with the solver guiding so many of the last tricks."""
        simulation = self._causes.simulation
        recorder = Recorder(simulation, tricks)
        playouts = (recorder.playouts(card, batches) for card in cards)
        return [
            float(simulation.root.points(each.results[each.guided]).mean()) for each in playouts
        ]

    def why_better(self, move: Move, rival: Move, *, effort: float) -> Reason:
        self._causes.effort = effort
        return self._causes.why_better(move, rival, for_the_match=False)
