"""What the fair-deal page shows: a match's fingerprint, and the cards that a seed deals."""

import shlex
from dataclasses import dataclass

from game.models import Pov, Round
from game.rules import dealing
from game.rules.cards import ACE, JACK, KING, QUEEN, Hand, Suit
from game.rules.names import AMONG_COMPUTERS, Names
from game.rules.seats import left_of, seen_from

INDICES = {JACK: "B", QUEEN: "D", KING: "K", ACE: "E"}


@dataclass(frozen=True)
class SuitLine:
    suit: Suit
    indices: str
    spoken: str

    @classmethod
    def of(cls, hand: Hand, suit: Suit) -> "SuitLine":
        held = [card for card in reversed(hand) if card.suit is suit]
        indices = " ".join(INDICES.get(card.rank, str(card.rank)) for card in held)
        spoken = ", ".join(card.danish for card in held)
        return cls(suit, indices or "–", spoken or f"ingen {suit.danish}")

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"[self.suit] + "\ufe0e"  # as text, where a phone would draw an emoji


@dataclass(frozen=True)
class Deal:
    """One round, dealt afresh from a seed, with the hands clockwise from `viewer`."""

    seed: str
    number: int
    viewer: int = 0
    names: Names = AMONG_COMPUTERS

    @property
    def dealer(self) -> str:
        return self.names[seen_from(self.viewer, dealing.dealer(self.seed, self.number))]

    @property
    def hands(self) -> list[tuple[str, list[SuitLine]]]:
        deal = dealing.deal(self.seed, self.number)
        return [
            (name, [SuitLine.of(deal[left_of(self.viewer, n)], suit) for suit in reversed(Suit)])
            for n, name in enumerate(self.names)
        ]

    def was_dealt_in(self, round: Round) -> bool:
        due = dealing.deal(self.seed, self.number), dealing.dealer(self.seed, self.number)
        return (round.state.deal, round.dealer) == due


@dataclass(frozen=True)
class Proof:
    """A revealed seed, held against the cards that the match really had."""

    seed: str
    deals: list[Deal]
    wrong_round: int | None

    @property
    def command(self) -> str:
        return f"printf %s {shlex.quote(self.seed)} | shasum -a 256"


def proof_of(pov: Pov) -> Proof | None:
    if (seed := pov.match.revealed_seed) is None:
        return None
    stored = pov.match.rounds.order_by("number")
    rounds = {round: Deal(seed, round.number, pov.seat, pov.at(round).names) for round in stored}
    wrong = (round.number for round, deal in rounds.items() if not deal.was_dealt_in(round))
    return Proof(seed, list(rounds.values()), next(wrong, None))
