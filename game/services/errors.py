class Refused(Exception):
    """Nothing was changed. The message is Danish, for the player."""


class Stale(Refused):
    """The match has changed since it was shown or read."""

    def __init__(self) -> None:
        super().__init__("Bordet havde ændret sig. Sådan ser det ud nu.")
