"""A reason as data: a kind of claim, and its facts. `danish.py` has each kind's sentence.

Stored puzzles hold the names of `Stake`, `Kind` and `Ground`, so none of those may change.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.rules.cards import Card, Suit
from game.rules.moves import Move


class Stake(Enum):
    """What a move gains: a line of the score sheet, or the match."""

    CONTRACT = auto()
    THEIR_CONTRACT = auto()
    OWN_NIL = auto()
    PARTNERS_NIL = auto()
    THEIR_NIL = auto()
    BAGS = auto()
    THEIR_BAGS = auto()
    MATCH = auto()


class Kind(Enum):
    # There is nothing to choose, or nothing to name.
    LAST_CARD = auto()
    ONLY_CARD = auto()
    EQUALS = auto()
    ALL_WIN = auto()
    NONE_CAN_WIN = auto()
    NIL_DOOMED = auto()
    AT_RANDOM = auto()
    JUDGEMENT = auto()
    # From the search's figures.
    LEVEL = auto()
    UNNAMED_GAIN = auto()
    CHANCE = auto()
    BAG_COUNT = auto()
    # The match.
    MUST_SET = auto()
    MUST_GIVE_BAGS = auto()
    MUST_AVOID_BAGS = auto()
    CONTRACT_FIRST = auto()
    # The seat's own nil.
    NIL_DUCK = auto()
    NIL_SHED = auto()
    NIL_LOW = auto()
    NIL_KEEP_LOW = auto()
    NIL_EMPTY_SUIT = auto()
    # The partner's nil.
    COVER = auto()
    COVER_CHEAPLY = auto()
    COVER_AHEAD = auto()
    COVER_BY_TRUMP = auto()
    COVER_BY_VOID = auto()
    ALREADY_COVERED = auto()
    KEEP_COVER = auto()
    # An opponent's nil.
    BREAK_NIL = auto()
    STAY_UNDER_NIL = auto()
    PRESS_NIL = auto()
    PRESS_IN_SUIT = auto()
    KEEP_TO_PRESS = auto()
    LEAD_TO_PRESS = auto()
    # Taking this trick.
    MAKE = auto()
    SET = auto()
    TAKE = auto()
    TAKE_FROM_NIL = auto()
    SURE_TRICK = auto()
    BEST_OF_SUIT = auto()
    TRUMP = auto()
    HELP_PARTNER = auto()
    HARDER_TO_BEAT = auto()
    FORCE = auto()
    # Keeping a card for a later one.
    WIN_CHEAPLY = auto()
    TRUMP_CHEAPLY = auto()
    PARTNERS_TRICK = auto()
    PARTNER_AHEAD = auto()
    PARTNER_TO_COME = auto()
    CANNOT_WIN = auto()
    KEEP = auto()
    SPARE_CARD = auto()
    KEEP_GUARD = auto()
    EMPTY_SUIT = auto()
    SHORTEN_SUIT = auto()
    MAY_BE_TRUMPED = auto()
    # Leads.
    LEAD_FOR_RUFF = auto()
    AVOID_RUFF = auto()
    DRAW_TRUMPS = auto()
    SPARE_TRUMPS = auto()
    DRIVE_OUT = auto()
    WAIT_WITH_HONOUR = auto()
    LONG_SUIT = auto()
    # Bags.
    DUCK_BAG = auto()
    SHED_HIGH = auto()
    WIN_HIGH = auto()
    EASY_TO_BEAT = auto()
    MAY_LOSE = auto()
    KEEP_LOW = auto()
    AVOID_LEAD = auto()
    GIVE_BAGS = auto()
    # Bids.
    COUNT = auto()
    HOPEFUL_COUNT = auto()
    CAUTIOUS_COUNT = auto()
    CROWDED_COUNT = auto()
    LEAST_BESIDE_NIL = auto()
    LEAST_BID = auto()
    NIL_BID = auto()
    BOLD_NIL = auto()
    SAVING_BID = auto()
    WINNING_BID = auto()
    BOLD_FOR_MATCH = auto()
    CAREFUL_FOR_MATCH = auto()
    # A bid beside another, by the search's figures.
    SAFER_BID = auto()
    RICHER_BID = auto()
    NIL_PAYS = auto()
    NIL_TOO_RISKY = auto()


class Ground(Enum):
    """Why one more trick would be a bag."""

    MADE = auto()
    SPADES_SUFFICE = auto()
    HIGH_CARDS_SUFFICE = auto()
    NIL_BROKEN = auto()


class Source(Enum):
    """Why a card is counted on in a bid."""

    HONOUR = auto()
    LONG_SPADE = auto()
    RUFF = auto()


class Prospect(NamedTuple):
    card: Card
    source: Source
    chance: float  # of a trick, roughly


@dataclass(frozen=True)
class Reason:
    """What `move` gains over `rival`. A kind uses only the facts that its sentence names."""

    kind: Kind
    move: Move
    rival: Move | None = None
    stake: Stake | None = None
    seat: int = 0  # whom it concerns, counted clockwise from the mover
    card: Card | None = None  # a third one
    count: int = 0
    ground: Ground | None = None
    counted: tuple[Prospect, ...] = ()
    short: tuple[Suit, int] | None = None  # the suit that a bid hopes to trump, and its length
    figures: tuple[float, float] = (0.0, 0.0)  # with the move, and with the rival
    evidence: "Reason | None" = None  # the search's figures behind a claim about the cards
