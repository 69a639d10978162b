"""The events by which a card wins the pair more tricks than its rival, the most telling first."""

from collections.abc import Iterator

from game.ai.facts import SPADES
from game.ai.reasons.claims import Kind, Reason, Stake
from game.ai.reasons.measured.duel import FAIR, LEFT, ME, OPPONENTS, PARTNER, POSSIBLE, Duel, Event
from game.ai.search.kernels.compiler import Array
from game.ai.search.playouts import Playouts
from game.rules.cards import Card
from game.rules.seats import left_of

FOR_ONES_OWN_TRICKS = {Kind.FIGHT, Kind.TRUMP, Kind.KEEP_TRUMP, Kind.RUFF_LATER}


class Winning:
    def __init__(self, duel: Duel, stake: Stake | None) -> None:
        facts = duel.facts
        self.duel, self.facts = duel, facts
        counts = {ME: facts.counts(facts.seat), PARTNER: facts.counts(facts.partner)}
        any_trick = stake not in (None, Stake.CONTRACT, Stake.BOTH_CONTRACTS)
        self.us = [seat for seat in counts if counts[seat] or any_trick]
        self.this_trick = duel.more_now(self.ours)
        self.in_all = duel.more(self.ours)
        self.kept = duel.more_later(lambda p: p.won_by(ME) & p.holds(*duel.cards, *duel.rivals))
        self.spades = duel.more(lambda p: p.won_by(ME) & (p.suits[ME] == SPADES))
        self.winner = duel.after.winner[:, 0]

    def ours(self, played: Playouts) -> Array:
        return played.won_by(*self.us)

    def events(self) -> Iterator[Event]:
        if self.facts.own_nil and self.duel.ducks:
            return  # a nil that ducks is not saving its high cards
        for event in self._leading() if self.duel.leads else self._following():
            # A trick that is rarely won is luck, and no plan to teach.
            if self._makes_sense(event.reason) and (event.parts > 0).mean() >= POSSIBLE:
                counts = (event.parts < 0) | (event.counts & (self.in_all > 0))
                yield event._replace(counts=counts)

    def _makes_sense(self, reason: Reason) -> bool:
        """Whether the event is one that a player in this seat would play for."""
        # A nil is not played for tricks. One that goes for this one is told that it gives up.
        if (self.facts.own_nil or ME not in self.us) and reason.kind in FOR_ONES_OWN_TRICKS:
            return False
        adds_nothing = self.facts.equals_the_partners(self.duel.card)
        if adds_nothing and reason.kind in (Kind.FIGHT, Kind.HELP_PARTNER):
            return False
        to_the_partner = reason.seat == PARTNER and reason.kind is not Kind.TAKE_FROM_NIL
        return not (self.facts.partner_nil and to_the_partner)

    def _leading(self) -> Iterator[Event]:
        duel, card, rival = self.duel, self.duel.card, self.duel.rival
        if PARTNER in self.us:
            partners = duel.more(lambda p: p.won_by(PARTNER)) > 0
            ruffs = duel.more_now(lambda p: p.ruffed_by(PARTNER))
            likely = duel.after.ruffed_by(PARTNER)[:, 0].mean() >= FAIR
            if likely and not (duel.same_suit or self._is_a_master(card)):
                yield duel.event(Kind.LEAD_FOR_RUFF, ruffs, partners, seat=PARTNER)
        draws = self.facts.below(card) or len(self.facts.holding(SPADES)) > 1
        if card.suit is SPADES and draws and not (duel.same_suit and self.facts.above(card)):
            theirs = duel.more(_their_spade_tricks)
            yield duel.event(Kind.DRAW_TRUMPS, -theirs)
        yield from self._cashing()
        yield from self._ruffed_rival()
        if rival.suit is SPADES and not (duel.same_suit or self._is_a_master(card)):
            to_partner = self.winner == PARTNER
            if PARTNER in self.us:
                yield duel.event(Kind.EXIT_TO_PARTNER, self.spades, given=to_partner, seat=PARTNER)
            if (self.winner != ME).mean() > 0.5 and not self.facts.stands(card):
                yield duel.event(Kind.EXIT, self.spades, given=self.winner != ME)
        yield from self._driving_out()
        if PARTNER in self.us and self.facts.above(card) != 1:  # the second best goes for it itself
            takes = duel.more_now(lambda p: p.won_by(PARTNER))
            in_suit = partners & ~duel.after.ruffed_by(PARTNER)[:, 0]
            yield duel.event(Kind.LEAD_TO_PARTNER, takes, in_suit, seat=PARTNER)
        yield from self._ruffing_later()
        yield from self._forcing()
        if PARTNER in self.us:
            yield from self._partners_trumps()
        both_under_it = duel.same_suit and rival < card and self.facts.above(card)
        for kept, more in () if both_under_it else self._kept_in_suit():
            yield duel.event(Kind.WAIT, more, card=rival if kept in duel.rivals else kept)
        yield from self._keeping()
        if duel.same_suit:
            yield duel.event(Kind.FIGHT, self.this_trick)

    def _following(self) -> Iterator[Event]:
        duel, facts = self.duel, self.facts
        own = duel.more_now(lambda p: p.won_by(ME))
        # A trick that is only taken sooner is no gain.
        extra = self.this_trick + self.kept > 0
        if duel.goes_over and facts.ahead == facts.partner and PARTNER not in self.us:
            yield duel.event(Kind.TAKE_FROM_NIL, own, seat=PARTNER)
        if duel.goes_over and facts.own_nil:
            yield duel.event(Kind.GIVE_UP_NIL, own)
        threatened = facts.later and facts.later[0] not in facts.live_nils
        if duel.goes_over and facts.ahead == facts.partner and PARTNER in self.us and threatened:
            beaten = duel.instead.winner[:, 0] == LEFT
            yield duel.event(Kind.HELP_PARTNER, self.this_trick, given=beaten, seat=LEFT)
        if facts.last and duel.ducks and facts.ahead == facts.partner and PARTNER in self.us:
            yield duel.event(Kind.PARTNERS_TRICK, -own, seat=PARTNER)
        yield from self._ruffed_rival()
        if facts.void and duel.same_suit and duel.card > duel.rival in facts.winners:
            overruffed = 1 * (duel.instead.ruffed_by(LEFT)[:, 0] & (self.winner == ME))
            yield duel.event(Kind.TRUMP_HIGH, overruffed, seat=LEFT)
        taking = self._way_of_taking()
        if duel.card in facts.winners:
            yield duel.event(taking, self.this_trick, extra)
        yield from self._driving_out()
        yield from self._keeping()
        if duel.card in facts.losers and duel.rival in facts.losers and not duel.same_suit:
            for kept, more in self._kept_in_suit():
                guards = sum(each < kept for each in facts.holding(kept.suit))
                if kept.rank > duel.rivals[-1].rank and guards <= facts.above(kept):
                    yield duel.event(Kind.GUARD, more, card=kept)
        if duel.ducks and facts.void and duel.card.suit is not SPADES and ME in self.us:
            yield duel.event(Kind.DISCARD_FOR_TRUMPS, self.spades)
        yield from self._ruffing_later()
        if duel.ducks:
            mine = duel.more(lambda p: p.won_by(ME))
            # Trumps that can draw all the others' are as good on lead.
            best = sum(not facts.above(card) for card in facts.holding(SPADES))
            if not facts.void or len(facts.unseen[SPADES]) > best:
                yield duel.event(Kind.LED_INTO, mine, own < 0, self.winner % 2 == 1)
            discards = facts.void and duel.card.suit is not SPADES
            if discards and PARTNER in self.us:
                partners = self.winner == PARTNER
                yield duel.event(Kind.TRUST_PARTNER, self.in_all, given=partners, seat=PARTNER)
            if discards:
                yield duel.event(Kind.KEEP_TRUMP, self.in_all)
        if duel.card in facts.winners:
            yield duel.event(taking, self.this_trick)
            yield from self._forcing()
        elif duel.sheds and PARTNER in self.us:
            blocks = duel.more_later(lambda p: p.won_by(ME) & p.holds(*duel.cards)) < 0
            partners = duel.more(lambda p: p.won_by(PARTNER))
            yield duel.event(Kind.MAKE_WAY, partners, given=blocks, seat=PARTNER)

    def _way_of_taking(self) -> Kind:
        duel, facts = self.duel, self.facts
        if facts.last or (
            duel.goes_over and duel.card.suit is SPADES and not facts.above(duel.card)
        ):
            return Kind.TAKE
        return Kind.TRUMP if facts.void and not duel.same_suit else Kind.FIGHT

    def _is_a_master(self, card: Card) -> bool:
        """Whether the card wins with no help from the partner, as far as the mover knows."""
        return self.facts.stands(card) and not self.facts.out_of(self.facts.partner, card.suit)

    def _is_promising(self, card: Card) -> bool:
        """Whether the card is a spade, or high enough in its suit to hope for a trick."""
        # A low card's trick is an opponent's slip, and no plan to teach.
        return card.suit is SPADES or self.facts.above(card) <= self.facts.below(card)

    def _cashing(self) -> Iterator[Event]:
        duel, facts, suit = self.duel, self.facts, self.duel.card.suit
        # With one card of the suit out, one of the opponents has none.
        short = len(facts.unseen[suit]) < 2 or any(
            facts.out_of(seat, suit) for seat in facts.opponents
        )
        ruffable = suit is not SPADES and facts.unseen[SPADES] and short
        if ruffable or facts.above(duel.card) or (self.winner == ME).mean() < 0.5:
            return
        if facts.holding(SPADES) and not facts.unseen[SPADES]:  # the last trump is a way back in
            return
        wins = duel.more(lambda p: p.won_by(ME) & p.holds(*duel.cards))
        yield duel.event(Kind.CASH, wins, given=self.winner == ME)

    def _ruffed_rival(self) -> Iterator[Event]:
        duel, instead = self.duel, self.duel.instead
        overruff = self.facts.void and duel.rival.suit is SPADES
        if duel.rival in self.facts.losers or (duel.rival.suit is SPADES and not overruff):
            return
        # The card that is played may be overruffed too, and a low one would not have held.
        if (overruff and duel.same_suit) or not self._is_promising(duel.rival):
            return
        wasted = duel.more(lambda p: p.won_by(ME) & p.holds(*duel.cards, *duel.rivals)) > 0
        kind = Kind.RIVAL_OVERRUFFED if overruff else Kind.RIVAL_RUFFED
        for seat, other in (OPPONENTS, OPPONENTS[::-1]):
            if (
                duel.leads
                and not duel.same_suit
                and self.facts.may_trump(left_of(self.facts.seat, seat), duel.card.suit)
            ):
                continue  # and the card that is led just as well
            # But for that trump, the rival would have held.
            held = instead.strengths[ME, :, 0] > instead.strengths[other, :, 0]
            yield duel.event(kind, 1 * instead.ruffed_by(seat)[:, 0], held & wasted, seat=seat)

    def _keeping(self) -> Iterator[Event]:
        duel, facts = self.duel, self.facts
        if ME not in self.us:
            return
        wins = duel.more_later(lambda p: p.won_by(ME) & p.holds(*duel.rivals)) > 0
        extra = wins & (self.kept + self.this_trick > 0)
        cheaper = duel.same_suit and duel.card < duel.rival
        may_win = not duel.leads or self._is_promising(duel.card)
        if cheaper and may_win and (self.winner == ME).mean() >= FAIR:
            yield duel.event(Kind.WIN_CHEAPLY, self.kept, extra, self.winner == ME)
        if (
            PARTNER in self.us
            and duel.rival in facts.winners
            and (cheaper or not (duel.leads or duel.same_suit))
        ):
            if facts.partner in facts.later:
                ruffs = duel.after.ruffed_by(PARTNER)[:, 0]
                yield duel.event(Kind.LET_PARTNER_RUFF, self.kept, extra, ruffs, seat=PARTNER)
            takes = self.winner == PARTNER
            yield duel.event(Kind.LEAVE_TO_PARTNER, self.kept, extra, takes, seat=PARTNER)
        # The best trump takes its trick whenever it is led.
        sure = duel.leads and duel.rival.suit is SPADES and not facts.above(duel.rival)
        lower = duel.same_suit and duel.rival < duel.card
        if self._is_promising(duel.rival) and not (sure or lower):
            yield duel.event(Kind.KEEP, self.kept, extra)

    def _kept_in_suit(self) -> Iterator[tuple[Card, Array]]:
        """The cards of the rival's suit whose tricks may hang on the choice, the best first."""
        duel, suit = self.duel, self.duel.rival.suit
        in_suit = duel.more(lambda p: p.won_by(ME) & (p.suits[ME] == suit))
        runs = [
            run for run in self.facts.runs_of_equals(self.facts.holding(suit)) if run != duel.cards
        ]
        if duel.leads and duel.rivals[1:] and not self.facts.unseen[suit]:
            return  # the last cards of a suit are as good in any order
        for run in reversed([run for run in runs if ME in self.us and self._is_promising(run[0])]):
            more = duel.more(lambda p, run=run: p.won_by(ME) & p.holds(*run))  # type: ignore[misc]
            yield run[-1], more * ((more < 0) | (in_suit > 0))

    def _driving_out(self) -> Iterator[Event]:
        duel, suit = self.duel, self.duel.card.suit
        if duel.card in self.facts.losers or self.facts.void or not self.facts.above(duel.card):
            return
        if duel.same_suit and duel.card < duel.rival:
            return
        plain = duel.more_later(lambda p: self.ours(p) & (p.led == suit) & ~p.ruffed_by(*self.us))
        beaten = (self.winner % 2 == 1) & ~duel.after.ruffed_by(*OPPONENTS)[:, 0]
        if self.facts.above(duel.card) <= max(self.facts.below(duel.card), len(duel.cards) - 1):
            yield duel.event(Kind.DRIVE_OUT, plain, given=beaten)

    def _forcing(self) -> Iterator[Event]:
        duel = self.duel
        spades = duel.more_later(lambda p: self.ours(p) & (p.suits == SPADES).any(axis=0))
        for seat in OPPONENTS:
            # Spades come last in the deck, so this is a trump for none, or a higher one.
            dearer = duel.after.cards[seat, :, 0] > duel.instead.cards[seat, :, 0]
            forced = duel.after.ruffed_by(seat)[:, 0] & dearer
            if forced.mean() > 0.5:  # or it is a mishap, and no plan
                yield duel.event(Kind.FORCE_A_TRUMP, spades, given=forced, seat=seat)

    def _ruffing_later(self) -> Iterator[Event]:
        duel, suit = self.duel, self.duel.card.suit
        if suit is not SPADES and not duel.same_suit and ME in self.us:
            ruffs = duel.more_later(lambda p: p.ruffed_by(ME) & (p.led == suit))
            yield duel.event(Kind.RUFF_LATER, ruffs, self.spades > 0)

    def _partners_trumps(self) -> Iterator[Event]:
        duel, suit = self.duel, self.duel.card.suit
        if duel.same_suit or suit is SPADES:
            return
        spades = duel.more(lambda p: p.won_by(PARTNER) & (p.suits[PARTNER] == SPADES))
        if duel.rival.suit is SPADES:
            drawn = duel.instead.suits[PARTNER, :, 0] == SPADES
            yield duel.event(Kind.SPARE_TRUMPS, spades, given=drawn, seat=PARTNER)
        ruffs = duel.more_later(lambda p: p.ruffed_by(PARTNER) & (p.led == suit))
        yield duel.event(Kind.PARTNER_RUFFS_LATER, ruffs, spades > 0, seat=PARTNER)


def _their_spade_tricks(played: Playouts) -> Array:
    tricks: Array = played.won_by(*OPPONENTS) & (played.suits == SPADES).any(axis=0)
    return tricks
