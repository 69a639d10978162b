"""Why one move beats another: the stake that carries the gap, and the event that brings it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from game.ai.facts import TurnFacts
from game.ai.match_odds import may_end
from game.ai.reasons.aims import with_stake
from game.ai.reasons.claims import ABOUT_BAGS, FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.measured import ducking, nils, stakes, tricks
from game.ai.reasons.measured.duel import Duel, Event, cause_among
from game.ai.reasons.measured.stakes import Line
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.rollouts import MADE, WIN
from game.ai.search.kernels.table import LANES
from game.ai.search.playouts import Recorder
from game.ai.search.simulation import Simulation
from game.rules.cards import Card
from game.rules.moves import NIL, Move
from game.rules.rule_set import RuleSet
from game.rules.seats import left_of

# Batches of layouts at full effort. A look is taken again, so many times closer, until it is sure.
GLANCE, MOST_WEIGHED, CLOSER = 24, 384, 4
FEWEST_PLAYED, FIRST_PLAYED, MOST_PLAYED = 16, 32, 128
# In whole rounds. Only solved layouts cost enough to reach these.
WEIGHING_BUDGET, PLAYING_BUDGET = 30_000, 12_000
LEAST_POINTS, LEAST_WINS, LEAST_ERRORS = 1.5, 0.015, 3  # of a gap that is called a gain
PLAYED_ERRORS = 1.5  # the same gap must show when the cards are played out
SHARE, SHARE_ERRORS = 0.55, 1.25  # of the gap, that a stake must carry
DECISIVE = 0.65  # of the gain in the chance of the match, that must come from how it ends now
ASSURED = 0.97  # a contract's chance
LEAST_CHANCE, LEAST_BAGS = 0.02, 0.1  # the smallest differences that a figure can show


class Gap:
    """What a move gains on its rival by the search's values, looked at until that is known."""

    def __init__(self, simulation: Simulation, move: Move, rival: Move, effort: float) -> None:
        self.move, self.rival, self.at_stake = move, rival, may_end(simulation.view)
        self.rules = simulation.view.rules
        most = effort * min(MOST_WEIGHED, WEIGHING_BUDGET / simulation.cost(2))
        batches = max(GLANCE, min(simulation.tried(move), simulation.tried(rival)))
        while True:
            self.own, self.other = (simulation.results(each, batches) for each in (move, rival))
            self.lines = stakes.by_line(simulation.root, self.own, self.other)
            self.points, self.wins = self.lines.sum(axis=0), (self.own - self.other)[:, WIN]
            if self.is_clear or self._is_slight or batches >= int(most):
                break
            batches = min(CLOSER * batches, int(most))

    @property
    def gains_points(self) -> bool:
        return _is_gain(self.points, LEAST_POINTS)

    @property
    def gains_wins(self) -> bool:
        return _is_gain(self.wins, LEAST_WINS)

    @property
    def is_clear(self) -> bool:
        return self.gains_wins or (self.gains_points and self.wins.mean() >= 0)

    @property
    def _is_slight(self) -> bool:
        slight = stakes.surely_positive(LEAST_POINTS - self.points, 1)
        return slight and not (self.at_stake and self.wins.mean() > LEAST_WINS / 2)


def _is_gain(samples: Array, least: float) -> bool:
    return float(samples.mean()) >= least and stakes.surely_positive(samples, LEAST_ERRORS)


