class Refused(Exception):
    """An action that was turned down, with nothing changed. The message is Danish."""


class Stale(Refused):
    """The match has changed since it was shown or read."""

    def __init__(self) -> None:
        super().__init__("Bordet havde ændret sig. Sådan ser det ud nu.")
