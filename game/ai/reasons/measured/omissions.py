"""What a tip has yet to speak of, though a player sees it first: mostly the trick at hand.

The measured cause can lie far ahead, or be against a card that few would think of.
"""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.facts import SPADES
from game.ai.reasons import bare_acts, sights, topics
from game.ai.reasons.acts import serving
from game.ai.reasons.acts.choice import Choice
from game.ai.reasons.aims import with_stake
from game.ai.reasons.claims import ABOUT_A_NIL, ABOUT_BAGS, FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.danish import is_brief
from game.ai.reasons.measured.duel import FAIR, LIKELY, SLIM
from game.ai.reasons.measured.questions import Questions
from game.ai.reasons.rivals import HONOUR
from game.ai.reasons.sentences import (
    ACTS,
    ASIDES,
    IN_PASSING,
    LEVEL_IN_THE_MATCH,
    NO_EVENT,
    TRICK_EVENTS,
)
from game.rules.seats import PARTNER, seen_from

MOST_REASONS = 3
OUR_CONTRACT = {Stake.CONTRACT, Stake.BOTH_CONTRACTS}
OTHERS_NILS = {Stake.PARTNERS_NIL, Stake.THEIR_NIL}
# These leave open why this card.
FOLLOWING = {*NO_EVENT, *ASIDES, *topics.THE_CONTRACT}
FOLLOWING -= {Kind.LOW_AGAINST_NIL, Kind.LEVEL_UNDER, Kind.LEVEL_BEHIND, Kind.NIL_WOULD_GO}
LEADING = {*FOLLOWING, *topics.SILENT, Kind.FIGHT}


