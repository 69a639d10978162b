"""Why one move beats another: the stake that carries the gap, and the event that brings it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from game.ai.facts import TurnFacts
from game.ai.reasons.aims import with_stake
from game.ai.reasons.claims import ABOUT_A_NIL, ABOUT_BAGS, FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.measured import ducking, nils, stakes, tricks
from game.ai.reasons.measured.duel import Duel, Event, causes_among
from game.ai.reasons.measured.gap import CLOSER, Gap
from game.ai.reasons.measured.purposes import second_purpose
from game.ai.reasons.measured.stakes import Line
from game.ai.reasons.sentences import NO_EVENT, PRICES
from game.ai.search.kernels.compiler import Array
from game.ai.search.kernels.rollouts import MADE, WIN
from game.ai.search.kernels.table import LANES
from game.ai.search.playouts import Playouts, Recorder
from game.ai.search.simulation import Simulation
from game.rules.cards import Card
from game.rules.moves import NIL, Move
from game.rules.seats import left_of

FEWEST_PLAYED, FIRST_PLAYED, MOST_PLAYED = 16, 32, 128  # batches of layouts at full effort
PLAYING_BUDGET = 12_000  # in whole rounds. Only solved layouts cost enough to reach it
PLAYED_ERRORS = 1.5  # the same gap must show when the cards are played out
SIDE_ERRORS = 2.5  # and so must a single line's, which is one of several that might
LEAST_TRADED = 0.8  # points
LEAST_ASIDE, ALWAYS_ASIDE, ASIDE_SHARE = 5, 12, 0.25  # points, and of the gap between those
SHARE, SHARE_ERRORS = 0.55, 1.25  # of the gap, that a stake must carry
DECISIVE = 0.65  # of the gain in the chance of the match, that must come from how it ends now
ASSURED = 0.97  # a contract's chance
FOR_THIS_TRICK = {Kind.FIGHT, Kind.CASH, Kind.WIN_CHEAPLY, Kind.DRIVE_OUT}
LEAST_CHANCE, LEAST_BAGS = 0.02, 0.1  # the smallest differences that a figure can show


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
        """The reason for the gap, with its figures. `for_the_match` is measured unless given.

        It names nothing where the gain does not show once the cards are played to the end.
        """
        if isinstance(gap.move, Card) and isinstance(gap.rival, Card):
            return self._between_cards(gap, gap.move, gap.rival, for_the_match)
        assert isinstance(gap.move, int)
        assert isinstance(gap.rival, int)
        return _between_bids(gap, gap.move, gap.rival, for_the_match=bool(for_the_match))

    def why_better(self, move: Move, rival: Move, *, for_the_match: bool) -> Reason:
        """The reason for a move that is known to be better than its rival.

        The match is named if it is given or measured.
        """
        return self.reason(self.gap(move, rival), for_the_match=for_the_match or None)

    def shows_when_played_out(self, gap: Gap) -> bool:
        """Whether a bid's gain in the chance of the match is there without the forecasts too."""
        batches = min(len(gap.own), MOST_PLAYED)
        own, other = (self.simulation.played_out(bid, batches) for bid in (gap.move, gap.rival))
        return stakes.surely_positive((own - other)[:, WIN], PLAYED_ERRORS)

    def trade_off(self, gap: Gap) -> Reason | None:
        """The line that a card is better for, and how, where it comes out level with its rival.

        So small a gain with no event may be no more than a quirk of the rollout player.
        """
        assert isinstance(gap.move, Card)
        assert isinstance(gap.rival, Card)
        gaining = gap.lines_that(1, LEAST_TRADED)
        for line in sorted(gaining, key=lambda line: line.stake not in ABOUT_A_NIL):
            duel = self._duel(gap.move, gap.rival, self._first_look)
            lines = stakes.by_line(self.simulation.root, duel.after.results, duel.instead.results)
            if stakes.surely_positive(_by_batch(lines)[line.rows[0]], SIDE_ERRORS):
                reason = self._on_line(gap, duel, line, lines)
                moot = self.risks_the_contract(reason) or gap.bags_are_moot(reason.stake)
                if reason.kind is not Kind.GAIN and not moot:
                    return replace(reason, tie=True, also=None)
        return None

    def played(self, line: Line, gap: Gap) -> Array:
        """By batch: what the card gains on one line, when both are played to the end."""
        assert isinstance(gap.move, Card)
        assert isinstance(gap.rival, Card)
        duel = self._duel(gap.move, gap.rival, max(self._closest_look, FEWEST_PLAYED))
        lines = stakes.by_line(self.simulation.root, duel.after.results, duel.instead.results)
        gains: Array = _by_batch(lines)[line.rows[0]]
        return gains

    def playouts(self, card: Card) -> Playouts:
        """A few playouts of the card, enough to tell what can happen."""
        return self._recorder.playouts(card, FEWEST_PLAYED)

    def risks_the_contract(self, reason: Reason) -> bool:
        return reason.stake in ABOUT_BAGS and self.facts.lacks_tricks and not reason.assured

    @property
    def _closest_look(self) -> int:
        return int(self.effort * min(MOST_PLAYED, PLAYING_BUDGET / self.simulation.cost(1)))

    @property
    def _first_look(self) -> int:
        return max(min(FIRST_PLAYED, self._closest_look), FEWEST_PLAYED)

    def _duel(self, card: Card, rival: Card, batches: int) -> Duel:
        after, instead = (self._recorder.playouts(each, batches) for each in (card, rival))
        return Duel(self.facts, card, rival, after, instead)

    def _between_cards(self, gap: Gap, card: Card, rival: Card, given: bool | None) -> Reason:
        batches, most = self._first_look, self._closest_look
        while True:
            reason, line = self._cause(gap, self._duel(card, rival, batches), given)
            if (line and reason.kind not in NO_EVENT) or batches >= most:
                return _with_figures(reason, gap, line)
            batches = min(CLOSER * batches, most)

    def _cause(self, gap: Gap, duel: Duel, given: bool | None) -> tuple[Reason, Line | None]:
        root, results = self.simulation.root, (duel.after.results, duel.instead.results)
        for_the_match = self._decides(gap, *results) if given is None else given
        points = stakes.by_line(root, *results)
        lines = stakes.match_by_line(root, *results) if for_the_match else points
        by_batch = _by_batch(lines)
        if not stakes.surely_positive(by_batch.sum(axis=0), PLAYED_ERRORS):
            only_wins = given is None and gap.gains_wins and not gap.gains_points
            gain = Reason(Kind.GAIN, duel.card, duel.rival, for_the_match=given or only_wins)
            return gain, None
        candidates = stakes.candidates(by_batch, gap.rules)
        line, second = _carrier(candidates, by_batch, None if for_the_match else gap.lines), None
        # A nil that ducks does so for its own sake first, whatever else it gains.
        ducks = duel.ducks and self.facts.own_nil and not (line and line.stake is Stake.OWN_NIL)
        if (ducks or not line) and not for_the_match:
            line, second = _two_carriers(gap, by_batch) or (line, None)
        reason = self._on_line(gap, duel, line, lines)
        if reason.kind is Kind.GAIN and reason.stake in duel.cannot_gain:
            return Reason(Kind.GAIN, duel.card, duel.rival, for_the_match=for_the_match), None
        if second:
            also: Reason | None = self.about(second, Reason(Kind.ALSO_GAINS, gap.move, gap.rival))
        else:
            also = self._aside(gap, duel, line, _by_batch(points)) or reason.also
        if reason.kind is Kind.GIVE_UP_NIL and also and also.stake is Stake.OWN_NIL:
            also = None  # the nil is not just at risk, and the first sentence has said so
        return replace(reason, for_the_match=for_the_match, also=also), line

    def _on_line(self, gap: Gap, duel: Duel, line: Line | None, lines: Array) -> Reason:
        """The reason whose event parts the cards where the line gains, or else the whole."""
        gains = lines[[*line.rows]].sum(axis=0) if line else lines.sum(axis=0)
        groups = (causes_among(events, gains) for events in _events(duel, line, lines))
        reason, *others = next(filter(None, groups), [Reason(Kind.GAIN, duel.card, duel.rival)])
        takes = duel.facts.last and duel.goes_over and duel.facts.ahead in duel.facts.opponents
        if reason.kind is Kind.GAIN and takes and not line:
            reason = replace(reason, kind=Kind.TAKE)  # all that parts them, and there to be seen
        to_come = (
            line
            and line.stake is Stake.THEIR_NIL
            and duel.facts.may_follow(left_of(self.view.seat, line.seat), duel.card.suit)
        )
        if reason.kind is Kind.GAIN and duel.is_easier_to_beat and duel.same_suit and to_come:
            reason = replace(reason, kind=Kind.LOW_AGAINST_NIL)
        also = second_purpose(reason, others, leads=duel.leads)
        if line:
            reason, also = self.about(line, reason), also and self.about(line, also)
        # A player who is told to lose tricks will ask about those that the contract lacks.
        made = min(gap.own[:, MADE].mean(), duel.after.results[:, MADE].mean())
        lets_go = reason.stake in ABOUT_BAGS or (reason.stake is Stake.PARTNERS_NIL and duel.ducks)
        assured = lets_go and self.facts.lacks_tricks and bool(made >= ASSURED)
        return replace(reason, assured=assured, also=also)

    def about(self, line: Line, reason: Reason) -> Reason:
        nil = left_of(self.view.seat, line.seat) if line.seat else None
        return with_stake(self.facts, reason, line.stake, nil)

    def _aside(self, gap: Gap, duel: Duel, named: Line | None, played: Array) -> Reason | None:
        """A nil that gains too, or what the card pays for its gain, where that is much."""
        least = max(LEAST_ASIDE, min(ASIDE_SHARE * gap.points.mean(), ALWAYS_ASIDE))
        if self.facts.ahead in self.facts.opponent_nils and gap.move in self.facts.winners:
            least = LEAST_ASIDE  # a player will ask why the nil is let off
        # Nobody holds a bag against a trick that the contract lacks.
        prices = {*PRICES} - ({Stake.BAGS} if self.facts.lacks_tricks else set())
        for sign, told in (1, ABOUT_A_NIL - duel.cannot_gain), (-1, prices - duel.cannot_cost):
            for line in gap.lines_that(sign, least) if named else ():
                shows = stakes.surely_positive(sign * played[line.rows[0]], SIDE_ERRORS)
                if line.stake in told and line != named and shows:
                    kind = Kind.ALSO_GAINS if sign > 0 else Kind.WORTH_THE_PRICE
                    return self.about(line, Reason(kind, gap.move, gap.rival))
        return None

    def _decides(self, gap: Gap, own: Array, other: Array) -> bool:
        """Whether it is the match that the card gains, and not just points on the way to it."""
        wins = (own - other)[:, WIN]
        ending = wins[stakes.ends_differently(own, other)].sum()
        decisive = bool(ending > DECISIVE * wins.sum() > 0)
        return gap.gains_wins and (decisive or (bool(ending > 0) and not gap.gains_points))


