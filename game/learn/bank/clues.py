"""What a good player would notice in a puzzle, counted from the solver's view alone."""

from collections.abc import Iterator

from game.ai.facts import SPADES, TurnFacts
from game.ai.reasons.claims import Reason, Stake
from game.ai.reasons.danish import DEFINITE
from game.ai.view import View
from game.rules.board import TRICKS
from game.rules.cards import Card, Suit
from game.rules.names import AMONG_COMPUTERS
from game.rules.scoring import BAG_LIMIT, BAG_PENALTY, score_pair
from game.rules.seats import PARTNER, pair_of

FEW = 4  # cards of a suit that are worth naming


def clues(view: View, reason: Reason) -> list[str]:
    """Sentences on what is at stake and what is known of the suits, for a view from seat 0."""
    facts = TurnFacts(view)
    cards = [card for card in (reason.move, reason.rival) if isinstance(card, Card)]
    suits = [card.suit for card in cards]
    if facts.trick and facts.later and SPADES in suits:  # whether to trump turns on who can follow
        suits = [facts.trick.led, SPADES]
    suits = list(dict.fromkeys(suits))
    return [*_stake(facts, reason), *_cards_out(facts, suits), *_voids(facts, suits)]


def _stake(facts: TurnFacts, reason: Reason) -> Iterator[str]:
    left, stake = facts.tricks_left, reason.stake
    if reason.for_the_match:
        us, them = facts.view.standing.scores
        yield f"Det står {us} mod {them}, og kampen går til {facts.view.target}.".replace("-", "−")
    if stake in (Stake.CONTRACT, Stake.BOTH_CONTRACTS) and facts.lacks_tricks:
        if facts.bids[facts.seat] and facts.bids[facts.partner]:
            yield f"I skal have {_of_the_last(facts.need, left)}."
        elif facts.bids[facts.seat]:
            alone = f"{AMONG_COMPUTERS[PARTNER]} har budt nul, så kun dine egne stik tæller"
            yield f"{alone}. Du skal have {_of_the_last(facts.need, left)}."
        else:
            yield f"{AMONG_COMPUTERS[PARTNER]} skal selv have {_of_the_last(facts.need, left)}."
    if stake in (Stake.THEIR_CONTRACT, Stake.BOTH_CONTRACTS) and facts.can_set:
        needed = left - facts.their_need + 1
        yield f"Modstanderne går ned, hvis I tager {_of_the_last(needed, left)}."
    if stake in (Stake.BAGS, Stake.ALL_BAGS):
        yield from _bags(facts, facts.seat, facts.need, "I")
    if stake in (Stake.THEIR_BAGS, Stake.ALL_BAGS):
        yield from _bags(facts, facts.opponents[0], facts.their_need, "Modstanderne")
    if stake in (Stake.PARTNERS_NIL, Stake.THEIR_NIL):
        yield f"{AMONG_COMPUTERS[reason.seat]} har budt nul og har endnu ikke fået et stik."


def _of_the_last(count: int, left: int) -> str:
    tricks = f"de sidste {left} stik" if left < TRICKS else f"de {left} stik"
    share = "alle" if count == left else "ét af" if count == 1 else f"{count} af"
    return f"{share} {tricks}"


def _bags(facts: TurnFacts, seat: int, need: int, who: str) -> Iterator[str]:
    """Sentences on a pair's bags. The tenth is named only if it can come in this round."""
    pair, spare = pair_of(seat), facts.tricks_left - max(need, 0)
    bags = facts.view.standing.bags[pair]
    bags = score_pair(facts.bids[pair::2], facts.won[pair::2], bags).bags_after
    if need <= 0:
        yield f"{who} har stik nok, så hvert stik mere er en pose."
    elif any(map(facts.is_broken_nil, (pair, pair + 2))):
        yield f"{who} mangler {need} stik, men hvert stik til nulbyderen er en pose."
    elif spare > 0:
        yield f"{who} mangler kun {need} stik, og hvert stik derudover er en pose."
    if (room := BAG_LIMIT - bags) <= spare:
        yield f"{who} er {room} pose{'r' * (room > 1)} fra at miste {BAG_PENALTY} point."


def _cards_out(facts: TurnFacts, suits: list[Suit]) -> Iterator[str]:
    for suit in suits:
        ranks = [DEFINITE[rank] for rank in reversed(facts.unseen[suit])]
        if not ranks:
            yield f"De andre har ikke flere {suit.danish}."
        elif len(ranks) <= FEW:
            yield f"Af {suit.danish} har de andre kun {_listed(ranks)} tilbage."


def _voids(facts: TurnFacts, suits: list[Suit]) -> Iterator[str]:
    """Sentences on the suits that are lacked by those still to play, and by any live nil."""
    for seat in sorted({*facts.later, *facts.live_nils} - {facts.seat}):
        wanted = (suit for suit in dict.fromkeys([*suits, SPADES]) if facts.unseen[suit])
        if all(facts.out_of(seat, suit) for suit in Suit if suit is not SPADES):
            yield f"{AMONG_COMPUTERS[seat]} har kun spar tilbage."
        elif out := [suit.danish for suit in wanted if suit in facts.voids[seat]]:
            yield f"{AMONG_COMPUTERS[seat]} har ikke flere {_listed(out, 'eller')}."


def _listed(words: list[str], conjunction: str = "og") -> str:
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if words[1:] else words[0]
