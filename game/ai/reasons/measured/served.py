"""What a card visibly does for an aim, as far as the search bears that out."""

from collections import ChainMap
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from game.ai.facts import lowest
from game.ai.heuristic import medium
from game.ai.reasons.acts import serving, spares_nothing
from game.ai.reasons.aims import mellems_aims
from game.ai.reasons.claims import ABOUT_A_NIL, ABOUT_BAGS, Kind, Reason, Stake
from game.ai.reasons.measured.causes import LEAST_ASIDE, Causes
from game.ai.reasons.measured.duel import ME
from game.ai.reasons.measured.gap import Gap
from game.ai.reasons.measured.stakes import LEAST_LINE, LINES, Line, line_of, surely_positive
from game.ai.reasons.measured.this_trick import ThisTrick
from game.rules.cards import Card
from game.rules.seats import seen_from

LEEWAY = 1.5  # points that the rival may be better for the aim, the noise included
LEAST_ON_THE_SIDE, SIDE_ERRORS = 0.3, 1.5  # points, and standard errors beyond them


class Served:
    def __init__(
        self, causes: Causes, card: Card, rivals: list[Card], gaps: dict[Card, Gap]
    ) -> None:
        self.causes, self.facts, self.card, self.rivals = causes, causes.facts, card, rivals
        self.this_trick = ThisTrick(causes, card)
        self._gaps = ChainMap({}, gaps)  # the glances, and the closer looks that others have taken

    def aims(self, gap: Gap) -> Iterator[Reason]:
        """The card's aims that the search bears out against the gap's rival, each with its act."""
        assert isinstance(gap.rival, Card)
        for aim in self._candidates(gap):
            for act in serving(self.facts, self.card, aim):
                kept = gap.rival if act.kind is Kind.CANNOT_GO_OVER else act.card
                sensible = not spares_nothing(self.facts, act, kept) and self.this_trick.allows(act)
                if sensible and self._is_of_use(act, aim, gap):
                    if self.causes.played(line_of(aim), gap).mean() < -LEEWAY:
                        break  # the search's forecasts can miss what the cards show when played
                    yield replace(act, rival=gap.rival)

    def on_the_side(self, stakes: set[Stake]) -> Iterator[Reason]:
        """The card's acts for these stakes, each against a rival of its own.

        That rival does no such thing, and is worse for the act's aim.
        """
        seats = {ME, *(seen_from(self.facts.seat, seat) for seat in self.facts.live_nils)}
        for line in (line for line in LINES if line.stake in stakes and line.seat in seats):
            aim = self.causes.about(line, Reason(Kind.JUDGEMENT, self.card))
            for act in serving(self.facts, self.card, aim):
                gaps = map(self._glance, self._unlike(act, aim))
                if gap := next((gap for gap in gaps if self._gains(line, gap)), None):
                    yield replace(act, rival=gap.rival)

    def _unlike(self, act: Reason, aim: Reason) -> list[Card]:
        if act.card:
            return [act.card] if act.card in self.facts.legal else []
        if act.kind is Kind.UNLOADS:
            cheapest = lowest(self.facts.losers)
            return [] if cheapest in self.facts.equals_of(self.card) else [cheapest]
        return [card for card in self.rivals if not self._does(card, act, aim)]

    def _gains(self, line: Line, gap: Gap) -> bool:
        gains = surely_positive(gap.on(line) - LEAST_ON_THE_SIDE, SIDE_ERRORS)
        moot = gap.bags_are_moot(line.stake) or (line.stake is Stake.BAGS and gap.rules.bags_pay)
        return gains and not moot and self.causes.played(line, gap).mean() > 0

    def _candidates(self, gap: Gap) -> Iterator[Reason]:
        """The aims to try: the line that gains most, unless the contract presses, and Mellem's."""
        for line in () if self.facts.own_nil else gap.lines_that(1, LEAST_ASIDE)[:1]:
            if line.stake in (*ABOUT_A_NIL, Stake.CONTRACT) or not self.facts.lacks_tricks:
                yield self.causes.about(line, Reason(Kind.JUDGEMENT, self.card))
        for aim in mellems_aims(self.facts, self.card):
            yield replace(aim, for_the_match=False)

    def _is_of_use(self, act: Reason, aim: Reason, gap: Gap) -> bool:
        """Whether the aim gains by it against some card, and loses nothing against the rival."""
        assert isinstance(gap.rival, Card)
        gains = gap.on(line_of(aim))
        worse = surely_positive(-gains - LEAST_LINE, 1) and not self._does(gap.rival, act, aim)
        harmless = surely_positive(gains + LEEWAY, 1)
        if worse or not harmless or gap.bags_are_moot(aim.stake):
            return False
        # A nil is never the worse for shedding its highest, even where no layout shows a gain.
        if aim.stake is Stake.OWN_NIL and act.kind is Kind.UNLOADS:
            return True
        # The usual card is played for the usual aim, unless the choice cannot touch that.
        if self._is_usual and gains.any() and aim.stake not in ABOUT_BAGS:
            return True
        unlike = (rival for rival in self.rivals if not self._does(rival, act, aim))
        gaps = (gap if rival == gap.rival else self._glance(rival) for rival in unlike)
        errors = SIDE_ERRORS * (aim.stake in ABOUT_BAGS)  # a player can count that none are saved
        return any(surely_positive(each.on(line_of(aim)), errors) for each in gaps)

    def _does(self, card: Card, act: Reason, aim: Reason) -> bool:
        return any(each.kind is act.kind for each in serving(self.facts, card, aim))

    @cached_property
    def _is_usual(self) -> bool:
        return medium.choose_card(self.facts) in self.facts.equals_of(self.card)

    def _glance(self, rival: Card) -> Gap:
        rival = self.facts.equals_of(rival)[0]
        if rival not in self._gaps:
            self._gaps[rival] = Gap(self.causes.simulation, self.card, rival, effort=0)
        return self._gaps[rival]
