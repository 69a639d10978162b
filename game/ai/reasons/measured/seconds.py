"""The second reason for a card: the answer to what a player asks once told the first."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from game.ai.reasons import bare_acts, sights, topics
from game.ai.reasons.claims import ABOUT_A_NIL, FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.danish import is_brief
from game.ai.reasons.measured.questions import FOR_A_NIL, TIES, Questions, goes_with
from game.ai.reasons.measured.stakes import LINES, surely_positive
from game.ai.reasons.rivals import HONOUR, MOST_RIVALS, second_rivals
from game.ai.reasons.sentences import LEVEL_IN_THE_MATCH
from game.ai.search.kernels.compiler import Array
from game.rules.cards import Card
from game.rules.seats import PARTNER, seen_from

UNMOVED = 3  # points of a nil's line, at most
LAST_TRICKS = 4
OWN_LATER_TRICKS = {Kind.KEEP, Kind.WAIT, Kind.GUARD, Kind.EXIT, Kind.CASH}
TAKING = {Kind.LEADS_THE_BEST, *topics.GOING_OVER}
NOT_GOING_OVER = {Kind.UNLOADS, Kind.CANNOT_GO_OVER}


class Seconds:
    def __init__(self, questions: Questions, first: Reason) -> None:
        assert isinstance(first.rival, Card)
        self.questions, self.first, self.rival = questions, first, first.rival
        self.facts, self.card = questions.facts, questions.card
        acts = bare_acts.beside(self.facts, self.card, first)
        self.acts = [*filter(questions.served.this_trick.allows, acts)]
        self.contract = sights.of_the_contract(self.facts, self.card, first)
        self.open_nil = bool(self.facts.live_nils) and first.stake not in ABOUT_A_NIL

    def reason(self) -> Reason:
        """The first reason, with the weightiest second that there is room for."""
        first, points = self.first, self.questions.points
        shared = first.also and first.also.kind is Kind.ALSO_GAINS
        if shared and (is_brief(first) or not first.for_the_match):
            return first  # its stake may be the two lines together
        for second in filter(None, self._candidates()):
            if topics.clashes(replace(first, also=None), second):
                continue
            if (first.kind, second.kind) == (Kind.TRUMP, Kind.TRUMP_HIGH):
                return replace(second, also=None)  # it says both
            if first.kind is Kind.LEVEL_UNDER and second.kind in NOT_GOING_OVER:
                first = replace(first, kind=Kind.LEVEL)
            if is_brief(both := replace(first, also=replace(second, also=None))):
                return both
            if second.kind in FOR_A_NIL and points(second) > points(first):
                return replace(second, also=None)
        return replace(first, also=None)

    def _aims(self) -> Iterator[Reason]:
        return self.questions.served.aims(self.questions.gaps[self.rival])

    def _candidates(self) -> Iterator[Reason | None]:
        first, also = self.first, self.first.also
        covering = bare_acts.SAFE_FOR_THE_NIL if self.facts.partner_nil else ()
        safe = [act for act in self.acts if act.kind in covering]
        if first.kind in LEVEL_IN_THE_MATCH:
            yield from chain(safe, self._in_a_tie())
            return
        telling = also and also.kind is not Kind.LEAD_TO_PARTNER and not self.open_nil
        if also and (also.kind is Kind.WORTH_THE_PRICE or telling):
            yield also
        if self.facts.own_nil and first.kind in OWN_LATER_TRICKS:
            yield Reason(Kind.NIL_WOULD_GO, self.card)
            return
        if self.open_nil:
            yield from (each for each in self.questions.all_answers() if each.kind in FOR_A_NIL)
            yield from safe
            yield from (aim for aim in self._aims() if aim.stake in ABOUT_A_NIL)
        yield from self._in_a_tie() if first.kind in TIES else self._beside_a_gain()

    def _in_a_tie(self) -> Iterator[Reason | None]:
        yield from self._aims()
        if self.contract and self.contract.kind is Kind.SPADES_SUFFICE:
            yield self.contract
        yield from self.acts
        yield sights.in_a_tie(self.facts, self.card, self.first)
        if self.first.kind is Kind.LEVEL_UNDER and self.facts.above(self.rival) < HONOUR:
            acts = bare_acts.all_of(self.facts, self.card, self.first)
            yield from (act for act in acts if act.kind is Kind.CANNOT_GO_OVER)
        yield self.contract

    def _beside_a_gain(self) -> Iterator[Reason | None]:
        """The second reasons that may follow a gain, the weightiest first."""
        # What the first one passes over, then the card's height or suit, then what is seen.
        facts, first = self.facts, self.first
        if first.stake not in (None, *FOR_MORE_TRICKS) and self.card in facts.winners:
            yield from (a for a in self._aims() if a.stake is Stake.CONTRACT and a.kind in TAKING)
        if self.open_nil and facts.own_nil:
            yield from self.acts
            yield sights.in_a_tie(facts, self.card, first)
        sight = sights.of_card(facts, self.card, first)
        if sight and ((facts.trick and sight.seat == PARTNER) or sight.kind is Kind.NIL_IS_BROKEN):
            yield sight
        if not first.stake and (first.kind is Kind.GAIN or facts.need <= 0):
            yield from self._aims()
        if not facts.trick:
            yield from self.acts
        level: list[Reason] = []
        for reason in self._of_other_rivals():
            if self.questions.is_tie(reason):
                level.append(_level(reason))
            else:
                yield reason
        yield from (first.also, *self.acts)
        yield from (
            () if facts.winners or first.tie else level
        )  # why not the lowest, where none can win
        yield sight
        sure = self.contract and self.contract.kind is Kind.SPADES_SUFFICE
        yield self.contract if first.kind in topics.SILENT or not sure else None
        yield from () if first.tie else (*self._small_gaps(), *level)
        yield self._unmoved_nil()

    def _of_other_rivals(self) -> Iterator[Reason]:
        """An event that parts the card from another, or that a lower one is as good."""
        questions, first = self.questions, self.first
        for rival in second_rivals(self.facts, self.card, self.rival):
            affordable = rival in questions.gaps or len(questions.gaps) < MOST_RIVALS
            if (reason := affordable and questions.answer(rival)) and reason.kind is not first.kind:
                lower = rival.suit is self.card.suit and rival < self.card
                tells = questions.tells(reason) and not (lower and reason.kind is Kind.WAIT)
                as_good = (lower or first.kind is Kind.COVER_AHEAD) and questions.is_tie(reason)
                if (tells and goes_with(reason, first)) or as_good:
                    yield reason

    def _small_gaps(self) -> Iterator[Reason]:
        likeliest = self.questions.answer(self.questions.rivals[0].card)
        if likeliest and self.questions.is_tie(likeliest):
            yield _level(likeliest)
        if self.questions.is_slight(self.first):
            yield Reason(Kind.SLIGHT, self.card, self.rival)

    def _unmoved_nil(self) -> Reason | None:
        facts, gaps, causes = self.facts, self.questions.gaps, self.questions.causes
        exposed = facts.own_nil and self.card in facts.winners
        countable = facts.tricks_left <= LAST_TRICKS  # so a player sees layouts where it matters
        if exposed or countable or not self.open_nil or len(facts.live_nils) > 1:
            return None
        seat = seen_from(facts.seat, facts.live_nils[0])
        line = next(each for each in LINES if each.stake in ABOUT_A_NIL and each.seat == seat)
        by_the_search = all(_is_unmoved(gap.on(line)) for gap in gaps.values())
        if by_the_search and _is_unmoved(causes.played(line, gaps[self.rival])):
            return causes.about(line, Reason(Kind.NIL_UNMOVED, self.card, self.rival))
        return None


def _is_unmoved(points: Array) -> bool:
    return all(surely_positive(UNMOVED - sign * points, 1) for sign in (1, -1))


def _level(tie: Reason) -> Reason:
    return Reason(Kind.SLIGHT if tie.kind is Kind.SLIGHT else Kind.LEVEL, tie.move, tie.rival)
