"""The coach's Danish. A reason says what the move did, and then what followed from it.

The first part comes from the cards on the table and the second from the search's own figures,
so both are true of that very move.
"""

from game.ai.outcomes import Outcome
from game.ai.situation import SPADES, Situation
from game.ai.view import View
from game.review.coach.stakes import Stake, bid_theme, card_stakes
from game.review.coach.verdicts import Theme, move_name
from game.rules.cards import Card
from game.rules.moves import NIL
from game.rules.scoring import POINTS_A_TRICK
from game.rules.seats import SEAT_NAMES

_WHOSE = ("dit", "Oskars", "Milles", "Frejas")
# A second line of the score sheet is named if it is at least this share of the first.
WORTH_NAMING = 0.5


def compare(view: View, good: Outcome, bad: Outcome, *, played_good: bool) -> tuple[Theme, str]:
    """What the choice between two moves was about, and why the good one gives more points."""
    if isinstance(good.move, Card) and isinstance(bad.move, Card):
        now = Situation(view)
        deed = _well_played if played_good else _misplayed
        first, second, *_ = card_stakes(view, good, bad)
        sentences = [deed(now, good.move, bad.move), _consequence(first, good, bad)]
        if second.points >= WORTH_NAMING * first.points > 0:
            sentences.append(_side_effect(second))
        return first.theme, " ".join(filter(None, sentences))
    assert isinstance(good.move, int)
    assert isinstance(bad.move, int)
    theme = bid_theme(good.move, bad.move)
    return theme, _about_bids(view, theme, good, bad, good.move - bad.move)


def about_the_match(good: Outcome, bad: Outcome) -> str:
    return (
        "Her gjaldt det kampen mere end rundens point. "
        f"{_chances('I vinder den', good, good.win_chance, bad, bad.win_chance)}"
    )


def _misplayed(now: Situation, good: Card, bad: Card) -> str:
    if now.trick is None:
        return _about_leads(good, bad)
    ahead = _from_mover(now, now.trick.winner)
    if good in now.winners and bad in now.losers:
        if now.last:
            verb = "trumfet" if now.void else "taget"
            return f"Du lod {SEAT_NAMES[ahead]} få stikket, men kunne have {verb} det."
        verb = "have trumfet" if now.void else "være gået over"
        return f"Du lod {SEAT_NAMES[ahead]} føre stikket, men kunne {verb}."
    if good in now.losers and bad in now.winners:
        instead = "have kastet af" if now.void and good.suit is not SPADES else "være gået under"
        return f"Du {_overtook(now, ahead)}, men kunne {instead}."
    if good in now.winners:
        height = "højt" if bad.rank > good.rank else "lavt"
        return f"Du {'tog stikket' if now.last else 'gik over'} med et for {height} kort."
    return f"Intet af de to kort tager stikket, men du skulle have beholdt {bad.danish}."


def _well_played(now: Situation, good: Card, bad: Card) -> str:
    if now.trick is None:
        return f"Du fandt et bedre udspil end det oplagte, {bad.danish}."
    ahead = _from_mover(now, now.trick.winner)
    if good in now.winners and bad in now.losers:
        return f"Du {_overtook(now, ahead)}, hvor det var oplagt at lade være."
    if good in now.losers and bad in now.winners:
        return f"Du lod {SEAT_NAMES[ahead]} føre stikket, hvor det var fristende at gå over."
    return f"Du beholdt {bad.danish}, som ellers var det oplagte kort."


def _about_leads(good: Card, bad: Card) -> str:
    if good.suit is bad.suit:
        height = "højt" if bad.rank > good.rank else "lavt"
        return f"Kuløren var rigtig, men du spillede for {height} ud."
    return f"Du spillede {bad.suit.danish} ud, hvor {good.suit.danish} var bedre."


def _overtook(now: Situation, ahead: int) -> str:
    verb = "trumfede" if now.void else "gik over"
    return f"{verb} {_WHOSE[ahead]} kort{' og tog stikket' if now.last else ''}"


def _from_mover(now: Situation, seat: int) -> int:
    return (seat - now.seat) % 4


def _consequence(stake: Stake, good: Outcome, bad: Outcome) -> str:
    if stake.theme is Theme.BAGS:
        who = "modstanderne" if stake.owner else "I"
        return (
            f"Med {move_name(good.move)} får {who} i snit {_decimal(stake.good)} poser i runden, "
            f"med {move_name(bad.move)} {'kun ' * stake.owner}{_decimal(stake.bad)}."
        )
    if stake.theme in (Theme.THEIR_CONTRACT, Theme.THEIR_NIL):
        return _chances(f"I vælter {_subject(stake)}", good, 1 - stake.good, bad, 1 - stake.bad)
    return _chances(f"{_subject(stake).capitalize()} holder", good, stake.good, bad, stake.bad)


def _side_effect(stake: Stake) -> str:
    if stake.theme is Theme.BAGS:
        return f"Det gør også en forskel for {'modstandernes' if stake.owner else 'jeres'} poser."
    if stake.theme in (Theme.THEIR_CONTRACT, Theme.THEIR_NIL):
        return f"Det gælder også chancen for at vælte {_subject(stake)}."
    return f"Det gælder også {_subject(stake)}."


def _subject(stake: Stake) -> str:
    if stake.theme in (Theme.CONTRACT, Theme.THEIR_CONTRACT):
        return f"{'modstandernes' if stake.owner else 'jeres'} kontrakt"
    return f"{_WHOSE[stake.owner]} nul"


def _about_bids(view: View, theme: Theme, good: Outcome, bad: Outcome, higher_by: int) -> str:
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
        return f"{worth} {_chances(holds, good, good.contract_chance, bad, bad.contract_chance)}"
    spared = bad.bags - good.bags
    bags = f", og I får i snit {_decimal(spared)} poser færre" if spared >= 0.2 else ""
    return (
        f"{worth} Med et bud på {good.move} holder jeres kontrakt "
        f"{_how_often(good.contract_chance)}. Den giver {POINTS_A_TRICK * higher_by} point mere "
        f"end med {bad.move}{bags}."
    )


def _chances(event: str, good: Outcome, high: float, bad: Outcome, low: float) -> str:
    """As in "Dit nul holder i 80 % af fordelingerne med klør 2, men aldrig med klør es."."""
    rarely = "aldrig" if low == 0 else f"{'kun ' * (low < 0.8)}i {_percent(low)}"
    if high == 1 and low:
        rarely += " af fordelingerne"
    return f"{event} {_how_often(high)} med {_with(good)}, men {rarely} med {_with(bad)}."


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