class Causes:
    """Explains the moves of one turn, on the layouts that its search has drawn."""

    def __init__(self, simulation: Simulation, effort: float = 1.0) -> None:
        self.simulation, self.view, self.effort = simulation, simulation.view, effort

    @cached_property
    def facts(self) -> TurnFacts:
        return TurnFacts(self.view)

    @cached_property
    def _recorder(self) -> Recorder:
        return Recorder(self.simulation)

    def gap(self, move: Move, rival: Move) -> Gap:
        return Gap(self.simulation, move, rival, self.effort)

    def reason(self, gap: Gap, *, for_the_match: bool | None = None) -> Reason:
        """With its figures. `for_the_match` is measured too, unless it is given.

        It names nothing where the gain does not show once the cards are played to the end.
        """
        if isinstance(gap.move, Card) and isinstance(gap.rival, Card):
            return self._between_cards(gap, gap.move, gap.rival, for_the_match)
        assert isinstance(gap.move, int)
        assert isinstance(gap.rival, int)
        return _between_bids(gap, gap.move, gap.rival, for_the_match=bool(for_the_match))

    def why_better(self, move: Move, rival: Move, *, for_the_match: bool) -> Reason:
        """For a move that is known to be better. The match is named if it is given or measured."""
        return self.reason(self.gap(move, rival), for_the_match=for_the_match or None)

    def shows_when_played_out(self, gap: Gap) -> bool:
        """Whether a bid's gain in the chance of the match is there without the forecasts too."""
        batches = min(len(gap.own), MOST_PLAYED)
        own, other = (self.simulation.played_out(bid, batches) for bid in (gap.move, gap.rival))
        return stakes.surely_positive((own - other)[:, WIN], PLAYED_ERRORS)

    def _between_cards(self, gap: Gap, card: Card, rival: Card, given: bool | None) -> Reason:
        most = int(self.effort * min(MOST_PLAYED, PLAYING_BUDGET / self.simulation.cost(1)))
        batches = max(min(FIRST_PLAYED, most), FEWEST_PLAYED)
        while True:
            after, instead = (self._recorder.playouts(each, batches) for each in (card, rival))
            reason, line = self._cause(gap, Duel(self.facts, card, rival, after, instead), given)
            if (line and reason.kind is not Kind.GAIN) or batches >= most:
                return _with_figures(reason, gap, line)
            batches = min(CLOSER * batches, most)

    def _cause(self, gap: Gap, duel: Duel, given: bool | None) -> tuple[Reason, Line | None]:
        results = duel.after.results, duel.instead.results
        for_the_match = self._decides(gap, *results) if given is None else given
        split = stakes.match_by_line if for_the_match else stakes.by_line
        lines = split(self.simulation.root, *results)
        by_batch = lines.reshape(len(lines), -1, LANES).mean(axis=2)
        if not stakes.surely_positive(by_batch.sum(axis=0), PLAYED_ERRORS):
            return Reason(Kind.GAIN, duel.card, duel.rival, for_the_match=bool(given)), None
        line = _carrier(by_batch, None if for_the_match else gap.lines, gap.rules)
        gains = lines[[*line.rows]].sum(axis=0) if line else lines.sum(axis=0)
        found = (cause_among(events, gains) for events in _events(duel, line, by_batch))
        reason = next((each for each in found if each), Reason(Kind.GAIN, duel.card, duel.rival))
        takes = duel.facts.last and duel.goes_over and duel.facts.ahead in duel.facts.opponents
        if reason.kind is Kind.GAIN and takes and not line:
            reason = replace(reason, kind=Kind.TAKE)  # all that parts them, and there to be seen
        if line:
            nil = left_of(self.view.seat, line.seat) if line.seat else None
            reason = with_stake(self.facts, reason, line.stake, nil)
        # A player who is told to lose tricks will ask about those that the contract lacks.
        made = min(gap.own[:, MADE].mean(), duel.after.results[:, MADE].mean())
        assured = reason.stake in ABOUT_BAGS and self.facts.lacks_tricks and bool(made >= ASSURED)
        return replace(reason, for_the_match=for_the_match, assured=assured), line

    def _decides(self, gap: Gap, own: Array, other: Array) -> bool:
        """Whether it is the match that the card gains, and not just points on the way to it."""
        wins = (own - other)[:, WIN]
        ending = wins[stakes.ends_differently(own, other)].sum()
        return gap.gains_wins and (bool(ending > DECISIVE * wins.sum() > 0) or not gap.gains_points)


def _carrier(played: Array, weighed: Array | None, rules: RuleSet) -> Line | None:
    """The line that carries the gap when the cards are played out, if the search's values agree."""
    for line in stakes.candidates(played, rules):
        agreed = weighed is None or stakes.carries(line, weighed, SHARE, 0)
        if agreed and stakes.carries(line, played, SHARE, SHARE_ERRORS):
            return line
    return None


def _events(duel: Duel, line: Line | None, lines: Array) -> Iterator[Iterable[Event]]:
    """In groups, of which the first that has a cause counts."""
    # Only the wish for more tricks can be understood without its stake.
    stake = (line or stakes.candidates(lines, duel.facts.view.rules)[0]).stake
    if stake in FOR_MORE_TRICKS:
        yield tricks.Winning(duel, line and stake).events()
    elif line and (stake in ABOUT_BAGS or stake is Stake.OWN_NIL):
        yield ducking.events(duel, own_nil=stake is Stake.OWN_NIL)
    elif line:
        yield nils.saving(duel) if stake is Stake.PARTNERS_NIL else nils.breaking(duel, line.seat)
        # A reason has room for one seat, and that is the nil's.
        yield (each for each in tricks.Winning(duel, stake).events() if not each.reason.seat)


def _between_bids(gap: Gap, bid: int, rival: int, *, for_the_match: bool) -> Reason:
    reason = Reason(Kind.GAIN, bid, rival, for_the_match=for_the_match)
    if for_the_match:
        return _with_figures(reason, gap, None)
    if NIL in (bid, rival):
        nil = next(line for line in stakes.LINES if line.stake is Stake.OWN_NIL)
        figures = stakes.figure(nil, gap.own), stakes.figure(nil, gap.other)
        kind = Kind.NIL_PAYS if bid == NIL else Kind.NIL_TOO_RISKY
        return replace(reason, kind=kind, figures=figures, worth=gap.rules.nil)
    line = _carrier(gap.lines, None, gap.rules)
    if line and line.stake is Stake.CONTRACT and bid > rival:
        figures = stakes.figure(line, gap.own), stakes.figure(line, gap.other)
        return replace(reason, kind=Kind.RICHER_BID, stake=line.stake, figures=figures)
    return _with_figures(
        replace(reason, stake=line and line.stake, seat=line.seat if line else 0), gap, line
    )


def _with_figures(reason: Reason, gap: Gap, line: Line | None) -> Reason:
    """Unless they are too close to show what they are said to."""
    if reason.for_the_match:
        own, other = (float(each[:, WIN].mean()) for each in (gap.own, gap.other))
    elif line and len(line.rows) == 1 and line is not stakes.EXTRA_TRICKS:
        own, other = (stakes.figure(line, each) for each in (gap.own, gap.other))
    else:
        return reason
    counts_bags = reason.stake in ABOUT_BAGS and not reason.for_the_match
    gain = other - own if counts_bags and reason.stake is Stake.BAGS else own - other
    least = LEAST_BAGS if counts_bags else LEAST_CHANCE
    return replace(reason, figures=(own, other)) if gain >= least else reason