def _by_batch(lines: Array) -> Array:
    means: Array = lines.reshape(len(lines), -1, LANES).mean(axis=2)
    return means


def _carrier(lines: Iterable[Line], played: Array, weighed: Array | None) -> Line | None:
    """The first line that carries the gap in the playouts, if the search's values agree."""
    for line in lines:
        agreed = weighed is None or stakes.carries(line, weighed, SHARE, 0)
        if agreed and stakes.carries(line, played, SHARE, SHARE_ERRORS):
            return line
    return None


def _two_carriers(gap: Gap, played: Array) -> list[Line]:
    """Two lines that carry the gap together, one of them a nil's, or else an empty list."""
    both = gap.lines_that(1, LEAST_ASIDE)[:2]
    if len(both) < 2 or not {line.stake for line in both} & ABOUT_A_NIL:
        return []
    together = Line(both[0].stake, both[0].rows + both[1].rows)
    both.sort(key=lambda line: line.stake is not Stake.OWN_NIL)
    return both if _carrier([together], played, gap.lines) else []


def _events(duel: Duel, line: Line | None, lines: Array) -> Iterator[Iterable[Event]]:
    """The events that may explain the gain, in groups. The first group with a cause counts."""
    # Only the wish for more tricks can be understood without its stake.
    stake = (line or stakes.candidates(lines, duel.facts.view.rules)[0]).stake
    if stake in FOR_MORE_TRICKS:
        yield tricks.Winning(duel, line and stake).events()
    elif line and (stake in ABOUT_BAGS or stake is Stake.OWN_NIL):
        yield ducking.events(duel, own_nil=stake is Stake.OWN_NIL)
    elif line:
        yield nils.saving(duel) if stake is Stake.PARTNERS_NIL else nils.breaking(duel, line.seat)
        yield (each for each in tricks.Winning(duel, stake).events() if _fits_a_nil(each))


