"""Chooses a reason by the search's figures: from the line of the score sheet that gains most."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.ai.facts import TurnFacts
from game.ai.heuristic.match_plan import Plan, plan_of
from game.ai.match_odds import bag_price, may_end
from game.ai.reasons import cards
from game.ai.reasons.bids import for_bid
from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.reasons.duel import Duel
from game.ai.reasons.outlook import Outlook
from game.ai.search.outcomes import Contrast, Outcome
from game.ai.view import View
from game.rules.cards import Card
from game.rules.moves import NIL
from game.rules.scoring import NIL_POINTS, POINTS_A_TRICK
from game.rules.seats import SEATS, left_of, pair_of

# Smaller gaps than these are not called gains.
LEAST_POINTS, LEAST_WINS, LEAST_ERRORS = 0.6, 0.01, 2.5
LEVEL_POINTS, LEVEL_WINS = 4.0, 0.02  # and none is called level if it may be larger than these
# A gain is the match's own when it is this many times what its points usually give.
MATCH_SHARE = 0.004
LEAST_CHANCE, LEAST_BAGS = 0.02, 0.1  # the smallest differences that a figure can show
WORTH_A_FIGURE = 0.04  # of the match, where a bid has its reason already
WORTH_NAMING = 0.5  # of the largest line

_NIL_STAKES = (Stake.OWN_NIL, Stake.THEIR_NIL, Stake.PARTNERS_NIL, Stake.THEIR_NIL)


class Line(NamedTuple):
    """Of the score sheet: a chance, or a count of bags, after each of two moves."""

    stake: Stake
    seat: int  # whose, counted clockwise from the mover
    figures: tuple[float, float]
    points: float  # that the first move gains on it


def for_choice(view: View, contrasts: Sequence[Contrast]) -> Reason:
    """Why the search's move beats the best of those that are clearly worse, if any is."""
    at_stake = may_end(view)
    nearest = sorted(contrasts, key=lambda each: (at_stake * round(each.wins, 2), each.points))
    own, runner_up = nearest[0].own.move, nearest[0].other.move
    level = Reason(Kind.LEVEL, own, runner_up)
    if not isinstance(own, Card):
        said = for_bid(view, own)
        if said.stake:
            return said
        if not _is_clear(nearest[0], at_stake):
            return replace(said, evidence=level) if _is_level(nearest[0]) else said
        if said.kind is Kind.CAUTIOUS_COUNT and isinstance(runner_up, int) and runner_up < own:
            said = replace(said, kind=Kind.COUNT)  # it is the bolder of the two
        gain = _gain(view, nearest[0])
        slight = gain.kind is Kind.CHANCE and nearest[0].wins < WORTH_A_FIGURE
        return said if slight else replace(said, evidence=gain)
    clear = next((each for each in nearest if _is_clear(each, at_stake)), None)
    if clear and (clear is nearest[0] or not _is_loss(nearest[0])):
        # A claim about the cards teaches more than a bare chance of the match.
        gain = _gain(view, clear)
        line = for_contrast(view, clear.own, clear.other, for_the_match=False)
        return replace(line if line.evidence and not gain.evidence else gain, evidence=None)
    if all(map(_is_level, nearest)) and not _is_loss(nearest[0]):
        return level
    # A convention chose, or the layouts differ too much for the search to tell.
    rivals = [each.other.move for each in nearest]
    said = cards.for_card(TurnFacts(view), own, [c for c in rivals if isinstance(c, Card)])
    return level if said.kind is Kind.JUDGEMENT and _is_level(nearest[0]) else said


def for_contrast(view: View, good: Outcome, bad: Outcome, *, for_the_match: bool) -> Reason:
    """What the good move gains: a claim about the cards with its figures, or the figures alone."""
    if for_the_match:
        chances = good.win_chance, bad.win_chance
        figure, lines = Reason(Kind.CHANCE, good.move, bad.move, Stake.MATCH, figures=chances), []
    elif isinstance(good.move, int):
        return _between_bids(view, good, bad)
    else:
        lines = _telling_lines(view, good, bad)
        figure = _figure(good, bad, lines[0]) if lines else _unnamed(good, bad)
    if isinstance(good.move, Card) and isinstance(bad.move, Card):
        duel = Duel(Outlook(TurnFacts(view)), good.move, bad.move)
        if for_the_match:
            claim = next(cards.claims(duel, [Stake.MATCH], plan_of(duel.now)), None)
            return replace(claim, evidence=figure) if claim else figure
        for line in lines:
            for claim in cards.claims(duel, [line.stake], Plan.USUAL):
                if line.stake is not Stake.THEIR_NIL or claim.seat == line.seat:
                    return replace(claim, evidence=_figure(good, bad, line))
    return figure


