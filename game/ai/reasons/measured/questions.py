"""Why a card: the questions that a player would ask of it, and the two answers that are told."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile

from game.ai.heuristic import medium
from game.ai.heuristic.conventions import conventional_cards
from game.ai.reasons import sights
from game.ai.reasons.aims import mellems_aims, serving
from game.ai.reasons.claims import ABOUT_A_NIL, FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.danish import is_brief
from game.ai.reasons.measured.causes import SHARE, SHARE_ERRORS, Causes
from game.ai.reasons.measured.gap import Gap
from game.ai.reasons.measured.purposes import AGAINST_THE_RIVAL, FOR_THE_LEAD
from game.ai.reasons.measured.stakes import LEAST_LINE, LINES, carries, line_of, surely_positive
from game.ai.reasons.rivals import HONOUR, MOST_RIVALS, rivals_of, second_rivals
from game.ai.reasons.sentences import LEVEL_IN_THE_MATCH, NIL_EVENTS, NO_EVENT
from game.ai.search.kernels.compiler import Array
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.seats import PARTNER, seen_from

SLIGHT_POINTS, SLIGHT_WINS = 5, 0.03  # a smaller gap with no event is called small
LEAST_POINTS = 3  # a smaller one is called so even with its event
AS_GOOD_AS_WON, AS_GOOD_AS_LOST = 0.98, 0.05  # chances of the match
UNMOVED = 3  # points of a nil's line, at most
TIES = {Kind.LEVEL, Kind.LEVEL_UNDER, Kind.CUSTOM, Kind.SLIGHT}
FOR_A_NIL = {*NIL_EVENTS, Kind.LOW_AGAINST_NIL}
SAY_LITTLE = {*NO_EVENT} - FOR_A_NIL


class Questions:
    """Why a card, and not each of those that a player would ask about. None is measured twice."""

    def __init__(self, causes: Causes, card: Card) -> None:
        self.causes, self.facts, self.card = causes, causes.facts, card
        self.rivals = rivals_of(self.facts, card)
        self.gaps: dict[Card, Gap] = {}
        self.answers: dict[Card, Reason | None] = {}

    def reason(self) -> Reason | None:
        """None: the search finds the card worse than the likeliest other."""
        first = self._first()
        if first is None or first.rival is None:
            return first
        if first.also and first.also.kind is Kind.ALSO_GAINS:
            return first  # its stake may be the two lines together
        for second in filter(None, self._seconds(first)):
            if (first.kind, second.kind) == (Kind.TRUMP, Kind.TRUMP_HIGH):
                return replace(second, also=None)  # it says both
            if is_brief(both := replace(first, also=replace(second, also=None))):
                return both
            if second.kind in FOR_A_NIL and self._points(second) > self._points(first):
                return replace(second, also=None)
        return replace(first, also=None)

    def _points(self, reason: Reason) -> float:
        assert isinstance(reason.rival, Card)
        return float(self.gaps[reason.rival].points.mean())

    def _answer(self, rival: Card) -> Reason | None:
        if rival not in self.gaps:
            self.gaps[rival] = gap = self.causes.gap(self.card, rival)
            self.answers[rival] = _against(self.causes, gap)
        return self.answers[rival]

    def _first(self) -> Reason | None:
        """The first rival that an event parts it from, or else whatever is known of the first."""
        first, weak = self._answer(self.rivals[0].card), []
        if first and first.kind is Kind.AS_GOOD_AS_WON:
            return first
        for rival in self.rivals:
            reason = self._answer(rival.card)
            # Another rival may show how the first one's stake is served.
            if reason and self._tells(reason) and _goes_with(reason, first):
                if self._stands_alone(reason):
                    return reason
                weak.append(reason)
            elif rival.is_the_question:
                break
        weak.sort(key=lambda each: each.kind is not Kind.EXIT)  # it says most of this lead
        if traded := self._trade_off():
            return traded
        aim = first and self._is_tie(first) and self._aim_in_a_tie(first)
        if aim and (aim.kind in FOR_THE_LEAD or not weak):
            return aim
        if first and self.causes.risks_the_contract(first):
            for_it = (each for each in self._all_answers() if each.stake is Stake.CONTRACT)
            weak[:0] = map(self._with_no_event, islice(for_it, 1))
        return weak[0] if weak else first and self._with_no_event(first)

    def _all_answers(self) -> Iterator[Reason]:
        return filter(None, (self._answer(rival.card) for rival in self.rivals))

    def _tells(self, reason: Reason) -> bool:
        """A small gain on a card that few would play is not the point."""
        far_fetched = reason.rival != self.rivals[0].card and self._is_slight(reason)
        return reason.kind not in SAY_LITTLE and not far_fetched

    def _is_slight(self, reason: Reason) -> bool:
        return abs(self._points(reason)) < LEAST_POINTS and not reason.for_the_match

    def _is_tie(self, reason: Reason) -> bool:
        assert isinstance(reason.rival, Card)
        return reason.kind in TIES and self.gaps[reason.rival].is_small

    def _stands_alone(self, reason: Reason) -> bool:
        leaves_open = not self.facts.trick and reason.kind in AGAINST_THE_RIVAL and not reason.also
        return not (leaves_open or self.causes.risks_the_contract(reason))

    def _trade_off(self) -> Reason | None:
        """With the likeliest rivals, as far as they come out level."""
        asked = islice(self.answers.items(), 1 if self.facts.trick else None)
        level = takewhile(lambda each: each[1] and self._is_tie(each[1]), asked)
        return next(filter(None, (self.causes.trade_off(self.gaps[r]) for r, _ in level)), None)

    def _with_no_event(self, reason: Reason) -> Reason:
        """What can be seen on the table, where that is all that there is to the choice."""
        facts = self.facts
        if reason.kind is Kind.GAIN and not (reason.stake or reason.for_the_match):
            return self._aim_that_carries(reason.rival) or reason
        # Two cards of the suit that was led differ in nothing but their height.
        by_height = not facts.void or (reason.stake is Stake.OWN_NIL and self.card in facts.losers)
        plain = reason.kind is Kind.GAIN and reason.stake and facts.trick and by_height
        plain = plain and not (reason.for_the_match or reason.also)
        return next(serving(facts, self.card, reason), reason) if plain else reason

    def _aim_that_carries(self, rival: Move | None) -> Reason | None:
        """By the search's values, where the playouts are too noisy to agree. It has no rival."""
        assert isinstance(rival, Card)
        aim, lines = self._aim_against(rival), self.gaps[rival].lines
        return aim if aim and carries(line_of(aim), lines, SHARE, SHARE_ERRORS) else None

    def _aim_in_a_tie(self, tie: Reason) -> Reason | None:
        aim = self._aim_against(tie.rival)
        return aim and replace(aim, rival=tie.rival, tie=True)

    def _aim_against(self, rival: Move | None) -> Reason | None:
        """One that the card serves better. For Mellem's card, it is enough that it might."""
        assert isinstance(rival, Card)
        facts, card = self.facts, self.card
        usual = medium.choose_card(facts) in facts.equals_of(card)
        for aim in (each for a in mellems_aims(facts, card) for each in serving(facts, card, a)):
            kept = rival if aim.kind is Kind.CANNOT_GO_OVER else aim.card
            gains = self.gaps[rival].on(line_of(aim))
            # A nil is never the worse for shedding its highest, even where no layout shows a gain.
            sheds = aim.stake is Stake.OWN_NIL and aim.kind is Kind.UNLOADS
            might = (sheds or (usual and gains.any())) and not surely_positive(-gains, 1)
            if (gains.mean() > LEAST_LINE or might) and not (kept and facts.above(kept) > HONOUR):
                return replace(aim, for_the_match=False)
        return None

    def _seconds(self, first: Reason) -> Iterator[Reason | None]:
        """The weightiest first: a nil, the height or suit of the card, and what can be seen."""
        assert isinstance(first.rival, Card)
        if first.kind in LEVEL_IN_THE_MATCH:
            yield self._aim_against(first.rival)
            yield sights.in_a_tie(self.facts, self.card, first)
            return
        open_nil = self.facts.live_nils and first.stake not in ABOUT_A_NIL
        if first.also and (first.also.kind is Kind.WORTH_THE_PRICE or not open_nil):
            yield first.also
        if open_nil:
            yield from (each for each in self._all_answers() if each.kind in FOR_A_NIL)
            aim = self._aim_against(first.rival)
            yield aim if aim and aim.stake in ABOUT_A_NIL else None
        if first.kind in TIES:
            yield sights.in_a_tie(self.facts, self.card, first)
            return
        sight = sights.of_card(self.facts, self.card, first)
        if sight and (sight.seat == PARTNER or sight.kind is Kind.NIL_IS_BROKEN):
            yield sight
        likeliest = self.answers[self.rivals[0].card]
        level = [_level(likeliest)] if likeliest and self._is_tie(likeliest) else []
        if self._is_slight(first):
            level.append(Reason(Kind.SLIGHT, self.card, first.rival))
        for rival in second_rivals(self.facts, self.card, first.rival):
            affordable = rival in self.gaps or len(self.gaps) < MOST_RIVALS
            if (reason := affordable and self._answer(rival)) and reason.kind is not first.kind:
                lower = rival.suit is self.card.suit and rival < self.card
                tells = self._tells(reason) and not (lower and reason.kind is Kind.WAIT)
                if tells and _goes_with(reason, first):
                    yield reason
                elif (lower or first.kind is Kind.COVER_AHEAD) and self._is_tie(reason):
                    level.append(_level(reason))
        yield first.also
        yield sight
        yield from () if first.tie else level
        exposed = self.facts.own_nil and self.card in self.facts.winners
        if open_nil and len(self.facts.live_nils) == 1 and not exposed:
            yield self._unmoved_nil(first.rival)

    def _unmoved_nil(self, rival: Card) -> Reason | None:
        seat = seen_from(self.facts.seat, self.facts.live_nils[0])
        line = next(each for each in LINES if each.stake in ABOUT_A_NIL and each.seat == seat)
        by_the_search = all(_is_unmoved(gap.on(line)) for gap in self.gaps.values())
        if by_the_search and _is_unmoved(self.causes.played(line, self.gaps[rival])):
            return self.causes.about(line, Reason(Kind.NIL_UNMOVED, self.card, rival))
        return None


def _is_unmoved(points: Array) -> bool:
    return all(surely_positive(UNMOVED - sign * points, 1) for sign in (1, -1))


def _level(tie: Reason) -> Reason:
    return Reason(Kind.SLIGHT if tie.kind is Kind.SLIGHT else Kind.LEVEL, tie.move, tie.rival)


def _goes_with(reason: Reason, first: Reason | None) -> bool:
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
