"""The part of a round that every seat can see: its rules, the bids and the cards played."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.rules.cards import Card, Hand, Suit
from game.rules.errors import IllegalMove
from game.rules.moves import BID_RANGE_MESSAGE, BIDS, BLIND_NIL, NIL, Move
from game.rules.rule_set import STANDARD, RuleSet
from game.rules.seats import SEATS, left_of, partner_of, seen_from

TRICKS = 13
MOVES_IN_A_ROUND = 4 + 4 * TRICKS
NO_BLIND_NIL = "Du kan ikke byde blindt nul nu."


class Trick(NamedTuple):
    """One to four cards in the order of play. `winner` is the seat that leads it so far."""

    leader: int
    cards: Hand
    winner: int

    @classmethod
    def of(cls, leader: int, cards: Hand) -> "Trick":
        best = 0
        for place in range(1, len(cards)):
            if cards[place].beats(cards[best]):
                best = place
        return cls(leader, cards, left_of(leader, best))

    @property
    def led(self) -> Suit:
        return self.cards[0].suit

    @property
    def best(self) -> Card:
        return self.cards[(self.winner - self.leader) % 4]

    @property
    def complete(self) -> bool:
        return len(self.cards) == 4

    @property
    def plays(self) -> list[tuple[int, Card]]:
        """Each card with the seat that played it."""
        return [(left_of(self.leader, place), card) for place, card in enumerate(self.cards)]


@dataclass(frozen=True)
class Board:
    """What all can see of a round.

    `bids` is by seat, with None for a bid not yet made. Building one checks nothing.
    """

    dealer: int
    bids: tuple[int | None, ...] = (None, None, None, None)
    played: Hand = ()
    rules: RuleSet = STANDARD
    blind: frozenset[int] = frozenset()  # the seats whose nil was bid blind

    @classmethod
    def after_moves(cls, dealer: int, moves: Sequence[Move], rules: RuleSet = STANDARD) -> "Board":
        bids: list[int | None] = [None] * 4
        blind = []
        for place, bid in enumerate(move for move in moves[:4] if isinstance(move, int)):
            bids[seat := left_of(dealer, place + 1)] = max(bid, NIL)
            if bid == BLIND_NIL:
                blind.append(seat)
        played = tuple([move for move in moves[4:] if isinstance(move, Card)])
        return cls(dealer, tuple(bids), played, rules, frozenset(blind))

    def with_played(self, played: Hand) -> "Board":
        return Board(self.dealer, self.bids, played, self.rules, self.blind)

    def rewound(self, count: int) -> "Board":
        """The board as it stood after its first `count` moves."""
        if count >= 4:
            return self.with_played(self.played[: count - 4])
        return self.after_moves(self.dealer, self.moves[:count], self.rules)

    def turned(self, viewer: int) -> "Board":
        """The same board with the seats numbered from `viewer`, who becomes seat 0."""
        if not viewer:
            return self  # with all that it has cached
        bids = self.bids[viewer:] + self.bids[:viewer]
        blind = frozenset(seen_from(viewer, seat) for seat in self.blind)
        return Board(seen_from(viewer, self.dealer), bids, self.played, self.rules, blind)

    @property
    def calls(self) -> tuple[int | None, ...]:
        """The bids as they were made, so with BLIND_NIL for a blind one."""
        if not self.blind:
            return self.bids
        return tuple(BLIND_NIL if seat in self.blind else self.bids[seat] for seat in SEATS)

    @property
    def bidding(self) -> bool:
        return None in self.bids

    @property
    def over(self) -> bool:
        return len(self.played) == 4 * TRICKS

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The bids and then the cards, in the order in which they were made."""
        in_order = (self.calls[left_of(self.dealer, place + 1)] for place in SEATS)
        return (*(bid for bid in in_order if bid is not None), *self.played)

    @property
    def movers(self) -> list[int]:
        """The seat that made each of `moves`."""
        bidders = [left_of(self.dealer, place + 1) for place in range(4 - self.bids.count(None))]
        return bidders + [
            (trick.leader + place) % 4 for trick in self.tricks for place in range(len(trick.cards))
        ]

    def last_move_of(self, seat: int) -> int | None:
        """The place in `moves` of that seat's latest move."""
        for number in reversed(range(len(self.tricks))):
            leader, cards, _ = self.tricks[number]
            if (place := (seat - leader) % 4) < len(cards):
                return 4 + 4 * number + place
        return None if self.bids[seat] is None else (seat - self.dealer - 1) % 4

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """Every trick that has a card, so the last one may be unfinished."""
        return _tricks(self.dealer, self.played)

    @property
    def finished_tricks(self) -> tuple[Trick, ...]:
        return self.tricks[: len(self.played) // 4]

    @property
    def open_trick(self) -> Trick | None:
        """The trick that the next card joins, or None when that card is a lead."""
        return self.tricks[-1] if len(self.played) % 4 else None

    @cached_property
    def won(self) -> tuple[int, ...]:
        """Tricks taken, by seat."""
        winners = [trick.winner for trick in self.finished_tricks]
        return tuple(winners.count(seat) for seat in SEATS)

    @cached_property
    def spades_broken(self) -> bool:
        return any(
            trick.led is not Suit.SPADES and trick.best.suit is Suit.SPADES for trick in self.tricks
        )

    @cached_property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """By seat, the suits that the play has shown it to be out of."""
        voids: list[set[Suit]] = [set(), set(), set(), set()]
        broken = self.rules.spades_any_time
        for leader, cards, _ in self.tricks:
            led = cards[0].suit
            if led is Suit.SPADES and not broken:
                voids[leader].update(suit for suit in Suit if suit is not Suit.SPADES)
            for place, card in enumerate(cards):
                if card.suit is not led:
                    voids[(leader + place) % 4].add(led)
                    broken = broken or card.suit is Suit.SPADES
        return tuple(map(frozenset, voids))

    @cached_property
    def turn(self) -> int | None:
        """The seat to move, or None when the round is over."""
        if self.bidding:
            return left_of(self.dealer, 5 - self.bids.count(None))
        if self.over:
            return None
        if trick := self.open_trick:
            return left_of(trick.leader, len(trick.cards))
        return self.tricks[-1].winner if self.played else left_of(self.dealer)

    def unplayed(self, cards: Hand) -> Hand:
        gone = set(self.played)
        return tuple(card for card in cards if card not in gone)

    def legal_bids(self, seat: int) -> range:
        """The bids open to a seat at its turn.

        A pair's second bidder must reach the least contract.
        """
        partners = self.bids[partner_of(seat)]
        first = partners is None or (seat - self.dealer - 1) % 4 < 2
        return BIDS[0 if first else max(0, self.rules.least_contract - (partners or 0)) :]

    def allows_blind_nil(self, seat: int) -> bool:
        """Whether the seat may bid blind nil, but for the score: see `Standing.may_bid_blind`."""
        is_open = self.rules.blind_nil and self.bids[seat] is None
        return is_open and partner_of(seat) not in self.blind and NIL in self.legal_bids(seat)

    def check_bid(self, seat: int, bid: int) -> None:
        if bid == BLIND_NIL:
            if not self.allows_blind_nil(seat):
                raise IllegalMove(NO_BLIND_NIL)
        elif bid not in BIDS:
            raise IllegalMove(BID_RANGE_MESSAGE)
        elif bid not in (legal := self.legal_bids(seat)):
            least = self.rules.least_contract
            raise IllegalMove(f"I skal byde mindst {least} tilsammen, så byd mindst {legal[0]}.")

    def legal_cards(self, hand: Hand) -> Hand:
        """The cards of `hand` that its holder may play when it is that seat's turn."""
        if trick := self.open_trick:
            return tuple(card for card in hand if card.suit is trick.led) or hand
        if self.spades_broken or self.rules.spades_any_time:
            return hand
        return tuple(card for card in hand if card.suit is not Suit.SPADES) or hand

    def check_card(self, hand: Hand, card: Card) -> None:
        if card not in hand:
            raise IllegalMove("Det kort har du ikke på hånden.")
        if card not in self.legal_cards(hand):
            raise IllegalMove(self.restriction)

    @property
    def restriction(self) -> str:
        """Why a held card is illegal now, if any is."""
        if trick := self.open_trick:
            return f"Du skal bekende kulør: Der er spillet {trick.led.danish} ud."
        return "" if self.rules.spades_any_time else "Du må ikke spille spar ud, før spar er brudt."


@lru_cache(maxsize=4096)  # enough to last from a move to the next, at a few hundred tables
def _tricks(dealer: int, played: Hand) -> tuple[Trick, ...]:
    """The tricks that these cards make, of which the last may be unfinished."""
    # Boards of one round follow each other closely, and share all but their last trick.
    if not played:
        return ()
    start = (len(played) - 1) // 4 * 4
    earlier = _tricks(dealer, played[:start])
    return (*earlier, Trick.of(earlier[-1].winner if earlier else left_of(dealer), played[start:]))
