"""A reason as data: a kind of claim, what is at stake, and the facts that its sentence names.

Stored puzzles and reviews hold the names of `Stake`, `Kind` and `Source`, so none may change.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from game.rules.cards import Card, Suit, parse_card
from game.rules.moves import Move, parse_moves
from game.rules.rule_set import STANDARD


class Stake(Enum):
    """A line of the score sheet, or two that gain from the same trick."""

    CONTRACT = auto()
    THEIR_CONTRACT = auto()
    BOTH_CONTRACTS = auto()
    OWN_NIL = auto()
    PARTNERS_NIL = auto()
    THEIR_NIL = auto()
    BAGS = auto()
    THEIR_BAGS = auto()
    ALL_BAGS = auto()
    EXTRA_TRICKS = auto()  # both pairs' bags, where it is their points that count


FOR_MORE_TRICKS = {Stake.CONTRACT, Stake.THEIR_CONTRACT, Stake.BOTH_CONTRACTS, Stake.EXTRA_TRICKS}
ABOUT_A_NIL = {Stake.OWN_NIL, Stake.PARTNERS_NIL, Stake.THEIR_NIL}
ABOUT_BAGS = {Stake.BAGS, Stake.THEIR_BAGS, Stake.ALL_BAGS}


class Kind(Enum):
    # There is nothing to choose.
    LAST_CARD = auto()
    ONLY_CARD = auto()
    EQUALS = auto()
    ALL_WIN = auto()
    NONE_CAN_WIN = auto()
    NIL_DOOMED = auto()
    # With no search: what the card visibly does for the player's aim.
    AT_RANDOM = auto()
    JUDGEMENT = auto()
    GOES_OVER = auto()
    GOES_JUST_OVER = auto()
    PARTNER_IS_AHEAD = auto()
    CANNOT_GO_OVER = auto()
    HOLDS_BACK = auto()
    LEADS_THE_BEST = auto()
    LEADS_TO_A_VOID = auto()
    LEADS_A_SEQUENCE = auto()
    LEADS_A_SINGLETON = auto()
    LEADS_A_DOUBLETON = auto()
    SECOND_HAND_LOW = auto()
    PLAYS_LOW = auto()
    PLAYS_HIGH = auto()
    STAYS_UNDER = auto()
    UNLOADS = auto()
    SAVES_COVER = auto()
    COVERS = auto()
    KEEPS_COVER = auto()
    KEEPS_A_LOW = auto()
    KEEPS_A_SURE_TRICK = auto()
    LEADS_INTO_A_RUFF = auto()
    LEADS_FROM_EQUALS = auto()
    LEADS_PAST_A_RUFF = auto()
    LEADS_TRUMPS = auto()
    LEADS_SAFELY = auto()
    LEADS_FROM_LENGTH = auto()
    RUFFS = auto()
    RUFFS_HIGH = auto()
    FEARS_AN_OVERRUFF = auto()
    SECOND_HAND_DISCARDS = auto()
    THIRD_HAND_HIGH = auto()
    FINESSES = auto()
    TAKES_IN_TIME = auto()
    GOES_OVER_A_NIL = auto()
    LEADS_THROUGH_A_RUFF = auto()
    LEADS_A_SPENT_SUIT = auto()
    LEADS_FOR_AN_HONOUR = auto()
    SAVES_TRUMPS = auto()
    UNDERPLAYS = auto()
    LEADS_TO_FORCE = auto()
    MAY_TAKE = auto()
    TAKES_THE_LEAD = auto()
    UNLOADS_EARLY = auto()
    # Measured, but with no event to name.
    LEVEL = auto()
    LEVEL_UNDER = auto()
    LEVEL_BEHIND = auto()
    LEVEL_FOR_THE_MATCH = auto()
    AS_GOOD_AS_WON = auto()
    AS_GOOD_AS_LOST = auto()
    SLIGHT = auto()
    CUSTOM = auto()
    GAIN = auto()
    LOW_AGAINST_NIL = auto()
    # Measured events that win tricks.
    TAKE = auto()
    FIGHT = auto()
    TRUMP = auto()
    TRUMP_HIGH = auto()
    HELP_PARTNER = auto()
    GIVE_UP_NIL = auto()
    CASH = auto()
    TAKE_FROM_NIL = auto()
    RIVAL_RUFFED = auto()
    RIVAL_OVERRUFFED = auto()
    LEAD_FOR_RUFF = auto()
    LEAD_TO_PARTNER = auto()
    LET_PARTNER_RUFF = auto()
    LEAVE_TO_PARTNER = auto()
    PARTNERS_TRICK = auto()
    WIN_CHEAPLY = auto()
    KEEP = auto()
    TRUST_PARTNER = auto()
    KEEP_TRUMP = auto()
    DISCARD_FOR_TRUMPS = auto()
    GUARD = auto()
    WAIT = auto()
    EXIT = auto()
    EXIT_TO_PARTNER = auto()
    LED_INTO = auto()
    DRIVE_OUT = auto()
    FORCE_A_TRUMP = auto()
    MAKE_WAY = auto()
    RUFF_LATER = auto()
    PARTNER_RUFFS_LATER = auto()
    DRAW_TRUMPS = auto()
    SPARE_TRUMPS = auto()
    # That lose them: for the bags, or for the mover's nil.
    DUCK = auto()
    GET_BEATEN = auto()
    SHED = auto()
    WIN_HIGH = auto()
    KEEP_LOW = auto()
    KEEP_EXIT = auto()
    AVOID_LEAD = auto()
    DISCARD_LATER = auto()
    DISCARD_A_WINNER = auto()
    # That save the partner's nil.
    COVER = auto()
    COVER_AHEAD = auto()
    KEEP_COVER = auto()
    RUFF_TO_COVER = auto()
    LET_NIL_SHED = auto()
    SHED_BAD_LEAD = auto()
    SHED_RUFFED_LEAD = auto()
    LEAD_FOR_NIL = auto()
    NO_LEAD_FOR_NIL = auto()
    # That break an opponent's.
    STAY_UNDER_NIL = auto()
    NO_RUFF_OF_NIL = auto()
    LEAVE_TO_NIL = auto()
    PRESS = auto()
    KEEP_TO_PRESS = auto()
    SHED_RESCUER = auto()
    DRAW_RESCUER = auto()
    NO_ESCAPE = auto()
    LEAD_TO_PRESS = auto()
    WEAR_DOWN = auto()
    # Only as a second reason: what the choice does to another line of the score sheet.
    ALSO_GAINS = auto()
    WORTH_THE_PRICE = auto()
    NIL_UNMOVED = auto()
    MAKES_ROOM = auto()
    NIL_WOULD_GO = auto()
    # The same, for a fact that can be seen.
    TRICKS_LACK = auto()
    CONTRACT_IS_MADE = auto()
    CONTRACT_IS_LOST = auto()
    SPADES_SUFFICE = auto()
    HIGHEST_LEAD = auto()
    UNBEATABLE_LEAD = auto()
    PARTNER_AHEAD = auto()
    PARTNER_HIGHEST = auto()
    OUT_OF_REACH = auto()
    HIGHEST_UNDER = auto()
    NIL_IS_SAFE = auto()
    NIL_IS_BROKEN = auto()
    IS_VOID = auto()
    VOID_BEFORE_PARTNER = auto()
    NEAR_THE_TARGET = auto()
    THEY_ARE_NEAR = auto()
    FAR_AHEAD = auto()
    FAR_BEHIND = auto()
    PARTNER_BID_NIL = auto()
    FEW_TRUMPS = auto()
    STAKES_THE_NIL = auto()
    # A bid, by the hand and the score.
    COUNT = auto()
    HOPEFUL_COUNT = auto()
    CAUTIOUS_COUNT = auto()
    CROWDED_COUNT = auto()
    LEAST_BESIDE_NIL = auto()
    LEAST_BID = auto()
    LEAST_CONTRACT = auto()
    NIL_BID = auto()
    BOLD_NIL = auto()
    GUARDED_NIL = auto()
    SAVING_BID = auto()
    WINNING_BID = auto()
    REACHING_BID = auto()
    BOLD_FOR_MATCH = auto()
    CAREFUL_FOR_MATCH = auto()
    # Before the cards are seen.
    BLIND_BID = auto()
    LOOK_FIRST = auto()
    # A bid beside another, by the search's figures.
    RICHER_BID = auto()
    NIL_PAYS = auto()
    NIL_TOO_RISKY = auto()


# Said of a lead, these tell what is wrong with another, and leave open why this one.
AGAINST_THE_RIVAL = {Kind.KEEP, Kind.WAIT, Kind.EXIT, Kind.SPARE_TRUMPS, Kind.RIVAL_RUFFED}
AGAINST_THE_RIVAL |= {Kind.KEEP_LOW, Kind.KEEP_COVER, Kind.KEEP_TO_PRESS, Kind.NO_ESCAPE}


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
    """What `move` gains over `rival`. Seats are counted clockwise from the mover."""

    kind: Kind
    move: Move
    rival: Move | None = None
    stake: Stake | None = None
    for_the_match: bool = False  # the match hangs on the stake
    seat: int = 0  # whom it concerns: with a nil at stake, its bidder
    card: Card | None = None  # a third one
    count: int = 0  # with the contract at stake, the tricks that it lacks
    alone: bool = False  # the partner bid nil, so only the mover's tricks count toward it
    assured: bool = False  # it lets tricks go, as those that the contract lacks all but surely come
    tie: bool = False  # the rival is next to as good
    counted: tuple[Prospect, ...] = ()
    short: tuple[Suit, int] | None = None  # the suit that a bid hopes to trump, and its length
    guards: int = 0  # the small cards beside `card`, in a nil
    # With the move and with the rival: the chance of the match if it is for that, else the stake's.
    figures: tuple[float, float] | None = None
    worth: int = STANDARD.nil  # of the nil that a bid's sentence speaks of
    also: "Reason | None" = None  # the answer to the player's next question

    @property
    def told(self) -> list["Reason"]:
        """Itself, and the answers that follow it."""
        return [self, *(self.also.told if self.also else ())]

    @classmethod
    def joined(cls, told: Sequence["Reason"]) -> "Reason":
        return replace(told[0], also=cls.joined(told[1:]) if told[1:] else None)

    def for_equals(self, move: Move, rival: Move) -> "Reason":
        """The same reason, said of other cards that come to the same."""
        also = self.also and self.also.for_equals(
            move, rival if self.also.rival in (self.rival, None) else self.also.rival
        )
        return replace(self, move=move, rival=rival, also=also)

    def to_json(self) -> dict[str, Any]:
        facts = {
            "rival": None if self.rival is None else str(self.rival),
            "stake": self.stake and self.stake.name,
            "for_the_match": self.for_the_match,
            "seat": self.seat,
            "card": self.card and self.card.code,
            "count": self.count,
            "alone": self.alone,
            "assured": self.assured,
            "tie": self.tie,
            "counted": [[c.code, source.name, chance] for c, source, chance in self.counted],
            "short": self.short and [*map(int, self.short)],
            "guards": self.guards,
            "figures": self.figures and [round(figure, 4) for figure in self.figures],
            "worth": self.worth != STANDARD.nil and self.worth,
            "also": self.also and self.also.to_json(),
        }
        return {"kind": self.kind.name, "move": str(self.move)} | {
            name: fact for name, fact in facts.items() if fact
        }

    @classmethod
    def from_json(cls, facts: dict[str, Any]) -> "Reason":
        counted = facts.get("counted", ())
        return cls(
            Kind[facts["kind"]],
            parse_moves(facts["move"])[0],
            parse_moves(facts["rival"])[0] if "rival" in facts else None,
            Stake[facts["stake"]] if "stake" in facts else None,
            for_the_match=facts.get("for_the_match", False),
            seat=facts.get("seat", 0),
            card=parse_card(facts["card"]) if "card" in facts else None,
            count=facts.get("count", 0),
            alone=facts.get("alone", False),
            assured=facts.get("assured", False),
            tie=facts.get("tie", False),
            counted=tuple(Prospect(parse_card(c), Source[s], chance) for c, s, chance in counted),
            short=(Suit(facts["short"][0]), facts["short"][1]) if "short" in facts else None,
            guards=facts.get("guards", 0),
            figures=(facts["figures"][0], facts["figures"][1]) if "figures" in facts else None,
            worth=facts.get("worth", STANDARD.nil),
            also=cls.from_json(facts["also"]) if "also" in facts else None,
        )
