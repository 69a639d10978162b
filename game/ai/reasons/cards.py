"""One Danish sentence on any legal card."""

from game.ai.facts import SPADES, TurnFacts, highest, lowest
from game.rules.cards import Card


def explain_card(now: TurnFacts, card: Card) -> str:
    if len(now.hand) == 1:
        return "Det er det sidste kort på hånden."
    if len(now.legal) == 1:
        return "Det er det eneste kort, der må spilles."
    if now.own_nil:
        return _own_nil(now, card)
    about_nil = (now.partner_nil and _partners_nil(now, card)) or _opponents_nil(now, card)
    if about_nil:
        return about_nil
    if now.trick is None:
        return _lead(now, card)
    return _winner(now, card) if card in now.winners else _loser(now, card)


def _is_lowest(now: TurnFacts, card: Card) -> bool:
    return card == lowest(now.holding(card.suit))


def _is_highest(now: TurnFacts, card: Card) -> bool:
    return card == highest(now.holding(card.suit))


def _is_low(now: TurnFacts, card: Card) -> bool:
    return now.above(card) > now.below(card)


def _own_nil(now: TurnFacts, card: Card) -> str:
    if card in now.losers:
        if not _is_low(now, card):
            return "Slipper af med et farligt kort uden at tage stikket, så nulbuddet lever."
        return "Kortet kan ikke tage stikket, så nulbuddet lever."
    if now.last:
        if now.losers:
            return "Tager stikket og taber dermed nulbuddet."
        return "Alle lovlige kort tager stikket, så nulbuddet kan ikke reddes."
    if not now.above(card):
        return "Ingen af de andre har et højere kort i kuløren, så nulbuddet er i fare."
    if now.trick is None and _is_low(now, card):
        return "Spiller lavt ud, så de andre kan komme over, og nulbuddet kan holde."
    return "Satser på, at en anden går over, så nulbuddet holder."


def _partners_nil(now: TurnFacts, card: Card) -> str | None:
    if now.ahead == now.partner:
        return "Går over makkerens kort og dækker nulbuddet." if card in now.winners else None
    if now.partner not in now.later:
        if card in now.losers and _is_lowest(now, card):
            return "Makkerens nul er i sikkerhed i dette stik, så der spilles lavt."
        return None
    if now.trick is None and now.out_of(now.partner, card.suit):
        return f"Makkeren har ikke flere {card.suit.danish} og kan kaste et farligt kort."
    if card in now.winners and now.void:
        return "Trumfer, så makkeren lettere kan holde sit nul."
    if card in now.winners and not _is_low(now, card):
        return "Spiller højt, så makkeren kan komme under med sit nul."
    return None


def _opponents_nil(now: TurnFacts, card: Card) -> str | None:
    if now.ahead in now.opponent_nils and card in now.losers:
        if now.last:
            return "Lader modstanderen få stikket, så nulbuddet er væltet."
        return "Holder sig under modstanderens kort for at vælte nulbuddet."
    followers = [seat for seat in now.opponent_nils if not now.out_of(seat, card.suit)]
    if now.trick is None and followers and _is_low(now, card):
        return "Spiller lavt ud for at presse modstanderens nul."
    return None


def _purpose(now: TurnFacts) -> str:
    """What a trick would be good for, as the end of a sentence."""
    if now.lacks_tricks and now.bids[now.seat]:
        return f"; kontrakten mangler {now.need} stik."
    if now.can_set:
        return "; modstandernes kontrakt kan stadig væltes."
    return "."


def _lead(now: TurnFacts, card: Card) -> str:
    suit = card.suit.danish
    if not now.unseen[card.suit]:
        return f"Ingen af de andre har flere {suit}{_purpose(now)}"
    if not now.above(card):
        return f"Ingen af de andre har en højere {suit}{_purpose(now)}"
    if now.lacks_tricks and now.may_trump(now.partner, card.suit) and now.bids[now.partner]:
        return f"Makkeren har ikke flere {suit} og kan måske trumfe."
    if now.need <= 0 and _is_low(now, card):
        return "Der mangler ingen stik, så et lavt udspil skal holde poserne væk."
    if card.suit is SPADES:
        return "Spiller spar ud for at trække trumfer."
    if len(now.holding(card.suit)) == 1 and now.holding(SPADES):
        return f"Spiller håndens sidste {suit}, så kuløren kan trumfes næste gang."
    if now.above(card) == 1:
        return f"Kun én {suit} hos de andre er højere, og udspillet kan presse den ud."
    if len(now.holding(card.suit)) == 2 and now.holding(SPADES):
        return f"Spiller ud fra en kort kulør for senere at kunne trumfe {suit}."
    if not _is_highest(now, card):
        return f"Spiller {suit} ud og gemmer håndens højeste kort i kuløren."
    return f"Spiller håndens højeste {suit} ud; {now.above(card)} kort hos de andre er højere."


def _winner(now: TurnFacts, card: Card) -> str:
    cheapest = card == lowest(now.winners)
    if now.last and not now.losers and not cheapest:
        return "Stikket kan ikke undgås, så et højere kort bliver brugt med det samme."
    if now.ahead == now.partner:
        if not now.losers:
            return "Alle lovlige kort går over makkerens."
        if now.last:
            return "Overtager makkerens stik og får udspillet."
        return f"Går over makkerens kort, før den sidste modstander spiller{_purpose(now)}"
    if now.last:
        verb = "Trumfer" if now.void else "Tager stikket"
        how = "så billigt som muligt" if cheapest else "med et højere kort end nødvendigt"
        return f"{verb} {how}{_purpose(now)}"
    if now.void:
        return f"Trumfer{' så billigt som muligt' if cheapest else ''}{_purpose(now)}"
    if not now.above(card):
        return f"Ingen af de andre har en højere {card.suit.danish}{_purpose(now)}"
    if _is_lowest(now, card):
        return "Bekender med håndens laveste kort i kuløren."
    return f"Går over, så det kræver et højere kort at tage stikket{_purpose(now)}"


def _loser(now: TurnFacts, card: Card) -> str:
    low = _is_lowest(now, card)
    if now.need <= 0 and now.winners:
        return "Der mangler ingen stik, så kortet holder sig under og undgår en pose."
    if now.ahead == now.partner and now.bids[now.partner]:
        if now.void and now.winners:
            return "Makkeren fører stikket, så der er ingen grund til at trumfe."
        if low:
            return "Makkeren fører stikket, så et lavt kort i kuløren er nok."
    if not low or not now.above(card):
        return "Slipper af med et kort, der ellers kunne give et uønsket stik senere."
    if now.void and len(now.holding(card.suit)) == 1 and card.suit is not SPADES:
        return f"Kaster håndens sidste {card.suit.danish}."
    if not now.winners:
        return f"Stikket kan ikke tages, så håndens laveste {card.suit.danish} er nok."
    return "Spiller lavt og gemmer de højere kort til senere."
