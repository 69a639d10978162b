"""What the fair-deal page shows: a match's fingerprint, and the cards that a seed deals."""

import shlex
from dataclasses import dataclass
from uuid import UUID

from game.models import DailySeed, Match, Round
from game.preferences import Preferences
from game.rules import dealing
from game.rules.cards import ACE, JACK, KING, QUEEN, Hand, Suit
from game.rules.seats import SEAT_NAMES
from game.services import dealing as openings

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
    """One round, dealt afresh from a seed."""

    seed: str
    number: int

    @property
    def dealer(self) -> str:
        return SEAT_NAMES[dealing.dealer(self.seed, self.number)]

    @property
    def hands(self) -> list[tuple[str, list[SuitLine]]]:
        return [
            (name, [SuitLine.of(hand, suit) for suit in reversed(Suit)])
            for name, hand in zip(SEAT_NAMES, dealing.deal(self.seed, self.number), strict=True)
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


def proof_of(match: Match) -> Proof | None:
    if (seed := match.revealed_seed) is None:
        return None
    rounds = {round: Deal(seed, round.number) for round in match.rounds.order_by("number")}
    wrong = (round.number for round, deal in rounds.items() if not deal.was_dealt_in(round))
    return Proof(seed, list(rounds.values()), next(wrong, None))


def own_match(player_id: UUID, named: str) -> Match | None:
    """The visitor's match with that id, even one that is dealt but has no row yet."""
    try:
        match_id = UUID(named.strip())
    except ValueError:
        return None
    if match := Match.objects.filter(pk=match_id, player_id=player_id).first():
        return match.practice_of.match if match.practice_of else match
    day = openings.day_of_opening(match_id)
    if day and DailySeed.objects.filter(day=day).exists():
        opening = openings.first_attempt(player_id, day)
    else:
        opening = openings.first_match(player_id, Preferences().level, Preferences().target)
    return opening.match if opening.match.pk == match_id else None
