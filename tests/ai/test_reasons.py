"""Every claim in every reason is checked against the true deal, for all legal moves."""

import re
from dataclasses import replace
from functools import cached_property
from itertools import chain

import pytest
from game.ai.reasons.figures import how_often

from game.ai.appraisal import appraise
from game.ai.players import decide
from game.ai.reasons import explain
from game.ai.view import Level
from game.rules.cards import ACE, KING, Card, Suit
from tests.ai.positions import turns


class Truth:
    """A move, as somebody who sees all four hands would describe it."""

    def __init__(self, state, move):
        self.state, self.board, self.card, self.seat = state, state.board, move, state.board.turn
        self.hand, self.partner = state.hand(self.seat), (self.seat + 2) % 4
        self.opponents = [(self.seat + 1) % 4, (self.seat + 3) % 4]
        self.place, self.legal = len(self.board.played) % 4, state.legal_moves()
        self.ahead = self.board.open_trick.winner if self.place else None

    def wins(self, card=None):
        return self.state.after(card or self.card).board.tricks[-1].winner == self.seat

    def need(self, seat):
        bids, won = self.board.bids, self.board.won
        return sum(bids[s] - won[s] for s in (seat, (seat + 2) % 4) if bids[s])

    def nil(self, seat):
        return seat is not None and self.board.bids[seat] == 0 == self.board.won[seat]

    def in_suit(self, seat):
        return [card for card in self.state.hand(seat) if card.suit is self.card.suit]

    @cached_property
    def elsewhere(self):
        return [card for seat in range(4) if seat != self.seat for card in self.in_suit(seat)]

    @property
    def higher(self):
        return sum(card > self.card for card in self.elsewhere)

    @property
    def trumps(self):
        return self.place and self.card.suit is Suit.SPADES is not self.board.open_trick.led

    @property
    def lowest(self):
        return self.card == min(self.in_suit(self.seat))


def number(word):
    return {"ét": 1, "én": 1, "ingen": 0}[word] if word.isalpha() else int(word)


