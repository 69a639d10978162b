"""The reason for a move that has been chosen, against what a player would otherwise choose."""

from dataclasses import replace

from game.ai.facts import TurnFacts
from game.ai.heuristic import medium
from game.ai.heuristic.conventions import conventional_bids, conventional_cards
from game.ai.heuristic.medium_bidding import ordinary_bid, worth_of
from game.ai.reasons.aims import for_card, serving
from game.ai.reasons.bids import for_bid, for_the_score
from game.ai.reasons.claims import Kind, Reason
from game.ai.reasons.measured.causes import Causes, Gap
from game.ai.reasons.rivals import rivals_of
from game.ai.reasons.sentences import NO_EVENT
from game.ai.view import Level
from game.rules.cards import Card
from game.rules.moves import NIL, Move
from game.rules.seats import PARTNER

MOST_WINS_A_POINT = 0.004  # a bid that gains more of the match than this is made for it
SLIGHT_POINTS, SLIGHT_WINS = 5, 0.03  # a smaller gap with no event is called small
# What these say that the card does for its aim can be seen on the table.
PLAIN_AIMS = {Kind.PARTNER_IS_AHEAD, Kind.STAYS_UNDER, Kind.UNLOADS}
PLAIN_AIMS |= {Kind.SAVES_COVER, Kind.PLAYS_LOW, Kind.PLAYS_HIGH, Kind.LEADS_THE_BEST}
TIES = {Kind.LEVEL, Kind.LEVEL_UNDER, Kind.CUSTOM, Kind.SLIGHT}
AGAINST_THE_RIVAL = {Kind.KEEP, Kind.WAIT, Kind.EXIT, Kind.SPARE_TRUMPS, Kind.KEEP_LOW}
AGAINST_THE_RIVAL |= {Kind.KEEP_COVER, Kind.KEEP_TO_PRESS, Kind.NO_ESCAPE}


def for_choice(causes: Causes, move: Move) -> Reason | None:
    """With no figures for a card. None: the search finds it worse than the obvious alternative."""
    return _for_card(causes, move) if isinstance(move, Card) else _for_bid(causes, move)


def _for_card(causes: Causes, card: Card) -> Reason | None:
    """The first rival that an event parts it from, or else whatever is known of the first."""
    facts, said, against = causes.facts, [], None
    for rival in rivals_of(facts, card):
        said.append(reason := _against(causes, causes.gap(card, rival.card)))
        stake = said[0] and said[0].stake  # another rival may show how that is served
        if reason and reason.kind not in NO_EVENT and stake in (None, reason.stake):
            # What is wrong with another lead leaves open why this one, so that is looked for first.
            if facts.trick or reason.kind not in AGAINST_THE_RIVAL:
                return reason
            against = against or reason
        elif rival.is_the_question:
            break
    return against or (said[0] and _with_no_event(facts, card, said[0]))


def _with_no_event(facts: TurnFacts, card: Card, reason: Reason) -> Reason:
    """What can be seen on the table, where that is all that there is to the choice."""
    if reason.kind is Kind.GAIN:
        # Two cards of the suit that was led differ in nothing but their height.
        plain = reason.stake and facts.trick and not facts.void and not reason.for_the_match
        return next(serving(facts, card, reason), reason) if plain else reason
    if reason.kind in TIES and medium.choose_card(facts) in facts.equals_of(card):
        aim = for_card(facts, card, Level.MEDIUM)  # it is what broke the tie
        if aim.kind in PLAIN_AIMS:
            return replace(aim, rival=reason.rival, tie=True, for_the_match=False)
    return reason


def _against(causes: Causes, gap: Gap) -> Reason | None:
    points, wins = gap.points.mean(), gap.wins.mean()
    if gap.is_clear:
        reason = replace(causes.reason(gap), figures=None)
        unnamed = reason.kind is Kind.GAIN and not reason.stake
        slight = unnamed and points < SLIGHT_POINTS and wins < SLIGHT_WINS
        return Reason(Kind.SLIGHT, gap.move, gap.rival) if slight else reason
    if points < -2 * SLIGHT_POINTS and wins < 0:
        return None
    if (
        abs(points) >= SLIGHT_POINTS
        and abs(wins) < MOST_WINS_A_POINT * abs(points) / 2
        and gap.at_stake
    ):
        return Reason(Kind.LEVEL_FOR_THE_MATCH, gap.move, gap.rival)
    facts = causes.facts
    if facts.ahead == facts.partner and gap.move in facts.losers and gap.rival in facts.winners:
        return Reason(Kind.LEVEL_BEHIND, gap.move, gap.rival, seat=PARTNER)
    customary = conventional_cards(facts)
    by_custom = gap.move in customary and gap.rival not in customary and points < SLIGHT_POINTS
    level = Kind.LEVEL if facts.winners else Kind.LEVEL_UNDER
    return Reason(Kind.CUSTOM if by_custom else level, gap.move, gap.rival)


def _for_bid(causes: Causes, bid: int) -> Reason:
    """By the cards that it counts on, unless it is the score or a convention that needs a word."""
    view = causes.view
    usual = ordinary_bid(view, worth_of(view))
    if bid != usual:
        gap = causes.gap(bid, usual)
        beyond_its_points = gap.wins.mean() > MOST_WINS_A_POINT * gap.points.mean()
        if gap.gains_wins and beyond_its_points and causes.shows_when_played_out(gap):
            said = for_bid(view, bid)
            figures = causes.reason(gap, for_the_match=True).figures
            said = said if said.for_the_match else for_the_score(view, bid, usual)
            return replace(said, figures=figures)
        if gap.is_clear and (NIL in (bid, usual) or bid not in conventional_bids(view)):
            return causes.reason(gap)
    return for_bid(view, bid)
