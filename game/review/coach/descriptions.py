"""What a card did that another would not have done, from what the player could see for certain."""

from game.ai.facts import SPADES, TurnFacts
from game.review.coach.verdicts import Theme
from game.rules.cards import Card
from game.rules.names import Names
from game.rules.seats import seen_from

_ABOUT_TAKING = (Theme.CONTRACT, Theme.THEIR_CONTRACT)
_ABOUT_SHEDDING = (Theme.OWN_NIL, Theme.BAGS)


def misplayed(now: TurnFacts, theme: Theme, good: Card, bad: Card, names: Names) -> str:
    if now.trick is None:
        return _wrong_lead(now, theme, good, bad, names)
    ahead = _name(now, now.trick.winner, names)
    if good in now.winners and bad in now.losers:
        if now.last:
            verb = "trumfet" if now.void else "taget"
            return f"Du lod {ahead} få stikket, men kunne have {verb} det."
        verb = "have trumfet" if now.void else "være gået over"
        return f"Du lod {ahead} føre stikket, men kunne {verb}."
    if good in now.losers and bad in now.winners:
        instead = "have kastet af" if now.void and good.suit is not SPADES else "være gået under"
        return f"Du {_overtook(now, now.trick.winner, names)}, men kunne {instead}."
    if good in now.winners:
        if bad.rank > good.rank:
            verb = "tog stikket" if now.last else "trumfede" if now.void else "gik over"
            return f"Du {verb} med et højere kort end nødvendigt."
        if now.last:
            return f"Begge kort tager stikket, så her kunne du være sluppet af med {good.danish}."
        return f"Du {'trumfede' if now.void else 'gik over'}, men ikke højt nok."
    if theme in _ABOUT_SHEDDING:
        return f"Her kunne du være sluppet af med {good.danish} uden at tage stikket."
    return f"Intet af de to kort tager stikket, og {bad.danish} var mere værd at beholde."


def well_played(now: TurnFacts, theme: Theme, good: Card, bad: Card, names: Names) -> str:
    if now.trick is None:
        return f"Det var oplagt at spille {bad.danish} ud, men du fandt noget bedre."
    if good in now.winners and bad in now.losers:
        return f"Du {_overtook(now, now.trick.winner, names)}, hvor det var oplagt at lade være."
    if good in now.losers and bad in now.winners:
        ahead, verb = _name(now, now.trick.winner, names), "få" if now.last else "føre"
        return f"Du lod {ahead} {verb} stikket, hvor det var fristende at gå over."
    if good in now.losers and theme in _ABOUT_SHEDDING:
        return f"Du slap af med {good.danish} uden at tage stikket."
    return f"Du beholdt {bad.danish}, som ellers var det oplagte kort."


def _wrong_lead(now: TurnFacts, theme: Theme, good: Card, bad: Card, names: Names) -> str:
    if good.suit is bad.suit:
        if theme in _ABOUT_TAKING and now.above(bad) and not now.above(good):
            return (
                "Du spillede lavt ud, selv om ingen af de andre havde en højere "
                f"{good.suit.danish} end din."
            )
        height = "højt" if bad.rank > good.rank else "lavt"
        return f"Kuløren var rigtig, men du spillede for {height} ud."
    led, better = f"Du spillede {bad.suit.danish} ud", good.suit.danish
    partner_out = f"{names.partner} havde ikke flere {better}"
    trumpers = [seat for seat in now.opponents if now.may_trump(seat, bad.suit)]
    if theme in _ABOUT_TAKING and trumpers:
        trumper = _name(now, trumpers[0], names)
        return f"{led}, selv om {trumper} ikke havde flere og måske kunne trumfe."
    if theme in _ABOUT_TAKING and now.may_trump(now.partner, good.suit) and now.bids[now.partner]:
        return f"{led}, men {partner_out} og kunne måske have trumfet."
    if theme is Theme.PARTNERS_NIL and now.out_of(now.partner, good.suit):
        return f"{led}, men {partner_out} og kunne have kastet af."
    if theme is Theme.THEIR_NIL and not now.above(bad) and now.above(good):
        return f"{led} med kulørens højeste kort, og det presser ikke et nul."
    if theme in _ABOUT_SHEDDING and not now.above(bad):
        return f"{led} med et kort, som ingen kunne gå over i kuløren."
    return f"{led}, hvor {better} var bedre."


def _overtook(now: TurnFacts, ahead: int, names: Names) -> str:
    verb = "trumfede" if now.void else "gik over"
    whose = names.whose(seen_from(now.seat, ahead))
    return f"{verb} {whose} kort{' og tog stikket' if now.last else ''}"


def _name(now: TurnFacts, seat: int, names: Names) -> str:
    return names[seen_from(now.seat, seat)]
