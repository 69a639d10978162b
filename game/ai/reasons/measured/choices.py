"""The reason for a move that has been chosen, against what a player would otherwise choose."""

from dataclasses import replace

from game.ai.heuristic.conventions import conventional_bids
from game.ai.heuristic.medium_bidding import counted_bid, ordinary_bid, worth_of
from game.ai.reasons import sights
from game.ai.reasons.bids import for_bid, for_the_score
from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.reasons.danish import is_brief
from game.ai.reasons.measured.causes import Causes
from game.ai.reasons.measured.gap import MOST_WINS_A_POINT, Gap
from game.ai.reasons.measured.omissions import Omissions
from game.ai.reasons.measured.questions import Questions
from game.ai.reasons.measured.seconds import Seconds
from game.ai.reasons.measured.stakes import surely_positive
from game.ai.reasons.sentences import COUNTED_BIDS
from game.rules.cards import Card
from game.rules.moves import NIL, Move

SACRIFICE = 10  # points. Only the score can make Svær give up so many on a bid
LEAST_ATTACK = 3  # points, on a line of the opponents'


def for_choice(causes: Causes, move: Move) -> Reason | None:
    """The measured reason for a chosen move, with no figures for a card.

    None: the search finds the card worse than the obvious alternative.
    """
    if not isinstance(move, Card):
        return _for_bid(causes, move)
    questions = Questions(causes, move)
    first = questions.first()
    if first is None or first.kind is Kind.GIVE_UP_NIL:  # any more would speak of keeping it
        return first
    reason = Seconds(questions, first).reason() if first.rival else first
    return Omissions(questions, reason).filled_in()


def _for_bid(causes: Causes, bid: int) -> Reason:
    """A bid's reason: the cards it counts on, unless the score or a convention needs a word."""
    view = causes.view
    usual = ordinary_bid(view, worth := worth_of(view))
    if usual == NIL and bid and counted_bid(view, worth) > bid:
        usual = counted_bid(view, worth)  # the question is why so few, and not why no nil
    if bid != usual:
        gap = causes.gap(bid, usual)
        points = gap.points.mean()
        # A pair that is all but beaten has little chance to gain, and bids far from its count.
        gains = gap.gains_wins or (points < 0 and surely_positive(gap.wins, 2))
        pressing = gap.at_stake or sights.of_the_score(view, bid) or points < -SACRIFICE
        if pressing and gains and gap.wins.mean() > MOST_WINS_A_POINT * points:
            shows = causes.shows_when_played_out(gap)
            if shows or points < -SACRIFICE:
                return _for_the_match(causes, gap, bid, usual, with_figures=shows)
        if gap.is_clear and (NIL in (bid, usual) or bid not in conventional_bids(view)):
            weighed, said = causes.reason(gap), for_bid(view, bid)
            by_the_hand = NIL in (bid, usual) and said.kind in COUNTED_BIDS
            return replace(weighed, also=said) if by_the_hand else weighed
    said, score = for_bid(view, bid), sights.of_the_score(view, bid)
    careful = said.kind in (Kind.CAUTIOUS_COUNT, Kind.CROWDED_COUNT)
    telling = Kind.THEY_ARE_NEAR if bid == NIL else Kind.NEAR_THE_TARGET if careful else None
    seen = score if score and score.kind is telling else sights.of_the_count(view, said)
    return next(filter(is_brief, [replace(said, also=seen)]), said)


def _for_the_match(causes: Causes, gap: Gap, bid: int, usual: int, *, with_figures: bool) -> Reason:
    """The reason for a bid that is made for the match, with as much as there is room for."""
    # The score and the cards matter more than the figures, where there is no room for all.
    view, said = causes.view, for_bid(causes.view, bid)
    figures = causes.reason(gap, for_the_match=True).figures if with_figures else None
    if said.kind not in COUNTED_BIDS:
        return replace(said, figures=figures)
    said, counted, score = for_the_score(view, bid, usual), said, sights.of_the_score(view, bid)
    later = [*filter(None, (score, _room_to_attack(causes, gap, said), counted))]
    forms = [[replace(said, figures=figures), *later], [said, *later], [said, *later[:-1]]]
    return next(filter(is_brief, map(Reason.joined, forms)), replace(said, also=score))


def _room_to_attack(causes: Causes, gap: Gap, said: Reason) -> Reason | None:
    """Why a pair that is behind bids low."""
    us, them = causes.view.standing.turned(causes.view.seat).scores
    lower = said.kind is Kind.CAREFUL_FOR_MATCH and said.rival != NIL
    for line in gap.lines_that(1, LEAST_ATTACK) if lower and us < them else ():
        if line.stake in (Stake.THEIR_CONTRACT, Stake.THEIR_BAGS):
            return Reason(Kind.MAKES_ROOM, gap.move, gap.rival, line.stake)
    return None