class Omissions:
    def __init__(self, questions: Questions, reason: Reason) -> None:
        self.facts, self.card, self.served = questions.facts, questions.card, questions.served
        self.reason, self.this_trick = reason, questions.served.this_trick

    def filled_in(self) -> Reason:
        """The reason with a sentence for each omission that fits, the most pressing first."""
        for omitted in (
            self._ones_own_nil,
            self._the_partners_card,
            self._the_trick,
            self._a_nil_in_the_trick,
            self._the_contract,
            self._the_card,
            self._a_nil_later,
            self._a_wasted_card,
        ):
            found = filter(self.this_trick.allows, filter(None, omitted()))
            new = (more for more in found if not topics.clashes(self.reason, more))
            longer = (form for more in new for form in _forms(self.reason, more))
            self.reason = next(filter(is_brief, longer), self.reason)
        return self.reason

    @property
    def _kinds(self) -> set[Kind]:
        return {each.kind for each in self.reason.told}

    @property
    def _stakes(self) -> set[Stake | None]:
        return {each.stake for each in self.reason.told}

    @property
    def _overtakes_needlessly(self) -> bool:
        return Choice(self.facts, self.card, self.reason).overtakes_needlessly

    def _ones_own_nil(self) -> Iterator[Reason | None]:
        facts = self.facts
        gives_it_up = facts.own_nil and facts.losers and self.this_trick.goes_to() > LIKELY
        if gives_it_up and Stake.OWN_NIL not in self._stakes:
            yield Reason(Kind.STAKES_THE_NIL, self.card)
        elif Kind.NIL_IS_BROKEN not in self._kinds:
            yield sights.of_a_broken_nil(facts, self.card)

    def _the_partners_card(self) -> Iterator[Reason]:
        """Says that the partner has the trick as good as won, or is overtaken for the lead."""
        facts, card = self.facts, self.card
        if not (facts.trick and facts.ahead == facts.partner and facts.bids[facts.partner]):
            return
        has_a_choice = facts.winners and facts.losers and not facts.own_nil
        if not has_a_choice or self._kinds & topics.THE_PARTNERS_CARD:
            return
        if card in facts.losers and facts.stands(facts.trick.best):
            yield Reason(Kind.PARTNER_AHEAD, card, seat=PARTNER)
        elif self._overtakes_needlessly and facts.stands(card):
            yield Reason(Kind.TAKES_THE_LEAD, card)

    def _the_trick(self) -> Iterator[Reason | None]:
        """Says that the card may take a needed trick, or why one that might is held back."""
        facts, card = self.facts, self.card
        wanted = facts.lacks_tricks and facts.bids[facts.seat]
        if not wanted or self._kinds & topics.WHO_TAKES_THE_TRICK:
            return
        if card in facts.losers:
            if not self._kinds & {Kind.IS_VOID, Kind.RIVAL_RUFFED}:
                yield sights.of_the_next_void(facts, card)
            told_why = any(
                each.rival in facts.winners or each.kind in ACTS for each in self.reason.told
            )
            if facts.void and facts.ahead in facts.opponents and not told_why:
                acts = bare_acts.all_of(facts, card, self.reason)
                yield from (
                    act for act in acts if act.kind in {*bare_acts.WHY_NO_RUFF, Kind.SAVES_TRUMPS}
                )
            return
        idle = facts.ahead == facts.partner and (self._overtakes_needlessly or not facts.losers)
        tries = not idle if facts.trick else facts.stands(card)
        if tries and self.reason.stake not in ABOUT_BAGS and self.this_trick.goes_to() >= FAIR:
            act = Reason(Kind.MAY_TAKE, card)
            yield act if self._stakes & OUR_CONTRACT else with_stake(facts, act, Stake.CONTRACT)

    def _a_nil_in_the_trick(self) -> Iterator[Reason]:
        facts = self.facts
        if facts.own_nil or Kind.NIL_UNMOVED in self._kinds:
            return
        if facts.partner_nil and Kind.ALSO_GAINS not in self._kinds:
            yield from self._acts_for(Stake.PARTNERS_NIL, PARTNER, topics.COVERING)
        for seat in (seen_from(facts.seat, nil) for nil in facts.opponent_nils):
            if self.this_trick.goes_to(seat) >= SLIM and Kind.WORTH_THE_PRICE not in self._kinds:
                yield from self._acts_for(Stake.THEIR_NIL, seat, topics.PRESSING)

    def _acts_for(self, stake: Stake, seat: int, topic: set[Kind]) -> Iterator[Reason]:
        aim = Reason(Kind.JUDGEMENT, self.card, stake=stake, seat=seat)
        if not self._kinds & topic:
            yield from (act for act in serving(self.facts, self.card, aim) if act.kind in topic)

    def _the_contract(self) -> Iterator[Reason]:
        moot = self.reason.stake is Stake.PARTNERS_NIL or self.reason.kind in LEVEL_IN_THE_MATCH
        if not (moot or self._stakes & FOR_MORE_TRICKS or self._kinds & topics.THE_CONTRACT):
            sight = sights.of_the_contract(self.facts, self.card, self.reason)
            if sight and sight.kind is Kind.TRICKS_LACK:
                yield sight

    def _the_card(self) -> Iterator[Reason | None]:
        facts, card, reason = self.facts, self.card, self.reason
        only_declines = self._kinds <= {*topics.NOT_TRUMPING, Kind.PARTNER_AHEAD}
        left_open = self._kinds <= (FOLLOWING if facts.trick else LEADING)
        if only_declines or left_open:
            yield from bare_acts.beside(facts, card, reason)
        if left_open and not only_declines:
            if reason.kind is Kind.GAIN:
                yield sights.of_card(facts, card, reason)
            yield from bare_acts.for_want_of_better(facts, card, reason)

    def _a_nil_later(self) -> Iterator[Reason]:
        facts, kinds = self.facts, self._kinds
        if facts.own_nil or kinds & topics.A_NIL:
            return
        explained = {each.stake for each in self.reason.told if each.kind is not Kind.GAIN}
        for act in self.served.on_the_side(OTHERS_NILS - explained):
            # Who takes the trick with the only card that can has not chosen to keep a lower one.
            forced = act.card in facts.losers and self.card in facts.winners
            if act.stake and act.kind in IN_PASSING[act.stake].keys() - kinds and not forced:
                yield act

    def _a_wasted_card(self) -> Iterator[Reason]:
        """Why a high card or a trump goes under, where a low one would do."""
        facts, card = self.facts, self.card
        high = facts.above(card) < HONOUR or (facts.void and card.suit is SPADES)
        spare = facts.top_tricks(without=card)[0] >= facts.need or not facts.lacks_tricks
        said = self._stakes & {*ABOUT_BAGS, *ABOUT_A_NIL} or Kind.UNLOADS in self._kinds
        if card in facts.losers and high and spare and not (said or facts.own_nil):
            acts = self.served.on_the_side({Stake.BAGS})
            yield from (act for act in acts if act.kind is Kind.UNLOADS)


def _forms(reason: Reason, more: Reason) -> Iterator[Reason]:
    """The reason with one more, from the fullest. A hedge is the first to give way."""
    first, *later = reason.told
    if more.stake is Stake.CONTRACT:
        later = [each for each in later if each.kind is not Kind.TRICKS_LACK]
    kept = [each for each in later if each.kind not in topics.HEDGES]
    hedges = [each for each in later if each.kind in topics.HEDGES]
    forms = [[first, *kept, more, *hedges], [first, *kept, more]]
    # That more tricks are wanted goes without saying.
    plain = first.kind in TRICK_EVENTS and not (first.tie or first.for_the_match)
    if plain and first.stake in FOR_MORE_TRICKS and not any(each.kind in ASIDES for each in kept):
        forms.append([replace(first, stake=None), *kept, more])
    return (Reason.joined(form) for form in forms if len(form) <= MOST_REASONS)
