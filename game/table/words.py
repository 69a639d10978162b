"""What the table says in Danish about a frame."""

from collections.abc import Sequence
from datetime import date

from game.common.dates import day_and_month
from game.rules.cards import Card
from game.rules.moves import NIL, Move, bid_name
from game.rules.names import Names
from game.rules.seats import VIEWER
from game.table.frames import Frame
from game.table.tablemates import Tablemates


def count(number: int, one: str, several: str) -> str:
    return f"{number} {one if number == 1 else several}"


def prompt(frame: Frame, names: Names) -> str:
    """Who is doing what, or what the player is asked for."""
    board = frame.board
    if frame.dealing:
        return f"{names[board.dealer]} giver kort."
    if trick := frame.held_trick:
        return f"{names[trick.winner]} tager stikket."
    if board.turn is None:
        return ""
    if frame.hurried:
        return "Resten spilles …"
    if board.turn != VIEWER:
        return f"{names[board.turn]} {'byder' if board.bidding else 'tænker'} …"
    if frame.blind:
        return "I er bagud. Vil du byde blindt?"
    if board.bidding and (least := board.legal_bids(VIEWER)[0]):
        return f"Byd mindst {least}, så I når {board.rules.least_contract} tilsammen."
    if board.bidding:
        return "Hvor mange stik kan du tage?"
    if (trick := board.open_trick) is None:
        return "Din tur til at spille ud."
    if any(card.suit is trick.led for card in frame.hand):
        return f"Din tur. Bekend {trick.led.danish}."
    return f"Din tur. Du har ingen {trick.led.danish}."


def waiting_for(frame: Frame, names: Names, tablemates: Tablemates) -> str:
    """The prompt at a shared table, where it differs. We cannot know that a person is thinking."""
    turn = frame.board.turn
    if frame.passing or turn is None:
        return ""
    if frame.away:
        return "Computeren spiller for dig."
    if turn in tablemates.away:
        return f"Computeren spiller for {names[turn]} …"
    return f"Venter på {names[turn]} …" if turn != VIEWER and turn in tablemates.present else ""


def listed(names: Sequence[str]) -> str:
    """The names as a Danish list, as in "Anna, Bo og Carl"."""
    return " og ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def news(frame: Frame, names: Names) -> str:
    """The move that arrives in this frame, for a screen reader."""
    board = frame.board
    if not frame.fresh or frame.dealing:
        return ""
    if not board.played:
        bidder = board.movers[-1]
        return f"{names[bidder]} byder {bid_name(board.calls[bidder] or NIL)}."
    seat, card = board.tricks[-1].plays[-1]
    return f"{names[seat]} spiller {card.danish}."


def advice(move: Move) -> str:
    return f"Spil {move.danish}." if isinstance(move, Card) else f"Byd {bid_name(move)}."


def begun_late(day: date) -> str:
    return f"Kortene er fra {day_and_month(day)}, så kampen tæller som spillet senere. Din tur."


def why_not_a_card(frame: Frame) -> str:
    """The answer to a tap on a card that cannot be played now."""
    if frame.away:
        return "Computeren spiller for dig, til du tager pladsen igen."
    if frame.waits:
        return "Vent lidt. Det er ikke din tur endnu."
    return "Du skal byde først." if frame.board.bidding else frame.board.restriction