def _fits_a_nil(event: Event) -> bool:
    """Whether an event that wins tricks can be told with a nil as its stake."""
    # A reason has room for one seat, and that is the nil's. A trick alone explains nothing.
    return not event.reason.seat and event.reason.kind not in FOR_THIS_TRICK


def _between_bids(gap: Gap, bid: int, rival: int, *, for_the_match: bool) -> Reason:
    reason = Reason(Kind.GAIN, bid, rival, for_the_match=for_the_match)
    if for_the_match:
        return _with_figures(reason, gap, None)
    if NIL in (bid, rival):
        nil = next(line for line in stakes.LINES if line.stake is Stake.OWN_NIL)
        figures = stakes.figure(nil, gap.own), stakes.figure(nil, gap.other)
        kind = Kind.NIL_PAYS if bid == NIL else Kind.NIL_TOO_RISKY
        return replace(reason, kind=kind, figures=figures, worth=gap.rules.nil)
    line = _carrier(stakes.candidates(gap.lines, gap.rules), gap.lines, None)
    if line and line.stake is Stake.CONTRACT and bid > rival:
        figures = stakes.figure(line, gap.own), stakes.figure(line, gap.other)
        return replace(reason, kind=Kind.RICHER_BID, stake=line.stake, figures=figures)
    return _with_figures(
        replace(reason, stake=line and line.stake, seat=line.seat if line else 0), gap, line
    )


def _with_figures(reason: Reason, gap: Gap, line: Line | None) -> Reason:
    """The reason with its figures, unless they are too close to show what they are said to."""
    if reason.for_the_match:
        own, other = gap.chances
    elif line and len(line.rows) == 1 and line.stake is not Stake.EXTRA_TRICKS:
        own, other = (stakes.figure(line, each) for each in (gap.own, gap.other))
    else:
        return reason
    counts_bags = reason.stake in ABOUT_BAGS and not reason.for_the_match
    gain = other - own if counts_bags and reason.stake is Stake.BAGS else own - other
    least = LEAST_BAGS if counts_bags else LEAST_CHANCE
    return replace(reason, figures=(own, other)) if gain >= least else reason
