"""The acts that can stand beside a measured reason. With no aim, they claim no gain."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.facts import TurnFacts
from game.ai.reasons.acts import serving, spares_nothing
from game.ai.reasons.aims import mellems_aims
from game.ai.reasons.claims import ABOUT_A_NIL, ABOUT_BAGS, FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.sentences import IN_PASSING, LEVEL_IN_THE_MATCH, NO_EVENT
from game.ai.reasons.topics import SILENT
from game.rules.cards import Card

MANY_BAGS = 6  # from here on, a high card that is thrown away explains itself

# Acts that mean nothing without their aim.
PLAIN = {Kind.GOES_OVER, Kind.GOES_JUST_OVER, Kind.RUFFS, Kind.STAYS_UNDER, Kind.HOLDS_BACK}
PLAIN |= {Kind.PARTNER_IS_AHEAD, Kind.CANNOT_GO_OVER, Kind.KEEPS_A_LOW}
PLAIN |= {Kind.PLAYS_LOW, Kind.PLAYS_HIGH, Kind.UNDERPLAYS, Kind.SAVES_TRUMPS}
SPARING = {Kind.HOLDS_BACK, Kind.SAVES_TRUMPS}  # these at least say what is kept
SETTINGS = {Kind.TRICKS_LACK, Kind.CONTRACT_IS_MADE}  # and these give the others a meaning
SAFE_FOR_THE_NIL = {Kind.COVERS, Kind.LEADS_TO_A_VOID}
SHORT_LEADS = {Kind.LEADS_A_SINGLETON, Kind.LEADS_A_DOUBLETON}
STRONG_LEADS = {Kind.LEADS_THE_BEST, Kind.LEADS_TO_A_VOID, Kind.LEADS_A_SEQUENCE}
STRONG_LEADS |= {Kind.LEADS_THROUGH_A_RUFF, Kind.LEADS_FOR_AN_HONOUR}
WHY_NO_RUFF = {Kind.FEARS_AN_OVERRUFF, Kind.KEEPS_A_SURE_TRICK, Kind.SECOND_HAND_DISCARDS}
# What a player sees first, whatever the reason has at stake.
STRIKING = {*STRONG_LEADS, *WHY_NO_RUFF, Kind.LEADS_INTO_A_RUFF, Kind.LEADS_A_SINGLETON}
STRIKING |= {Kind.GOES_OVER_A_NIL, Kind.FINESSES, Kind.TAKES_IN_TIME, Kind.SAVES_COVER}
STRIKING |= {Kind.TAKES_THE_LEAD}
# The other reasons, and the acts that answer a question which they leave open.
LEFT_OPEN = {
    Kind.FIGHT: {*STRONG_LEADS, Kind.TAKES_IN_TIME, Kind.FINESSES},
    Kind.GET_BEATEN: {Kind.UNLOADS_EARLY},
    Kind.DISCARD_FOR_TRUMPS: {Kind.FEARS_AN_OVERRUFF},
    Kind.TRUMP: {Kind.RUFFS_HIGH},
    Kind.PARTNERS_TRICK: {Kind.LEADS_A_SINGLETON},
    Kind.LEAVE_TO_PARTNER: {Kind.LEADS_A_SINGLETON},
    Kind.KEEP_TRUMP: {*WHY_NO_RUFF, *SHORT_LEADS},
    Kind.TRUST_PARTNER: {Kind.FEARS_AN_OVERRUFF, *SHORT_LEADS},
    Kind.SECOND_HAND_DISCARDS: {Kind.KEEPS_A_SURE_TRICK},
    Kind.LEADS_THE_BEST: SHORT_LEADS,
    Kind.LEAD_FOR_RUFF: {Kind.LEADS_THE_BEST, Kind.LEADS_A_SINGLETON},
    Kind.COVER_AHEAD: {*SHORT_LEADS, Kind.LEADS_TO_A_VOID},
    Kind.PRESS: {Kind.LEADS_TO_A_VOID},
    Kind.WEAR_DOWN: {Kind.LEADS_A_SINGLETON},
    Kind.SHED_RESCUER: {Kind.GOES_OVER_A_NIL},
    Kind.LEAD_TO_PRESS: {Kind.GOES_OVER_A_NIL},
}


def beside(facts: TurnFacts, card: Card, first: Reason) -> Iterator[Reason]:
    """The card's bare acts that answer a question which the reason leaves open."""
    return (_bare(act, first) for act in _acts(facts, card, first) if _adds_to(first, act, facts))


