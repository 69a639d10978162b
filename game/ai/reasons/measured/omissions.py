"""What a tip has yet to speak of: the card itself, a nil, and the tricks that are lacking."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.reasons import bare_acts, sights
from game.ai.reasons.acts import serving
from game.ai.reasons.aims import with_stake
from game.ai.reasons.claims import ABOUT_A_NIL, ABOUT_BAGS, FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.danish import is_brief
from game.ai.reasons.measured.questions import Questions
from game.ai.reasons.measured.this_trick import FAIR, POSSIBLE
from game.ai.reasons.sentences import ASIDES, IN_PASSING, LEVEL_IN_THE_MATCH, NO_EVENT, TRICK_EVENTS
from game.rules.seats import PARTNER, seen_from

MOST_REASONS = 3
HEDGES = {Kind.LEVEL, Kind.SLIGHT, Kind.NIL_UNMOVED}  # as a later reason, the first to give way
OUR_CONTRACT = {Stake.CONTRACT, Stake.BOTH_CONTRACTS}
OF_THE_CONTRACT = {Kind.TRICKS_LACK, Kind.CONTRACT_IS_MADE, Kind.CONTRACT_IS_LOST}
OF_A_NIL = {Kind.COVERS, Kind.KEEPS_COVER, Kind.SAVES_COVER, Kind.GOES_OVER_A_NIL, Kind.NIL_UNMOVED}
# These leave open why this card.
FOLLOWING = {*NO_EVENT, *ASIDES, *OF_THE_CONTRACT}
FOLLOWING -= {Kind.LOW_AGAINST_NIL, Kind.LEVEL_UNDER, Kind.LEVEL_BEHIND}
LEADING = {*FOLLOWING, *bare_acts.SILENT, Kind.FIGHT}
NOT_TRUMPING = {Kind.KEEP_TRUMP, Kind.TRUST_PARTNER, Kind.LET_PARTNER_RUFF, Kind.PARTNER_AHEAD}
# These say already that the card goes for the trick, covers the partner, or presses a nil in it.
TAKING = {Kind.TAKE, Kind.FIGHT, Kind.TRUMP, Kind.TRUMP_HIGH, Kind.HELP_PARTNER, Kind.CASH}
TAKING |= {Kind.TAKE_FROM_NIL, Kind.WIN_CHEAPLY, Kind.WIN_HIGH, Kind.LEAD_FOR_NIL, Kind.COVER}
TAKING |= {Kind.LEAD_TO_PRESS, Kind.GOES_OVER, Kind.GOES_JUST_OVER, Kind.GOES_OVER_A_NIL}
TAKING |= {Kind.RUFFS, Kind.RUFFS_HIGH, Kind.THIRD_HAND_HIGH, Kind.FINESSES, Kind.TAKES_IN_TIME}
TAKING |= {Kind.LEADS_THE_BEST, Kind.LEADS_INTO_A_RUFF, Kind.COVER_AHEAD, Kind.COVERS}
TAKING |= {Kind.DRAW_TRUMPS, Kind.LEADS_TRUMPS}
COVERING = {Kind.COVER, Kind.COVER_AHEAD, Kind.COVERS, Kind.LEADS_TO_A_VOID, Kind.LET_NIL_SHED}
PRESSING = {Kind.PRESS, Kind.LOW_AGAINST_NIL, Kind.STAY_UNDER_NIL, Kind.NO_RUFF_OF_NIL}
PRESSING |= {Kind.LEAVE_TO_NIL, Kind.PLAYS_LOW, Kind.STAYS_UNDER, Kind.UNDERPLAYS}


def filled_in(questions: Questions, reason: Reason) -> Reason:
    """With one sentence for each omission, as far as there is room."""
    for omitted in _the_trick, _a_nil_in_it, _the_contract, _the_card, _a_nil_later:
        found = filter(questions.served.this_trick.allows, omitted(questions, reason))
        longer = (form for more in found for form in _forms(reason, more))
        reason = next(filter(is_brief, longer), reason)
    return reason


def _the_trick(questions: Questions, reason: Reason) -> Iterator[Reason]:
    """That the card may take one that is needed, or why one that might is held back."""
    facts, card, kinds = questions.facts, questions.card, _kinds(reason)
    if not (facts.lacks_tricks and facts.bids[facts.seat]) or kinds & TAKING:
        return
    if card in facts.losers:
        void = sights.of_the_next_void(facts, card)
        yield from [void] if void and not kinds & {Kind.IS_VOID, Kind.RIVAL_RUFFED} else ()
        return
    forced = facts.ahead == facts.partner and not facts.losers
    tries = not forced if facts.trick else facts.stands(card)
    if tries and reason.stake not in ABOUT_BAGS and questions.served.this_trick.goes_to() >= FAIR:
        act = Reason(Kind.MAY_TAKE, card)
        yield act if _stakes(reason) & OUR_CONTRACT else with_stake(facts, act, Stake.CONTRACT)


def _a_nil_in_it(questions: Questions, reason: Reason) -> Iterator[Reason]:
    facts, card, kinds = questions.facts, questions.card, _kinds(reason)
    if facts.own_nil or Kind.NIL_UNMOVED in kinds:
        return
    if facts.partner_nil and not kinds & COVERING:
        aim = Reason(Kind.JUDGEMENT, card, stake=Stake.PARTNERS_NIL, seat=PARTNER)
        yield from (act for act in serving(facts, card, aim) if act.kind in COVERING)
    for seat in (seen_from(facts.seat, nil) for nil in facts.opponent_nils):
        if not kinds & PRESSING and questions.served.this_trick.goes_to(seat) >= POSSIBLE:
            aim = Reason(Kind.JUDGEMENT, card, stake=Stake.THEIR_NIL, seat=seat)
            yield from (act for act in serving(facts, card, aim) if act.kind in PRESSING)


def _the_contract(questions: Questions, reason: Reason) -> Iterator[Reason]:
    said = _stakes(reason) & FOR_MORE_TRICKS or _kinds(reason) & LEVEL_IN_THE_MATCH
    if not (said or _kinds(reason) & OF_THE_CONTRACT or reason.stake is Stake.PARTNERS_NIL):
        sight = sights.of_the_contract(questions.facts, questions.card, reason)
        if sight and sight.kind is Kind.TRICKS_LACK:
            yield sight


def _the_card(questions: Questions, reason: Reason) -> Iterator[Reason]:
    facts, card, kinds = questions.facts, questions.card, _kinds(reason)
    acts = bare_acts.beside(facts, card, reason)
    if kinds <= NOT_TRUMPING:
        yield from (act for act in acts if act.kind is not Kind.SECOND_HAND_DISCARDS)
    elif kinds <= (FOLLOWING if facts.trick else LEADING):
        yield from acts
        if reason.kind is Kind.GAIN:
            yield from filter(None, [sights.of_card(facts, card, reason)])
        yield from bare_acts.for_want_of_better(facts, card, reason)


def _a_nil_later(questions: Questions, reason: Reason) -> Iterator[Reason]:
    facts, card, kinds = questions.facts, questions.card, _kinds(reason)
    if facts.own_nil or kinds & OF_A_NIL:
        return
    explained = {each.stake for each in reason.told if each.kind is not Kind.GAIN}
    for act in questions.served.for_nils(ABOUT_A_NIL - explained):
        # Who takes the trick with the only card that can has not chosen to keep a lower one.
        forced = act.card in facts.losers and card in facts.winners
        if act.stake and act.kind in IN_PASSING[act.stake].keys() - kinds and not forced:
            yield act


def _kinds(reason: Reason) -> set[Kind]:
    return {each.kind for each in reason.told}


def _stakes(reason: Reason) -> set[Stake | None]:
    return {each.stake for each in reason.told}


def _forms(reason: Reason, more: Reason) -> Iterator[Reason]:
    """From the fullest."""
    first, *later = reason.told
    if more.stake is Stake.CONTRACT:
        later = [each for each in later if each.kind is not Kind.TRICKS_LACK]
    kept, hedges = ([r for r in later if (r.kind in HEDGES) is hedge] for hedge in (False, True))
    forms = [[first, *kept, more, *hedges], [first, *kept, more]]
    # That more tricks are wanted goes without saying.
    plain = first.kind in TRICK_EVENTS and not (first.tie or first.for_the_match)
    if plain and first.stake in FOR_MORE_TRICKS and not any(r.kind in ASIDES for r in kept):
        forms.append([replace(first, stake=None), *kept, more])
    return (Reason.joined(form) for form in forms if len(form) <= MOST_REASONS)
