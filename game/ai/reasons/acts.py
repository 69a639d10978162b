"""What a card visibly does for an aim, as a player would put it. The most telling comes first."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.facts import SPADES, TurnFacts, sure_spades
from game.ai.reasons.claims import FOR_MORE_TRICKS, Kind, Reason, Stake
from game.ai.reasons.rivals import HONOUR
from game.rules.board import Trick
from game.rules.cards import JACK, Card, Suit
from game.rules.seats import LEFT, PARTNER, left_of, seen_from

FEW_LEFT = 5  # of a suit among the three others, so that one of them may well have none


def spares_nothing(facts: TurnFacts, act: Reason, kept: Card | None) -> bool:
    """Whether it holds back a card that is hardly worth it."""
    sparing = act.kind in (Kind.CANNOT_GO_OVER, Kind.HOLDS_BACK, Kind.SECOND_HAND_LOW)
    return sparing and kept is not None and facts.above(kept) > HONOUR


class Acts:
    def __init__(self, facts: TurnFacts, card: Card) -> None:
        self.facts, self.card = facts, card
        self.equals, self.holding = facts.equals_of(card), facts.holding(card.suit)
        self.is_lowest, self.is_highest = (self.holding[end] in self.equals for end in (0, -1))
        self.is_high = facts.above(card) <= facts.below(card)

    def serving(self, aim: Reason) -> Iterator[Reason]:
        if aim.stake is Stake.PARTNERS_NIL:
            return self._covering(aim)
        if aim.stake not in FOR_MORE_TRICKS:
            return self._avoiding_tricks(aim)
        trick = self.facts.trick
        return self._following(aim, trick) if trick else self._leading(aim)

    def _leading(self, aim: Reason) -> Iterator[Reason]:
        facts, card, above = self.facts, self.card, self.facts.above(self.card)
        ruffers = self._ruffers(card)
        if not (above or ruffers):
            yield replace(aim, kind=Kind.LEADS_THE_BEST)
        elif facts.bids[facts.partner] and facts.may_trump(facts.partner, card.suit):
            yield replace(aim, kind=Kind.LEADS_TO_A_VOID, seat=PARTNER)
        elif len(ruffers) == 1 and not above:
            yield replace(aim, kind=Kind.LEADS_INTO_A_RUFF, seat=ruffers[0])
        if ruffers:  # then its height says no more
            return
        in_a_row = self.is_high and self.is_highest and self.equals[1:] and above <= HONOUR + 1
        in_a_row = in_a_row and self.equals[-1].rank >= JACK and facts.below(card) > above
        if above and in_a_row:
            kind = Kind.LEADS_A_SEQUENCE if above == 1 else Kind.LEADS_FROM_EQUALS
            yield replace(aim, kind=kind)
        elsewhere = [c for c in facts.legal if c.suit not in (card.suit, SPADES)]
        if ruffed := [c for c in elsewhere if above and self._ruffers(c)]:
            seat = self._ruffers(ruffed[0])[0]
            yield replace(aim, kind=Kind.LEADS_PAST_A_RUFF, seat=seat, card=ruffed[0])
        if self._makes_room_for_ruffs:
            kind = Kind.LEADS_A_DOUBLETON if self.holding[1:] else Kind.LEADS_A_SINGLETON
            yield replace(aim, kind=kind)
        if above and not in_a_row:
            yield from self._leading_passively(aim, elsewhere)

    def _leading_passively(self, aim: Reason, elsewhere: list[Card]) -> Iterator[Reason]:
        facts, card = self.facts, self.card
        honours = [c for c in facts.legal if facts.above(c) <= min(HONOUR, facts.above(card) - 1)]
        if card.suit is not SPADES:
            if {*honours} & {*elsewhere} and facts.above(self.holding[-1]) > HONOUR:
                yield replace(aim, kind=Kind.LEADS_SAFELY)
            elif elsewhere and not self.is_high and self._is_longest:
                yield replace(aim, kind=Kind.LEADS_FROM_LENGTH)
        if honours and not self.is_high:
            kept = max(honours, key=lambda c: (c.suit is card.suit, c.suit is not SPADES, c.rank))
            yield replace(aim, kind=Kind.HOLDS_BACK, card=kept)

    def _ruffers(self, card: Card) -> list[int]:
        """The opponents who are known to have none of its suit. A nil trumps only if it must."""
        seats = (s for s in self.facts.opponents if self.facts.may_trump(s, card.suit))
        return [seen_from(self.facts.seat, seat) for seat in seats if self.facts.bids[seat]]

    @property
    def _is_longest(self) -> bool:
        others = (len(self.facts.holding(suit)) for suit in Suit if suit is not self.card.suit)
        return len(self.holding) > max(3, *others)

    @property
    def _makes_room_for_ruffs(self) -> bool:
        """With a trump that is not sure of a trick anyway, in a suit that will come again."""
        facts, suit, length = self.facts, self.card.suit, len(self.holding)
        idle = len(facts.holding(SPADES)) > sure_spades(facts.hand, facts.view.board.played)
        short = suit is not SPADES and length <= 2 and len(facts.unseen[suit]) > 3 * length
        return short and idle and facts.counts(facts.seat)

    def _following(self, aim: Reason, trick: Trick) -> Iterator[Reason]:
        facts, card = self.facts, self.card
        second_hand_low = len(facts.later) == 2 and self.is_lowest and facts.above(card) > HONOUR
        tries = facts.last or self.is_highest or (self.is_high and not second_hand_low)
        ducks = facts.winners and card in facts.losers
        if card in facts.winners and (tries or facts.void):
            # It is no aim to go over a card of the partner's that is as good.
            as_good = card.suit is trick.best.suit and facts.above(card) == facts.above(trick.best)
            if not (as_good and facts.ahead == facts.partner):
                yield from self._ruffing(aim, trick) if facts.void else self._going_over(aim)
        elif (self.is_lowest or ducks) and not (facts.void and card.suit is SPADES):
            yield from self._holding_back(aim, trick)

    def _ruffing(self, aim: Reason, trick: Trick) -> Iterator[Reason]:
        facts, cheapest = self.facts, self.facts.winners[0]
        left = left_of(facts.seat)
        may_overruff = facts.later and facts.bids[left] and not facts.out_of(left, SPADES)
        if may_overruff and cheapest not in self.equals:
            yield replace(aim, kind=Kind.RUFFS_HIGH, card=cheapest)
        elif facts.losers and trick.best.suit is not SPADES:
            yield replace(aim, kind=Kind.RUFFS)
        elif cheapest in self.equals and not self.is_highest:
            yield replace(aim, kind=Kind.GOES_JUST_OVER)
        elif facts.losers:
            yield replace(aim, kind=Kind.GOES_OVER)

    def _going_over(self, aim: Reason) -> Iterator[Reason]:
        facts, card, best = self.facts, self.card, self.holding[-1]
        under = [s for s in facts.opponent_nils if s not in (*facts.later, facts.ahead)]
        if under and not self.is_lowest:
            yield replace(aim, kind=Kind.GOES_OVER_A_NIL, seat=seen_from(facts.seat, under[0]))
        follows = facts.later and facts.may_follow(facts.later[0], card.suit)
        if follows and not self.is_highest and 0 < facts.above(card) <= HONOUR:
            yield replace(aim, kind=Kind.FINESSES, card=best)
        elif follows and self.is_highest and not self.is_lowest:
            trumps = not all(facts.out_of(seat, SPADES) for seat in facts.opponents)
            few = len(facts.unseen[card.suit]) - len(facts.later) <= FEW_LEFT
            if card.suit is not SPADES and trumps and few and facts.stands(card):
                yield replace(aim, kind=Kind.TAKES_IN_TIME)
            elif len(facts.later) == 1 and facts.bids[facts.later[0]]:
                yield replace(aim, kind=Kind.THIRD_HAND_HIGH, seat=LEFT)
        if facts.winners[0] in self.equals and not self.is_highest:
            yield replace(aim, kind=Kind.GOES_JUST_OVER)
        elif facts.losers:
            yield replace(aim, kind=Kind.GOES_OVER)
        elif self.is_highest and facts.later:
            yield replace(aim, kind=Kind.PLAYS_HIGH)

    def _holding_back(self, aim: Reason, trick: Trick) -> Iterator[Reason]:
        facts, card, left = self.facts, self.card, left_of(self.facts.seat)
        saves = any(facts.above(c) < facts.above(card) for c in facts.legal)
        ours = facts.ahead == facts.partner and facts.counts(facts.partner) and card in facts.losers
        if ours and (facts.winners or saves):
            yield replace(aim, kind=Kind.PARTNER_IS_AHEAD, seat=PARTNER)
        elif not facts.winners and saves:
            yield replace(aim, kind=Kind.CANNOT_GO_OVER)
        if not facts.winners or facts.winners[-1] in self.equals:
            return
        kept = replace(aim, card=facts.winners[-1])
        over = facts.later and facts.may_trump(left, trick.led) and facts.bids[left]
        if facts.void and over and facts.above(facts.winners[0]):
            yield replace(aim, kind=Kind.FEARS_AN_OVERRUFF, seat=LEFT, card=trick.cards[0])
        if facts.winners[0].suit is SPADES and not facts.above(facts.winners[0]):
            yield replace(kept, kind=Kind.KEEPS_A_SURE_TRICK)
        if len(facts.later) == 2 and self._partner_may_take(trick):
            if facts.void:
                yield replace(kept, kind=Kind.SECOND_HAND_DISCARDS, seat=PARTNER)
            elif self._is_low:
                yield replace(kept, kind=Kind.SECOND_HAND_LOW, seat=PARTNER)
        if not ours:
            yield replace(kept, kind=Kind.HOLDS_BACK)

    def _partner_may_take(self, trick: Trick) -> bool:
        facts, partner = self.facts, self.facts.partner
        in_suit = facts.above(trick.best) and not facts.out_of(partner, trick.led)
        return bool(facts.bids[partner] and (in_suit or facts.may_trump(partner, trick.led)))

    def _covering(self, aim: Reason) -> Iterator[Reason]:
        facts, card, best = self.facts, self.card, self.holding[-1]
        ample = 2 * facts.above(card) <= facts.below(card)
        to_come = facts.partner in facts.later and not facts.nil_covered
        if not (to_come or facts.ahead == facts.partner):
            spends_a_trump = card.suit is SPADES and facts.void
            if card in facts.losers and self.is_lowest and not spends_a_trump:
                yield replace(aim, kind=Kind.SAVES_COVER)
        elif facts.trick is None and facts.out_of(facts.partner, card.suit):
            yield replace(aim, kind=Kind.LEADS_TO_A_VOID)
        elif card in facts.winners and (facts.void or facts.ahead == facts.partner or ample):
            yield replace(aim, kind=Kind.COVERS)
        elif card in facts.winners and self.is_highest and not self.is_lowest:
            yield replace(aim, kind=Kind.PLAYS_HIGH)
        elif (
            to_come
            and self.is_lowest
            and facts.above(best) < min(facts.above(card), facts.below(best))
        ):
            yield replace(aim, kind=Kind.KEEPS_COVER, card=best)

    def _avoiding_tricks(self, aim: Reason) -> Iterator[Reason]:
        facts, card, presses = self.facts, self.card, aim.stake is Stake.THEIR_NIL
        led = facts.trick.led if facts.trick else card.suit
        to_come = any(facts.may_follow(seat, led) for seat in facts.opponent_nils)
        if not presses or to_come or (facts.ahead in facts.opponent_nils and card in facts.losers):
            yield from (replace(aim, kind=kind) for kind in self._ducking(aim))
        lowest = self.holding[0]
        keeps = facts.above(lowest) > max(facts.below(lowest), facts.above(card))
        if keeps and not (presses and facts.out_of(left_of(facts.seat, aim.seat), card.suit)):
            yield replace(aim, kind=Kind.KEEPS_A_LOW, card=lowest)

    def _ducking(self, aim: Reason) -> Iterator[Kind]:
        facts, card, own_nil = self.facts, self.card, aim.stake is Stake.OWN_NIL
        if card in facts.losers:
            under = [each for each in self.holding if each in facts.losers]
            rid = facts.void or not self.is_lowest  # and it is not just the only card that ducks
            highest = rid and facts.below(card) and under[-1] in self.equals
            ducks = facts.winners and (facts.ahead in facts.opponents or own_nil)
            # That a nil ducks goes without saying, where it has a choice of cards to do so with.
            of_course = own_nil and len(facts.runs_of_equals(facts.losers)) > 1
            if ducks and not (highest and of_course):
                yield Kind.STAYS_UNDER
            if highest and (of_course or not (ducks and own_nil)):
                yield Kind.UNLOADS
        elif self._is_low and not (facts.last or facts.losers) and (self.is_lowest or not own_nil):
            yield Kind.PLAYS_LOW

    @property
    def _is_low(self) -> bool:
        """In its suit, or else in the hand."""
        below_others = self.is_lowest and not self.is_highest and self.facts.above(self.card) > 0
        return below_others or not self.is_high