def all_of(facts: TurnFacts, card: Card, first: Reason) -> Iterator[Reason]:
    return (_bare(act, first) for act in _acts(facts, card, first))


def for_want_of_better(facts: TurnFacts, card: Card, first: Reason) -> Iterator[Reason]:
    """Any bare act that goes with the reason's stake, for a tip that says nothing of its card."""
    has_a_setting = first.stake or any(each.kind in SETTINGS for each in first.told)
    for act in _acts(facts, card, first):
        opposed = first.stake in ABOUT_BAGS and act.stake in FOR_MORE_TRICKS
        repeats = act.card is not None and act.card in (first.rival, first.card)
        said = first.kind not in NO_EVENT and (repeats or act.kind in PLAIN)
        empty = act.kind in PLAIN - SPARING and not has_a_setting
        unmeasured = act.stake is Stake.THEIR_NIL and first.stake is not Stake.THEIR_NIL
        if not (opposed or said or empty or unmeasured):
            yield _bare(act, first)


def _bare(act: Reason, first: Reason) -> Reason:
    """The act without its aim, unless that names a nil: the one at stake, or the partner's."""
    if act.kind is Kind.LEADS_TO_A_VOID and act.stake is Stake.PARTNERS_NIL:
        return replace(act, for_the_match=False)
    if act.kind in IN_PASSING[Stake.THEIR_NIL] and act.stake is first.stake is Stake.THEIR_NIL:
        return replace(act, rival=first.rival, for_the_match=False)
    return Reason(act.kind, act.move, seat=act.seat, card=act.card)


def _acts(facts: TurnFacts, card: Card, first: Reason) -> Iterator[Reason]:
    """The card's acts, first for the reason's own stake and then for the other aims."""
    own = Reason(Kind.JUDGEMENT, card, stake=first.stake, seat=first.seat)
    aims = [own] * bool(first.stake) + [*mellems_aims(facts, card)]
    ours, theirs = facts.view.standing.turned(facts.seat).bags
    bags = max(ours, theirs) if first.kind in LEVEL_IN_THE_MATCH else ours
    thrown = not facts.winners and not (facts.void and facts.above(card))
    if thrown and not first.stake and bags >= MANY_BAGS:
        aims.append(replace(own, stake=Stake.BAGS))
    acts = (act for aim in aims for act in serving(facts, card, aim))
    return (act for act in acts if not spares_nothing(facts, act, act.card))


def _adds_to(first: Reason, act: Reason, facts: TurnFacts) -> bool:
    unsaid = first.stake is not act.stake or first.kind in SILENT
    if act.stake is Stake.PARTNERS_NIL and act.kind in SAFE_FOR_THE_NIL and unsaid:
        return True
    if first.stake in ABOUT_BAGS and act.stake is Stake.CONTRACT:
        # The tricks that lack are what a player would ask about.
        telling = act.kind not in (*PLAIN - SPARING, Kind.LEADS_SAFELY)
        return act.kind is Kind.KEEPS_A_SURE_TRICK or (first.kind is Kind.GAIN and telling)
    if first.kind not in SILENT:
        return act.kind in LEFT_OPEN.get(first.kind, ())
    if act.kind in PLAIN:
        exposed = facts.own_nil and not facts.losers
        for_the_nil = act.stake in ABOUT_A_NIL and act.stake is first.stake
        return exposed or (for_the_nil and act.kind is Kind.PLAYS_LOW)
    return first.stake in (None, act.stake) or act.stake is Stake.OWN_NIL or act.kind in STRIKING
