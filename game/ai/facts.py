"""What a seat can work out for certain from its view. The rules of thumb all start here."""

from bisect import bisect
from functools import cached_property

from game.ai.view import View
from game.rules.cards import DECK, Card, Hand, Suit
from game.rules.moves import NIL
from game.rules.seats import SEATS, left_of, partner_of

SPADES = Suit.SPADES


def lowest(cards: Hand) -> Card:
    """The cheapest card: any other suit comes before a spade."""
    return min(cards, key=lambda card: (card.suit is SPADES, card.rank))


def highest(cards: Hand) -> Card:
    return max(cards, key=lambda card: (card.suit is SPADES, card.rank))


def sure_spades(hand: Hand, played: Hand = ()) -> int:
    """The tricks that a hand's spades must take. A higher one elsewhere can take one, no more."""
    surplus = most = 0
    for card in DECK[:-14:-1]:
        if card not in played:
            surplus += 1 if card in hand else -1
            most = max(most, surplus)
    return most


class TurnFacts:
    """What a seat that is to play a card can work out from its view. Callers name it `facts`."""

    def __init__(self, view: View) -> None:
        board = view.board
        self.view, self.seat, self.hand = view, view.seat, view.hand
        self.partner = partner_of(view.seat)
        self.opponents = (left_of(view.seat), left_of(view.seat, 3))
        self.bids = [bid or NIL for bid in board.bids]
        self.won = board.won
        self.trick = trick = board.open_trick
        self.ahead = trick.winner if trick else None
        self.later = [left_of(view.seat, n) for n in range(1, 4 - len(board.played) % 4)]
        self.legal = board.legal_cards(view.hand)
        self.winners = tuple(card for card in self.legal if not trick or card.beats(trick.best))
        self.losers = tuple(card for card in self.legal if card not in self.winners)
        self.live_nils = [s for s in SEATS if self.bids[s] == NIL and not self.won[s]]
        self.need, self.their_need = self._need(view.seat), self._need(self.opponents[0])
        self.tricks_left = len(view.hand)
        self.voids = board.voids
        self._holdings = [tuple([c for c in view.hand if c.suit is suit]) for suit in Suit]
        seen = {*view.hand, *board.played}
        self.unseen: list[list[int]] = [[], [], [], []]
        for card in DECK:
            if card not in seen:
                self.unseen[card.suit].append(card.rank)

    def _need(self, seat: int) -> int:
        """The tricks that a pair's contract still lacks; below zero once it has bags."""
        return sum(self.bids[s] - self.won[s] for s in (seat, partner_of(seat)) if self.counts(s))

    def counts(self, seat: int) -> bool:
        """Whether that seat's tricks count toward its pair's contract."""
        return bool(self.bids[seat]) or self.view.rules.nil_tricks_help

    def is_broken_nil(self, seat: int) -> bool:
        """Whether the seat's nil is broken, under rules that make its tricks only bags."""
        return self.won[seat] > 0 and not self.counts(seat)

    @property
    def last(self) -> bool:
        return not self.later

    @property
    def void(self) -> bool:
        """Whether the seat cannot follow suit."""
        return self.trick is not None and not self.holding(self.trick.led)

    @property
    def next_may_trump(self) -> bool:
        """Whether the opponent who is still to follow is known to be out of the suit."""
        return bool(self.trick and self.later and self.may_trump(self.later[0], self.trick.led))

    @property
    def own_nil(self) -> bool:
        return self.seat in self.live_nils

    @property
    def partner_nil(self) -> bool:
        return self.partner in self.live_nils

    @property
    def opponent_nils(self) -> list[int]:
        return [seat for seat in self.opponents if seat in self.live_nils]

    @property
    def lacks_tricks(self) -> bool:
        """Whether the contract is still to be made, and can be."""
        return 0 < self.need <= self.tricks_left

    @property
    def can_set(self) -> bool:
        """Whether the opponents' contract is still open."""
        return 0 < self.their_need <= self.tricks_left

    @property
    def spare_tricks(self) -> int:
        """The tricks that the opponents can lose, and still make their contract."""
        return self.tricks_left - self.their_need

    @property
    def near_a_set(self) -> bool:
        return self.can_set and self.spare_tricks <= 1

    @cached_property
    def played_by(self) -> list[list[list[Card]]]:
        """The cards played so far, by seat and suit, in the order of play."""
        cards: list[list[list[Card]]] = [[[], [], [], []] for _ in SEATS]
        for seat, card in zip(self.view.board.movers[4:], self.view.board.played, strict=True):
            cards[seat][card.suit].append(card)
        return cards

    @property
    def nil_covered(self) -> bool:
        """Whether an opponent's card keeps the partner's nil out of this trick."""
        if not self.partner_nil or self.trick is None or self.ahead == self.partner:
            return False
        best = self.trick.best
        return self.partner not in self.later or not self.above(best) or best.suit != self.trick.led

    def holding(self, suit: Suit) -> Hand:
        return self._holdings[suit]

    def above(self, card: Card) -> int:
        """How many cards of its suit, in other hands, outrank it."""
        ranks = self.unseen[card.suit]
        return len(ranks) - bisect(ranks, card.rank)

    def below(self, card: Card) -> int:
        return len(self.unseen[card.suit]) - self.above(card)

    def equals_the_partners(self, card: Card) -> bool:
        """Whether the partner's card leads for the contract, and what beats it beats this one."""
        if not (self.trick and self.ahead == self.partner and self.counts(self.partner)):
            return False
        return card.suit is self.trick.best.suit and self.above(card) == self.above(self.trick.best)

    def runs_of_equals(self, cards: Hand) -> list[list[Card]]:
        """Groups the cards that come to the same, each run with its lowest first."""
        runs: dict[tuple[int, int, bool], list[Card]] = {}
        for card in sorted(cards):
            runs.setdefault((card.suit, self.above(card), card in self.winners), []).append(card)
        return list(runs.values())

    def equals_of(self, card: Card) -> list[Card]:
        """The legal cards that come to the same as this one, which is among them."""
        return next(run for run in self.runs_of_equals(self.legal) if card in run)

    def out_of(self, seat: int, suit: Suit) -> bool:
        """Whether another seat is known to hold none of the suit."""
        return suit in self.voids[seat] or not self.unseen[suit]

    def may_follow(self, seat: int, suit: Suit) -> bool:
        """Whether a seat has yet to play to this trick, and may still hold the suit."""
        return seat in self.later and not self.out_of(seat, suit)

    def may_trump(self, seat: int, suit: Suit) -> bool:
        """Whether a seat is known to be out of a side suit, and may still hold spades."""
        return suit is not SPADES and self.out_of(seat, suit) and not self.out_of(seat, SPADES)

    def top_tricks(self, without: Card) -> tuple[int, int]:
        """Counts the sure spades, and the best side cards that no known void trumps.

        Both are of the hand that is left once `without` is played.
        """
        kept = tuple(card for card in self.hand if card != without)
        best = (c for c in kept if c.suit is not SPADES and not self.above(c))
        safe = sum(not any(self.may_trump(s, card.suit) for s in self.opponents) for card in best)
        return sure_spades(kept, (*self.view.board.played, without)), safe

    def stands(self, card: Card) -> bool:
        """Whether a card that leads the trick will hold, unless a surprise void beats it."""
        led = self.trick.led if self.trick else card.suit
        for seat in self.later:
            if seat == self.partner:
                continue
            if card.suit is led:
                outranked = self.above(card) and not self.out_of(seat, led)
                if outranked or self.may_trump(seat, led):
                    return False
            elif self.may_trump(seat, led) and self.above(card):
                return False
        return True
