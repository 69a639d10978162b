"""What may still happen to a card in this trick, by the voids shown and the sizes of the hands."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, product

from game.ai.facts import SPADES, TurnFacts
from game.rules.cards import DECK, Card, Suit

_Seat = tuple[int, frozenset[Suit]]  # how many cards it holds, and the suits that it has none of


@lru_cache(maxsize=1024)
def _can_be_dealt(lengths: tuple[int, ...], seats: tuple[_Seat, ...]) -> bool:
    """They can unless some seats together hold more cards than there are in their suits."""
    for group in (each for size in (1, 2, 3) for each in combinations(seats, size)):
        barred = frozenset.intersection(*(voids for _, voids in group))
        if sum(held for held, _ in group) > sum(lengths) - sum(lengths[suit] for suit in barred):
            return False
    return True


class Outlook:
    def __init__(self, now: TurnFacts) -> None:
        self.now = now
        self.everybody = (*now.opponents, now.partner)
        self._known: dict[tuple[Suit, tuple[tuple[int, Suit], ...]], bool] = {}

    def can_play(self, led: Suit, *plays: tuple[int, Suit]) -> bool:
        """Whether each of these seats may at once answer a lead with a card of its suit."""
        if (led, plays) not in self._known:
            self._known[led, plays] = self._fits(led, dict(plays))
        return self._known[led, plays]

    def _fits(self, led: Suit, plays: dict[int, Suit]) -> bool:
        now, seats = self.now, []
        lengths = [len(ranks) for ranks in now.unseen]
        for seat in self.everybody:
            held, voids = now.tricks_left - (seat not in now.later), now.voids[seat]
            if (suit := plays.get(seat)) is not None:
                if suit in voids or not lengths[suit]:
                    return False
                lengths[suit] -= 1
                held, voids = held - 1, voids | {led} - {suit}
            seats.append((held, frozenset(voids)))
        return _can_be_dealt(tuple(lengths), tuple(seats))

    def follows(self, seat: int, suit: Suit) -> bool:
        """Whether the seat may hold the suit."""
        return self.can_play(suit, (seat, suit))

    def ruffs(self, seat: int, suit: Suit) -> bool:
        """Whether the seat is known to be out of a side suit, and may hold spades."""
        return not self.follows(seat, suit) and self.can_play(suit, (seat, SPADES))

    def led(self, card: Card) -> Suit:
        return self.now.trick.led if self.now.trick else card.suit

    def best_after(self, card: Card) -> Card:
        return self.now.trick.best if self.now.trick and card in self.now.losers else card

    def over(self, card: Card, seats: Iterable[int]) -> int:
        """How many higher cards of its suit those of the seats that are to play may put on it."""
        later = (seat for seat in seats if seat in self.now.later)
        able = any(self.can_play(self.led(card), (seat, card.suit)) for seat in later)
        return self.now.above(card) * able

    def can_be_beaten(self, card: Card, seats: Iterable[int]) -> bool:
        later = [seat for seat in seats if seat in self.now.later]
        trumped = (self.can_play(self.led(card), (seat, SPADES)) for seat in later)
        return self.over(card, later) > 0 or (card.suit is not SPADES and any(trumped))

    def dangers(self, card: Card, seats: Iterable[int]) -> int:
        """The cards to fear for a legal card: the higher ones, and the spades of a known void."""
        if card in self.now.losers:
            return len(DECK)
        later = [seat for seat in seats if seat in self.now.later]
        ruffed = card.suit is not SPADES and any(self.ruffs(s, self.led(card)) for s in later)
        return self.over(card, later) + ruffed * len(self.now.unseen[SPADES])

    def is_sure(self, card: Card) -> bool:
        """Whether it takes the lead in the trick, and no opponent can take that back."""
        return card in self.now.winners and not self.can_be_beaten(card, self.now.opponents)

    def is_ours(self, card: Card) -> bool:
        """Whether the pair is sure of the trick once it is played."""
        now = self.now
        if now.trick and now.ahead == now.partner:
            return self.is_sure(card) or not self.can_be_beaten(now.trick.best, now.opponents)
        return self.is_sure(card)

    def may_win(self, card: Card) -> bool:
        """Whether all who are still to play may have to leave the trick to it."""
        now = self.now
        harmless = [len(ranks) for ranks in now.unseen]
        harmless[SPADES], harmless[card.suit] = 0, now.below(card)
        return card in now.winners and any(
            self.can_play(self.led(card), *zip(now.later, suits, strict=True))
            for suits in product((suit for suit in Suit if harmless[suit]), repeat=len(now.later))
            if all(suits.count(suit) <= harmless[suit] for suit in suits)
        )

    def is_high(self, card: Card) -> bool:
        """A spade, or in the upper half of what is left of its suit: it may win a later trick."""
        return card.suit is SPADES or self.now.below(card) >= max(1, self.now.above(card))

    def is_low(self, card: Card) -> bool:
        return self.now.above(card) >= max(1, self.now.below(card))