CARD_CLAIMS = {
    r"klør|ruder|hjerter|\bspar\b": lambda t, m: m[0] == t.card.suit.danish,
    r"sidste kort på hånden": lambda t, m: len(t.hand) == 1,
    r"eneste kort": lambda t, m: len(t.legal) == 1,
    r"nulbuddet (lever|kan holde|holder|er i fare)": lambda t, m: t.nil(t.seat),
    r"uden at tage stikket|Kortet kan ikke tage|sig under": lambda t, m: not t.wins(),
    r"taber dermed nulbuddet|ikke reddes": lambda t, m: t.nil(t.seat) and t.wins() and t.place == 3,
    r"Alle lovlige kort|kan ikke undgås": lambda t, m: all(map(t.wins, t.legal)),
    r"Stikket kan ikke tages": lambda t, m: not any(map(t.wins, t.legal)),
    r"[Tt]ager stikket|Overtager|får udspillet": lambda t, m: t.wins() and t.place == 3,
    r"Går over": lambda t, m: t.place and t.wins(),
    r"Trumfer": lambda t, m: t.trumps and t.wins(),
    r"billigt som muligt": lambda t, m: t.card == min(filter(t.wins, t.legal)),
    r"end nødvendigt|et højere kort bliver brugt": lambda t, m: (
        t.card > min(filter(t.wins, t.legal))
    ),
    r"Ingen af de andre har e[nt] højere": lambda t, m: t.higher == 0,
    r"Ingen af de andre har flere": lambda t, m: not t.elsewhere,
    r"(?:Kun )?(én|\d+) \w+ hos de andre er højere": lambda t, m: t.higher == number(m[1]),
    r"Satser på, at en anden": lambda t, m: t.higher and t.place < 3,
    r"Spiller [\w ]+ ud\b": lambda t, m: t.place == 0,
    r"lavt ud": lambda t, m: 2 * t.higher > len(t.elsewhere),
    r"Spiller højt|farligt kort uden": lambda t, m: 2 * t.higher <= len(t.elsewhere),
    r"laveste|spilles lavt|lavt kort i kuløren|Spiller lavt og": lambda t, m: t.lowest,
    r"Spiller håndens højeste": lambda t, m: t.card == max(t.in_suit(t.seat)),
    r"gemmer håndens højeste": lambda t, m: t.card < max(t.in_suit(t.seat)),
    r"gemmer de højere": lambda t, m: any(map(t.wins, t.legal)) and not t.wins(),
    r"håndens sidste": lambda t, m: len(t.in_suit(t.seat)) == 1,
    r"kort kulør": lambda t, m: len(t.in_suit(t.seat)) <= 2,
    r"kan trumfes|kunne trumfe": lambda t, m: t.hand[-1].suit is Suit.SPADES,
    r"trække trumfer": lambda t, m: t.elsewhere,
    r"[Mm]akkerens (kort|stik)|over makkerens|Makkeren fører": lambda t, m: t.ahead == t.partner,
    r"dækker nulbuddet|sit nul|Makkerens nul": lambda t, m: t.nil(t.partner),
    r"i sikkerhed": lambda t, m: t.place >= 2 and t.ahead != t.partner,
    r"Makkeren har ikke flere": lambda t, m: not t.in_suit(t.partner),
    r"vælte nulbuddet|er væltet": lambda t, m: t.ahead in t.opponents and t.nil(t.ahead),
    r"er væltet": lambda t, m: t.place == 3 and not t.wins(),
    r"modstanderens nul": lambda t, m: any(map(t.nil, t.opponents)),
    r"kontrakten mangler (\d+)": lambda t, m: t.need(t.seat) == int(m[1]),
    r"mangler ingen stik": lambda t, m: t.need(t.seat) <= 0,
    r"kan stadig væltes": lambda t, m: t.need(t.opponents[0]) > 0,
    r"Slipper af med": lambda t, m: not t.wins(),
}
BID_CLAIMS = {
    r"(\w+) es(ser)?\b": lambda t, m: sum(c.rank == ACE for c in t.hand) == number(m[1]),
    r"(\w+) konger?\b": lambda t, m: sum(c.rank == KING for c in t.hand) == number(m[1]),
    r"(\w+) spar\b": lambda t, m: sum(c.suit is Suit.SPADES for c in t.hand) == number(m[1]),
    r"(\d+) stik; (\d+) er et forsigtigt": lambda t, m: int(m[1]) > int(m[2]) == t.card,
    r"(\d+) stik; (\d+) er et offensivt": lambda t, m: int(m[1]) < int(m[2]) == t.card,
    r"(\d+) stik\.": lambda t, m: int(m[1]) == t.card,
    r"uden om alle stik|dristigt nul": lambda t, m: t.card == 0,
    r"makkeren har budt nul": lambda t, m: t.board.bids[t.partner] == 0,
    r"laveste bud ud over nul": lambda t, m: t.card == 1,
    r"Efter de andres bud": lambda t, m: t.board.moves,
    r"vinde kampen": lambda t, m: t.seat == t.board.dealer,
    r"kan redde den": lambda t, m: t.seat == t.board.dealer,
}


def test_every_claim_is_true_and_every_reason_makes_one():
    met = set()
    bids = turns(150, "bids", moves=4)
    for state, view in chain(turns(40), bids):
        for move in state.legal_moves():
            reason, truth = explain(view, move), Truth(state, move)
            claims = CARD_CLAIMS if isinstance(move, Card) else BID_CLAIMS
            made = {claim: found for claim in claims if (found := re.search(claim, reason))}
            assert made, reason
            for claim, found in made.items():
                assert claims[claim](truth, found), (reason, claim, move, view)
            assert len(reason) <= 110
            assert not re.search(r"\b([Dd]u|[Jj]eg|[Dd]in|[Dd]it|I)\b", reason)
            met.update(made)
    assert met == {*CARD_CLAIMS, *BID_CLAIMS}


def test_svaers_figure_agrees_with_a_fresh_look_at_the_move():
    figures = 0
    for _, view in turns(4):
        decision = decide(Level.HARD, view, effort=0.1)
        assert decision.reason.startswith(explain(view, decision.move))
        if found := re.search(r"I klarer kontrakten i (\d) af 10", decision.reason):
            outcome = appraise(replace(view, seed=1), decision.move, effort=0.1).of(decision.move)
            assert outcome.contract_chance == pytest.approx(int(found[1]) / 10, abs=0.2)
            figures += 1
    assert figures > 5


def test_a_chance_is_never_rounded_to_a_certainty():
    assert how_often(0.97) == "i så godt som alle fordelinger"
    assert how_often(0.82) == "i 8 af 10 fordelinger"
    assert how_often(0.02) == "kun i meget få fordelinger"
