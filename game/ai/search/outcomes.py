"""What Svær's search finds out about the moves of one turn."""

from dataclasses import dataclass

from game.rules.moves import Move


@dataclass(frozen=True)
class Outcome:
    """What one move leads to, averaged over the sampled layouts. "Ours" is the mover's pair."""

    move: Move
    points: float  # our points for the round minus theirs, with bags priced in
    error: float  # the standard error of `points` minus the advised move's, on the same layouts
    contract_chance: float  # 1.0 where the pair has no contract
    their_contract_chance: float
    nil_chances: tuple[float | None, ...]  # by seat: that its nil holds; None without a nil
    tricks: float  # the mover's own
    bags: float  # our new bags
    their_bags: float
    win_chance: float  # of the match
    win_error: float = 0.0  # as `error`, for `win_chance`


@dataclass(frozen=True)
class Contrast:
    """Two moves on the same layouts, with the standard errors of what `own` gains."""

    own: Outcome
    other: Outcome
    points_error: float
    wins_error: float

    @property
    def points(self) -> float:
        return self.own.points - self.other.points

    @property
    def wins(self) -> float:
        return self.own.win_chance - self.other.win_chance


@dataclass(frozen=True)
class Appraisal:
    outcomes: tuple[Outcome, ...]  # most points first
    choice: (
        Move  # It plays for the match, and a convention breaks a tie, so it is not always `best`
    )
    unusual: frozenset[Move] = frozenset()  # the moves that go against a convention

    @property
    def best(self) -> Outcome:
        return self.outcomes[0]

    def of(self, move: Move) -> Outcome:
        return next(outcome for outcome in self.outcomes if outcome.move == move)
