"""The rules that a match is played by, as one value. Their numbers are written nowhere else."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from game.rules.moves import BLIND_NIL

POINTS_A_TRICK = 10
BLIND_DEFICIT = 100  # a pair must be so far behind to bid blind
TARGETS = (200, 300, 500)
LONGEST_TEXT = 200

# By key, with the standard choice first. Records, cookies and the database hold these.
CHOICES: dict[str, tuple[Any, ...]] = {
    "rounds": (None, 3, 5, 8),
    "floor": (None, -200),
    "bags": ("ten", "five", "free", "minus"),
    "set": ("minus", "zero"),
    "nil": (100, 50),
    "nil_tricks_help": (False, True),
    "blind_nil": (False, True),
    "least_contract": (0, 4),
    "spades_any_time": (False, True),
}


class BagRule(NamedTuple):
    points: int  # for each
    limit: int = 0  # so many cost `penalty`. With no limit, none are carried over
    penalty: int = 0


_BAG_RULES = {
    "ten": BagRule(1, 10, 100),
    "five": BagRule(1, 5, 50),
    "free": BagRule(1),
    "minus": BagRule(-1),
}


class UnknownRule(ValueError):
    """A key, or a choice for it, that is not in `CHOICES`."""

    def __init__(self, key: str) -> None:
        choices = ", ".join(as_text(choice) or "null" for choice in CHOICES.get(key, ()))
        known = f"the rule {key} must be one of {choices}"
        super().__init__(known if choices else f"there is no rule called {key[:40]!a}")
        self.key = key


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    """A match's rules: the standard ones, but for the fields that are given."""

    rounds: int | None = None  # the higher score after so many wins, whatever the target
    floor: int | None = None  # a pair that ends a round there or lower loses
    bags: str = "ten"
    set: str = "minus"  # what a failed contract scores
    nil: int = 100
    nil_tricks_help: bool = False  # they count toward the partner's bid
    blind_nil: bool = False
    least_contract: int = 0
    spades_any_time: bool = False

    def __post_init__(self) -> None:
        for key, choices in CHOICES.items():
            value = getattr(self, key)
            if not any(value == each and type(value) is type(each) for each in choices):
                raise UnknownRule(key)

    @classmethod
    def from_json(cls, stated: Mapping[str, Any]) -> "RuleSet":
        for key in stated:
            if key not in CHOICES:
                raise UnknownRule(key)
        return cls(**stated)

    @classmethod
    def from_texts(cls, texts: Mapping[str, str]) -> "RuleSet":
        """The rules with these choices, each as `as_text` writes it."""
        known = {(key, as_text(each)): each for key in CHOICES for each in CHOICES[key]}
        return cls.from_json({key: known.get((key, text), text) for key, text in texts.items()})

    @staticmethod
    @lru_cache(maxsize=256)
    def parse(text: str) -> "RuleSet":
        """Reads rules from the form that `text` gives."""
        if len(text) > LONGEST_TEXT:
            raise UnknownRule(text)
        return RuleSet.from_texts(dict(parse_qsl(text, keep_blank_values=True)))

    def to_json(self) -> dict[str, Any]:
        """The choices that differ from the standard."""
        chosen = ((key, getattr(self, key)) for key in CHOICES)
        return {key: choice for key, choice in chosen if choice != CHOICES[key][0]}

    @cached_property
    def text(self) -> str:
        """The rules as a query string, such as "bags=five&nil=50". Empty for the standard ones."""
        return urlencode({key: as_text(choice) for key, choice in self.to_json().items()})

    @property
    def is_standard(self) -> bool:
        return not self.text

    @property
    def bag(self) -> BagRule:
        return _BAG_RULES[self.bags]

    @property
    def bags_pay(self) -> bool:
        """Whether an extra trick is always a gain."""
        return self.bag.points > 0 and not self.bag.penalty

    def worth(self, bid: int) -> int:
        """What a bid, or a contract, gives if it holds exactly."""
        return 2 * self.nil if bid == BLIND_NIL else POINTS_A_TRICK * bid or self.nil

    def cost_of_a_set(self, contract: int) -> int:
        return POINTS_A_TRICK * contract if self.set == "minus" else 0


def as_text(choice: object) -> str:
    return "" if choice is None else str(choice).lower()


STANDARD = RuleSet()
NAMED = {
    "american": RuleSet(floor=-200, blind_nil=True, least_contract=4),
    "gentle": RuleSet(bags="free", set="zero", nil=50, nil_tricks_help=True, spades_any_time=True),
    "quick": RuleSet(rounds=5, bags="five"),
}


def named_or_parsed(text: str) -> RuleSet:
    return NAMED.get(text) or RuleSet.parse(text)
