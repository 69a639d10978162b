"""Why a card: the questions that a player would ask of it, and the weightiest answer."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile

from game.ai.facts import sure_spades
from game.ai.heuristic.conventions import conventional_cards
from game.ai.reasons.acts import serving
from game.ai.reasons.claims import (
    ABOUT_A_NIL,
    ABOUT_BAGS,
    AGAINST_THE_RIVAL,
    FOR_MORE_TRICKS,
    Kind,
    Reason,
    Stake,
)
from game.ai.reasons.measured.causes import SHARE, SHARE_ERRORS, Causes
from game.ai.reasons.measured.gap import Gap
from game.ai.reasons.measured.purposes import FOR_THE_LEAD
from game.ai.reasons.measured.served import Served
from game.ai.reasons.measured.stakes import carries, line_of, surely_positive
from game.ai.reasons.rivals import rivals_of
from game.ai.reasons.sentences import NIL_EVENTS, NO_EVENT, TRICK_EVENTS
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.seats import PARTNER

SLIGHT_POINTS, SLIGHT_WINS = 5, 0.03  # a smaller gap with no event is called small
LEAST_POINTS = 3  # a smaller one is called so even with its event
AS_GOOD_AS_WON, AS_GOOD_AS_LOST = 0.98, 0.05  # chances of the match
TIES = {Kind.LEVEL, Kind.LEVEL_UNDER, Kind.CUSTOM, Kind.SLIGHT}
FOR_A_NIL = {*NIL_EVENTS, Kind.LOW_AGAINST_NIL}
OUR_NILS = Stake.OWN_NIL, Stake.PARTNERS_NIL
SAY_LITTLE = {*NO_EVENT} - FOR_A_NIL


class Questions:
    """Why a card, and not each of those that a player would ask about. None is measured twice."""

    def __init__(self, causes: Causes, card: Card) -> None:
        self.causes, self.facts, self.card = causes, causes.facts, card
        self.rivals = rivals_of(self.facts, card)
        self.gaps: dict[Card, Gap] = {}
        self.answers: dict[Card, Reason | None] = {}
        self.served = Served(causes, card, [rival.card for rival in self.rivals], self.gaps)

    def first(self) -> Reason | None:
        """The card's main reason, or None if the search finds it worse than the likeliest other."""
        first = self._weightiest()
        return first and self._contracts_before_bags(first)

    def points(self, reason: Reason) -> float:
        assert isinstance(reason.rival, Card)
        return float(self.gaps[reason.rival].points.mean())

    def answer(self, rival: Card) -> Reason | None:
        if rival not in self.gaps:
            self.gaps[rival] = gap = self.causes.gap(self.card, rival)
            self.answers[rival] = _against(self.causes, gap)
        return self.answers[rival]

    def _weightiest(self) -> Reason | None:
        """The answer to the first rival that an event parts it from, or else the best one known."""
        first, weak = self.answer(self.rivals[0].card), []
        if first and first.kind is Kind.AS_GOOD_AS_WON:
            return first
        for rival in self.rivals:
            reason = self.answer(rival.card)
            # Another rival may show how the first one's stake is served.
            if reason and self.tells(reason) and goes_with(reason, first):
                if self._stands_alone(reason):
                    return reason
                weak.append(reason)
            elif rival.is_the_question:
                break
        weak.sort(key=lambda each: each.kind is not Kind.EXIT)  # it says most of this lead
        if traded := self._trade_off():
            return traded
        aim = first and self.is_tie(first) and self._aim_against(first.rival)
        if aim and (aim.kind in FOR_THE_LEAD or not weak):
            return replace(aim, tie=True)
        if first and self.causes.risks_the_contract(first):
            for_it = (each for each in self.all_answers() if each.stake is Stake.CONTRACT)
            weak[:0] = map(self._with_no_event, islice(for_it, 1))
        return weak[0] if weak else first and self._with_no_event(first)

    def _contracts_before_bags(self, reason: Reason) -> Reason:
        """The reason, with the bags played down while the player cannot see how the contracts end.

        No card is then played for a bag or so. If the bags are all that parts two cards, that is
        said, and no more.
        """
        facts = self.facts
        if reason.stake not in ABOUT_BAGS or reason.for_the_match or reason.rival is None:
            return reason
        assert isinstance(reason.rival, Card)
        unsure = (
            facts.lacks_tricks and sure_spades(facts.hand, facts.view.board.played) < facts.need
        )
        if not ((unsure and facts.counts(facts.seat)) or facts.near_a_set):
            return reason
        if (gap := self.gaps[reason.rival]).is_small:
            for aim in self.served.aims(gap):
                if aim.stake is Stake.CONTRACT:
                    return replace(aim, tie=True)
            their_bags = facts.spare_tricks <= 1 and reason.stake is Stake.THEIR_BAGS
            if their_bags or self.causes.risks_the_contract(reason):
                return Reason(Kind.SLIGHT, self.card, reason.rival)
        for_the_trick = facts.winners and reason.kind in TRICK_EVENTS
        return replace(reason, kind=Kind.GAIN, card=None, also=None) if for_the_trick else reason

    def all_answers(self) -> Iterator[Reason]:
        return filter(None, (self.answer(rival.card) for rival in self.rivals))

    def tells(self, reason: Reason) -> bool:
        """Whether it is worth telling. A small gain on a card that few would play is not."""
        far_fetched = reason.rival != self.rivals[0].card and self.is_slight(reason)
        return reason.kind not in SAY_LITTLE and not far_fetched

    def is_slight(self, reason: Reason) -> bool:
        return abs(self.points(reason)) < LEAST_POINTS and not reason.for_the_match

    def is_tie(self, reason: Reason) -> bool:
        assert isinstance(reason.rival, Card)
        return reason.kind in TIES and self.gaps[reason.rival].is_small

    def _stands_alone(self, reason: Reason) -> bool:
        leaves_open = not self.facts.trick and reason.kind in AGAINST_THE_RIVAL and not reason.also
        return not (leaves_open or self.causes.risks_the_contract(reason))

    def _trade_off(self) -> Reason | None:
        """The first trade-off with one of the likeliest rivals, as far as they come out level."""
        asked = islice(self.answers.items(), 1 if self.facts.trick else None)
        level = takewhile(lambda each: each[1] and self.is_tie(each[1]), asked)
        return next(filter(None, (self.causes.trade_off(self.gaps[r]) for r, _ in level)), None)

    def _with_no_event(self, reason: Reason) -> Reason:
        """What can be seen on the table, where that is all that there is to the choice."""
        facts = self.facts
        if reason.kind is Kind.GAIN and not (reason.stake or reason.for_the_match):
            return self._aim_that_carries(reason.rival) or reason
        # Two cards of the suit that was led differ in nothing but their height.
        by_height = not facts.void or (reason.stake in OUR_NILS and self.card in facts.losers)
        ruffs = facts.void and self.card in facts.winners and reason.rival in facts.losers
        plain = reason.kind is Kind.GAIN and reason.stake and facts.trick and (by_height or ruffs)
        plain = plain and (reason.stake in ABOUT_A_NIL or not (reason.for_the_match or reason.also))
        acts = filter(self.served.this_trick.allows, serving(facts, self.card, reason))
        return next(acts, reason) if plain else reason

    def _aim_that_carries(self, rival: Move | None) -> Reason | None:
        """The card's aim and act, with no rival, if its line carries the gap in the search."""
        # The search's values decide, as the playouts are too noisy to agree.
        assert isinstance(rival, Card)
        aim, lines = self._aim_against(rival), self.gaps[rival].lines
        carried = aim and carries(line_of(aim), lines, SHARE, SHARE_ERRORS)
        return replace(aim, rival=None) if aim and carried else None

    def _aim_against(self, rival: Move | None) -> Reason | None:
        assert isinstance(rival, Card)
        return next(self.served.aims(self.gaps[rival]), None)


