"""The two ways in which a move can be wrong. Their messages are Danish, for the player."""


class RuleError(ValueError):
    """A move that the rules refuse."""


class MalformedMove(RuleError):
    """Text that names no bid or card."""


class IllegalMove(RuleError):
    """A real bid or card that may not be played now."""
