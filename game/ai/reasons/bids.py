"""One Danish sentence on any bid."""

from game.ai.heuristic.hand_evaluation import Worth, hand_worth
from game.ai.heuristic.medium_bidding import (
    loses_even_if_made,
    ordinary_bid,
    whole_tricks,
    wins_if_made,
    worth_of,
)
from game.ai.view import View
from game.rules.cards import ACE, KING, Hand, Suit
from game.rules.moves import NIL
from game.rules.seats import partner_of


def explain_bid(view: View, bid: int) -> str:
    worth = worth_of(view)
    if _saves_the_match(view, worth, bid):
        return "Et almindeligt bud taber kampen, hvis alle bud holder; dette kan redde den."
    if bid == NIL:
        if worth.nil_chance >= 0.5:
            return "Hånden har gode chancer for at slippe uden om alle stik."
        return "Et dristigt nul: Hånden har kort, der kan blive tvunget til at tage stik."
    if view.seat == view.board.dealer and wins_if_made(view, bid):
        return "Buddet er nok til at vinde kampen, hvis alle bud holder præcist."
    count = whole_tricks(worth)
    if count <= 1 == bid and view.board.bids[partner_of(view.seat)] == NIL:
        return "Hånden er svag, men makkeren har budt nul og skal dækkes."
    if count == 0 and bid == 1:
        return "Hånden er svag, og 1 er det laveste bud ud over nul."
    assets = _assets(view.hand)
    counted = f"Med {assets} er hånden god for cirka {count} stik"
    if count != whole_tricks(hand_worth(view.hand, ())):
        counted = f"Efter de andres bud er {assets} nok til cirka {count} stik"
    if bid == count:
        return f"{counted}."
    return f"{counted}; {bid} er et {'forsigtigt' if bid < count else 'offensivt'} bud."


def _saves_the_match(view: View, worth: Worth, bid: int) -> bool:
    return (
        view.board.bids.count(None) == 1
        and not loses_even_if_made(view, bid)
        and loses_even_if_made(view, ordinary_bid(view, worth))
    )


def _assets(hand: Hand) -> str:
    aces, kings = (sum(card.rank == rank for card in hand) for rank in (ACE, KING))
    spades = sum(card.suit is Suit.SPADES for card in hand)
    parts = []
    if aces:
        parts.append("ét es" if aces == 1 else f"{aces} esser")
    if kings:
        parts.append("én konge" if kings == 1 else f"{kings} konger")
    last = {0: "ingen spar", 1: "én spar"}.get(spades, f"{spades} spar")
    return f"{', '.join(parts)} og {last}" if parts else last
