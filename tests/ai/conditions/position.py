"""What a careful player can work out from a view. The mover is seat 0."""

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
        self.rules = rules = board.rules
        least = 0 if self.bids[PARTNER] is None else rules.least_contract - self.bids[PARTNER]
        self.legal = range(max(least, 0), 14) if board.bidding else board.legal_cards(view.hand)
        self.unseen = sorted({*DECK} - {*view.hand, *board.played})
        self.left, self.trick = len(view.hand), board.open_trick
        self.ahead = self.trick.winner if self.trick else None
        self.later = OTHERS[: 3 - len(board.played) % 4]
        gone = {suit for suit in Suit if not of_suit(self.unseen, suit)}
        self.void, broken = {seat: {*gone} for seat in OTHERS}, rules.spades_any_time
        for trick in board.tricks:
            if trick.led is SPADES and not broken and trick.leader != ME:
                self.void[trick.leader] |= {*Suit} - {SPADES}
            for seat, card in trick.plays:
                if card.suit is not trick.led:
                    self.void.get(seat, set()).add(trick.led)
                    broken |= card.suit is SPADES

    def nil(self, seat):
        return self.bids[seat] == 0 == self.won[seat]

    def need(self, pair):
        counting = (s for s in (pair, pair + 2) if self.bids[s] or self.rules.nil_tricks_help)
        return sum(self.bids[s] - self.won[s] for s in counting)

    def open(self, pair):
        """Whether the pair's contract is neither made nor lost."""
        return 0 < self.need(pair) <= self.left

    def leads(self, card):
        """Whether it is the trick's best card so far."""
        return not self.trick or card.beats(self.trick.best)

    def over(self, card):
        return sum(other > card for other in of_suit(self.unseen, card.suit))

    def under(self, card):
        return sum(other < card for other in of_suit(self.unseen, card.suit))

    def high(self, card):
        return self.over(card) <= self.under(card)

    def length(self, suit):
        return len(of_suit(self.hand, suit))

    def sure_spades(self, cards):
        """The tricks that these cards' spades win even if one hand has all the others."""
        mine = sorted(of_suit(cards, SPADES), reverse=True)
        return max([0, *(place - self.over(card) for place, card in enumerate(mine, 1))])
