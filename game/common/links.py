from typing import NamedTuple


class Link(NamedTuple):
    text: str
    address: str
