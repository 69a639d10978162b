"""The coach's Danish. A reason says what the move did, and then what followed from it.

The first part comes from the cards on the table and the second from the search's own figures,
so both are true of that very move.
"""

from game.ai.appraisal import Outcome
from game.ai.facts import TurnFacts
from game.ai.view import View
from game.review.coach import descriptions
from game.review.coach.stakes import Stake, bid_theme, card_stakes
from game.review.coach.verdicts import Theme, move_name
from game.rules.cards import Card
from game.rules.moves import NIL
from game.rules.names import Names
from game.rules.scoring import BAG_PENALTY, POINTS_A_TRICK

# A second line of the score sheet is named if it is at least this share of the first.
WORTH_NAMING = 0.5
CROWDED = 9  # tricks that the other seats have bid
WIDE_GAP = 0.08  # between two chances


def compare(
    view: View, good: Outcome, bad: Outcome, names: Names, *, played_good: bool
) -> tuple[Theme, str]:
    """What the choice between two moves was about, and why the good one gives more points."""
    if isinstance(good.move, Card) and isinstance(bad.move, Card):
        describe = descriptions.well_played if played_good else descriptions.misplayed
        first, second, *_, last = card_stakes(view, good, bad)
        sentences = [
            describe(TurnFacts(view), first.theme, good.move, bad.move, names),
            _consequence(first, good, bad, names),
        ]
        if second.points >= WORTH_NAMING * first.points > 0:
            sentences.append(_side_effect(second, good, names))
        elif -last.points >= WORTH_NAMING * first.points > 0:
            sentences.append(_price(last, names))
        return first.theme, " ".join(sentences)
    theme = bid_theme(_number(good), _number(bad))
    return theme, _about_bids(view, theme, good, bad)


def about_the_match(good: Outcome, bad: Outcome) -> str:
    return (
        "Her gjaldt det kampen mere end rundens point. "
        f"{_chances('I vinder den', good, good.win_chance, bad, bad.win_chance)}"
    )


def _consequence(stake: Stake, good: Outcome, bad: Outcome, names: Names) -> str:
    if stake.theme is Theme.BAGS:
        who = "Modstanderne" if stake.owner else "I"
        return (
            f"{who} får i snit {_decimal(stake.good)} poser i runden med {_with(good)}, men "
            f"{'kun ' * stake.owner}{_decimal(stake.bad)} med {_with(bad)}. "
            f"Ti poser koster {BAG_PENALTY} point."
        )
    if stake.theme in (Theme.THEIR_CONTRACT, Theme.THEIR_NIL):
        return _chances(
            f"I vælter {_subject(stake, names)}", good, 1 - stake.good, bad, 1 - stake.bad
        )
    return _chances(
        f"{_capitalised(_subject(stake, names))} holder", good, stake.good, bad, stake.bad
    )


def _side_effect(stake: Stake, good: Outcome, names: Names) -> str:
    if stake.theme is Theme.BAGS:
        effect = "Modstanderne får også flere" if stake.owner else "I får også færre"
        return f"{effect} poser med {_with(good)}."
    if stake.theme in (Theme.THEIR_CONTRACT, Theme.THEIR_NIL):
        return f"I vælter også oftere {_subject(stake, names)} med {_with(good)}."
    return f"{_capitalised(_subject(stake, names))} holder også oftere med {_with(good)}."


def _price(stake: Stake, names: Names) -> str:
    """What the good move gives up, which is why it gains less than its first line suggests."""
    if stake.theme is Theme.BAGS:
        effect = "modstanderne får færre poser" if stake.owner else "I får flere poser"
    elif stake.theme in (Theme.THEIR_CONTRACT, Theme.THEIR_NIL):
        effect = f"I sjældnere vælter {_subject(stake, names)}"
    else:
        effect = f"{_subject(stake, names)} sjældnere holder"
    return f"Det vejer tungere, end at {effect}."


def _subject(stake: Stake, names: Names) -> str:
    if stake.theme in (Theme.CONTRACT, Theme.THEIR_CONTRACT):
        return f"{'modstandernes' if stake.owner else 'jeres'} kontrakt"
    return f"{names.whose(stake.owner)} nul"


def _capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals within a name."""
    return words[0].upper() + words[1:]


def _about_bids(view: View, theme: Theme, good: Outcome, bad: Outcome) -> str:
    if theme is Theme.BOLD_NIL:
        return (
            f"Et nul holder {_how_often(bad.nil_chances[view.seat] or 0)} med den hånd, og det "
            f"koster 100 point at tabe det. Med et bud på {good.move} holder jeres kontrakt "
            f"{_how_often(good.contract_chance)}."
        )
    if theme is Theme.MISSED_NIL:
        return (
            f"Et nul holder {_how_often(good.nil_chances[view.seat] or 0)} med den hånd og giver "
            f"100 point. Det er i snit mere værd end et bud på {bad.move}."
        )
    worth = f"Hånden tager i snit {_decimal(good.tricks)} stik."
    if theme is Theme.HIGH_BID:
        holds = "Jeres kontrakt holder"
        if good.tricks >= _number(bad):  # the hand is worth the bid, so the trouble lies elsewhere
            worth = _about_the_table(view)
        return f"{worth} {_chances(holds, good, good.contract_chance, bad, bad.contract_chance)}"
    more = POINTS_A_TRICK * (_number(good) - _number(bad))
    spared = bad.bags - good.bags
    bags = f", og I får i snit {_decimal(spared)} poser færre" if spared >= 0.2 else ""
    return (
        f"{worth} Med et bud på {good.move} holder jeres kontrakt "
        f"{_how_often(good.contract_chance)}. Den giver {more} point mere "
        f"end med {bad.move}{bags}."
    )


def _about_the_table(view: View) -> str:
    promised = sum(bid or NIL for bid in view.board.bids)
    if promised >= CROWDED:
        return f"De andre havde allerede budt {promised} af de 13 stik."
    return "Et ekstra stik i buddet giver kun 10 point, men en tabt kontrakt er dyr."


def _chances(event: str, good: Outcome, high: float, bad: Outcome, low: float) -> str:
    """As in "Dit nul holder i 80 % af fordelingerne med klør 2, men aldrig med klør es."."""
    if _how_often(high) == _how_often(low):
        return f"{event} en smule oftere med {_with(good)} end med {_with(bad)}."
    rarely = "aldrig" if low == 0 else f"{'kun ' * (high - low > WIDE_GAP)}i {_percent(low)}"
    if high == 1 and low:
        rarely += " af fordelingerne"
    return f"{event} {_how_often(high)} med {_with(good)}, men {rarely} med {_with(bad)}."


def _number(bid: Outcome) -> int:
    assert isinstance(bid.move, int)
    return bid.move


def _with(outcome: Outcome) -> str:
    move = outcome.move
    return move_name(move) if isinstance(move, Card) or move == NIL else f"et bud på {move}"


def _how_often(chance: float) -> str:
    if chance in (0, 1):
        return "hver gang" if chance else "aldrig"
    return f"i {_percent(chance)} af fordelingerne"


def _percent(chance: float) -> str:
    return f"{min(99, max(1, round(100 * chance)))}\N{NO-BREAK SPACE}%"


def _decimal(number: float) -> str:
    return f"{number:.1f}".replace(".", ",")
