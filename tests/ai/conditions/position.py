"""What a careful player can work out from a view. The mover is seat 0."""

from itertools import combinations, product

from game.rules.cards import DECK, Suit
from game.rules.seats import LEFT, PARTNER, RIGHT

ME, US, THEM = 0, 0, 1
OTHERS, OPPONENTS = (LEFT, PARTNER, RIGHT), (LEFT, RIGHT)
SPADES = Suit.SPADES


def of_suit(cards, suit):
    return [card for card in cards if card.suit is suit]


class Position:
    def __init__(self, view):
        self.board = board = view.board.turned(view.seat)
        self.standing, self.target = view.standing.turned(view.seat), view.target
        self.hand, self.bids, self.won = view.hand, board.bids, board.won
        self.legal = range(14) if board.bidding else board.legal_cards(view.hand)
        self.unseen = sorted({*DECK} - {*view.hand, *board.played})
        self.left, self.trick = len(view.hand), board.open_trick
        self.ahead = self.trick.winner if self.trick else None
        self.later = OTHERS[: 3 - len(board.played) % 4]
        gone = {suit for suit in Suit if not of_suit(self.unseen, suit)}
        self.void, broken = {seat: {*gone} for seat in OTHERS}, False
        for trick in board.tricks:
            if trick.led is SPADES and not broken and trick.leader != ME:
                self.void[trick.leader] |= {*Suit} - {SPADES}
            for seat, card in trick.plays:
                if card.suit is not trick.led:
                    self.void.get(seat, set()).add(trick.led)
                    broken |= card.suit is SPADES

    def nil(self, seat):
        return self.bids[seat] == 0 == self.won[seat]

    def contract(self, pair):
        return sum(bid or 0 for bid in self.bids[pair::2])

    def need(self, pair):
        return sum(self.bids[s] - self.won[s] for s in (pair, pair + 2) if self.bids[s])

    def open(self, pair):
        """Whether the pair's contract is neither made nor lost."""
        return 0 < self.need(pair) <= self.left

    # The hidden cards.

    def possible(self, plays, led):
        """Whether some layout lets these seats play these cards, by Hall's theorem."""
        if len({*plays.values()}) < len(plays):
            return False
        if any(card.suit in self.void[seat] for seat, card in plays.items()):
            return False
        rest = [card.suit for card in self.unseen if card not in plays.values()]
        void = {
            s: self.void[s] | ({led} - {plays[s].suit} if s in plays else set()) for s in OTHERS
        }
        room = {s: self.left - (s not in self.later) - (s in plays) for s in OTHERS}
        return all(
            sum(room[s] for s in seats)
            <= sum(rest.count(suit) for suit in Suit if any(suit not in void[s] for s in seats))
            for size in (1, 2, 3)
            for seats in combinations(OTHERS, size)
        )

    def may_hold(self, seat, suit):
        return any(self.possible({seat: c}, suit) for c in of_suit(self.unseen, suit)[:1])

    def may_trump(self, seat, suit):
        spades = of_suit(self.unseen, SPADES)[:1]
        return suit is not SPADES and any(self.possible({seat: c}, suit) for c in spades)

    # A card in this trick.

    def led(self, card):
        return self.trick.led if self.trick else card.suit

    def leads(self, card):
        """Whether it is the trick's best card so far."""
        return not self.trick or card.beats(self.trick.best)

    def trumps(self, card):
        return card.suit is SPADES is not self.led(card) and self.leads(card)

    def beaters(self, card, seats=OPPONENTS):
        """The cards that those of `seats` who are still to play might beat it with."""
        seats, led = [seat for seat in seats if seat in self.later], self.led(card)
        better = (other for other in self.unseen if other.beats(card))
        return [c for c in better if any(self.possible({seat: c}, led) for seat in seats)]

    def threats(self, card, seats=OPPONENTS):
        """How many `beaters` there are, with trumps only from a seat that is known to be void."""
        if card in self.hand and not self.leads(card):
            return len(DECK)
        void = [seat for seat in seats if not self.may_hold(seat, self.led(card))]
        return len({*of_suit(self.beaters(card, seats), card.suit), *self.beaters(card, void)})

    def takes(self, card):
        return self.leads(card) and not self.beaters(card)

    def ours(self, card):
        """Whether no opponent can get the trick once it is played."""
        return self.takes(card) or (self.ahead == PARTNER and not self.beaters(self.trick.best))

    def may_win(self, card):
        if not self.leads(card):
            return False
        under = [c for s in Suit for c in of_suit(self.unseen, s)[:3] if not c.beats(card)]
        led = self.led(card)
        ways = product(*([(s, c) for c in under if self.possible({s: c}, led)] for s in self.later))
        return any(self.possible(dict(way), led) for way in ways)

    # A card in later tricks.

    def over(self, card):
        return sum(other > card for other in of_suit(self.unseen, card.suit))

    def under(self, card):
        return sum(other < card for other in of_suit(self.unseen, card.suit))

    def high(self, card):
        return self.over(card) <= self.under(card)

    def low(self, card):
        return self.over(card) >= max(1, self.under(card))

    def promising(self, card):
        """Whether a player would hope, or fear, to win a later trick with it."""
        return card.suit is SPADES or (self.high(card) and self.under(card) > 0)

    def stronger(self, card, other):
        """Whether it is likelier than `other` to win a later trick."""
        if card.suit is other.suit:
            return self.over(card) < self.over(other)
        if SPADES in (card.suit, other.suit):
            return card.suit is SPADES or self.over(card) < self.over(other)
        return self.over(card) < self.over(other) or self.under(card) > self.under(other)

    def length(self, suit):
        return len(of_suit(self.hand, suit))

    def without(self, card):
        return [other for other in self.hand if other != card]

    def sure_spades(self, cards):
        """The tricks that these cards' spades win even if one hand has all the others."""
        mine = sorted(of_suit(cards, SPADES), reverse=True)
        return max([0, *(place - self.over(card) for place, card in enumerate(mine, 1))])