def _gain(view: View, contrast: Contrast) -> Reason:
    for_the_match = _gains_the_match(contrast) and contrast.wins > MATCH_SHARE * contrast.points
    own, other = contrast.own, contrast.other
    return for_contrast(view, own, other, for_the_match=for_the_match and may_end(view))


def _gains_the_match(contrast: Contrast) -> bool:
    return contrast.wins >= max(LEAST_WINS, LEAST_ERRORS * contrast.wins_error)


def _is_clear(contrast: Contrast, at_stake: bool) -> bool:
    if at_stake and _gains_the_match(contrast):
        return True
    return contrast.points >= max(LEAST_POINTS, LEAST_ERRORS * contrast.points_error)


def _is_level(contrast: Contrast) -> bool:
    near = abs(contrast.points) + LEAST_ERRORS * contrast.points_error <= LEVEL_POINTS
    return near and abs(contrast.wins) + LEAST_ERRORS * contrast.wins_error <= LEVEL_WINS


def _is_loss(contrast: Contrast) -> bool:
    return -contrast.points >= max(LEAST_POINTS, LEAST_ERRORS * contrast.points_error)


def _telling_lines(view: View, good: Outcome, bad: Outcome) -> list[Line]:
    """The lines that carry the gap between two cards, the largest first."""
    bids, pair = view.board.bids, pair_of(view.seat)
    ours, theirs = (sum(bid or NIL for bid in bids[each::2]) for each in (pair, 1 - pair))
    price, their_price = (bag_price(view.standing, view.target, each) for each in (pair, 1 - pair))
    made = good.contract_chance, bad.contract_chance
    sets = 1 - good.their_contract_chance, 1 - bad.their_contract_chance
    worths = [
        (Stake.CONTRACT, 0, made, 2 * POINTS_A_TRICK * ours),
        (Stake.THEIR_CONTRACT, 1, sets, 2 * POINTS_A_TRICK * theirs),
        (Stake.BAGS, 0, (good.bags, bad.bags), -price),
        (Stake.THEIR_BAGS, 1, (good.their_bags, bad.their_bags), their_price),
    ]
    for seat in SEATS:
        first, second = (each.nil_chances[left_of(view.seat, seat)] for each in (good, bad))
        if first is not None and second is not None:
            chances = (1 - first, 1 - second) if pair_of(seat) else (first, second)
            worths.append((_NIL_STAKES[seat], seat, chances, 2 * NIL_POINTS))
    lines = [Line(stake, seat, (a, b), (a - b) * worth) for stake, seat, (a, b), worth in worths]
    lines.sort(key=lambda line: -line.points)
    return [each for each in lines if each.points >= WORTH_NAMING * lines[0].points > 0]


def _figure(good: Outcome, bad: Outcome, line: Line) -> Reason:
    bags = line.stake in (Stake.BAGS, Stake.THEIR_BAGS)
    if abs(line.figures[0] - line.figures[1]) < (LEAST_BAGS if bags else LEAST_CHANCE):
        return replace(_unnamed(good, bad), stake=line.stake)
    kind = Kind.BAG_COUNT if bags else Kind.CHANCE
    return Reason(kind, good.move, bad.move, line.stake, line.seat, figures=line.figures)


def _unnamed(good: Outcome, bad: Outcome) -> Reason:
    return Reason(Kind.UNNAMED_GAIN, good.move, bad.move)


def _between_bids(view: View, good: Outcome, bad: Outcome) -> Reason:
    assert isinstance(good.move, int)
    assert isinstance(bad.move, int)
    if NIL in (good.move, bad.move):
        kind, nil = (Kind.NIL_PAYS, good) if good.move == NIL else (Kind.NIL_TOO_RISKY, bad)
        held = nil.nil_chances[view.seat] or 0.0
        return Reason(kind, good.move, bad.move, Stake.OWN_NIL, figures=(held, held))
    made = good.contract_chance, bad.contract_chance
    if good.move < bad.move and made[0] - made[1] < LEAST_CHANCE:
        return _unnamed(good, bad)
    kind = Kind.SAFER_BID if good.move < bad.move else Kind.RICHER_BID
    return Reason(kind, good.move, bad.move, Stake.CONTRACT, figures=made)