def goes_with(reason: Reason, first: Reason | None) -> bool:
    """Whether it can stand with the first one's stake. A reason for a nil names its own."""
    own = reason.stake or Stake.CONTRACT  # only the wish for more tricks goes without a stake
    stakes = {own, first.stake} if first and first.stake else set()
    return len(stakes) < 2 or stakes <= FOR_MORE_TRICKS or reason.kind in FOR_A_NIL


def _against(causes: Causes, gap: Gap) -> Reason | None:
    points, wins = gap.points.mean(), gap.wins.mean()
    if gap.is_clear:
        reason = replace(causes.reason(gap), figures=None)
        if gap.bags_are_moot(reason.stake):
            return _level_in_the_match(gap)
        if reason.kind is Kind.GAIN and points < SLIGHT_POINTS and wins < SLIGHT_WINS:
            costly = points < -SLIGHT_POINTS
            return _level_in_the_match(gap) if costly else Reason(Kind.SLIGHT, gap.move, gap.rival)
        return reason
    if (points < -2 * SLIGHT_POINTS and wins < 0) or wins < -SLIGHT_WINS:
        return None
    if abs(points) >= SLIGHT_POINTS and (gap.at_stake or surely_positive(gap.points * points, 3)):
        return _level_in_the_match(gap)  # the points do differ, and Svær plays for the match
    facts = causes.facts
    if facts.ahead == facts.partner and gap.move in facts.losers and gap.rival in facts.winners:
        return Reason(Kind.LEVEL_BEHIND, gap.move, gap.rival, seat=PARTNER)
    customary = conventional_cards(facts)
    by_custom = gap.move in customary and gap.rival not in customary and points < SLIGHT_POINTS
    level = Kind.LEVEL if facts.winners or facts.own_nil else Kind.LEVEL_UNDER
    return Reason(Kind.CUSTOM if by_custom else level, gap.move, gap.rival)


def _level_in_the_match(gap: Gap) -> Reason:
    kind = Kind.LEVEL_FOR_THE_MATCH
    if min(gap.chances) >= AS_GOOD_AS_WON:
        kind = Kind.AS_GOOD_AS_WON
    elif max(gap.chances) <= AS_GOOD_AS_LOST:
        kind = Kind.AS_GOOD_AS_LOST
    return Reason(kind, gap.move, gap.rival)
