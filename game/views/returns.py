"""What a person who returns to a shared table is told."""

from game.models import Pov, Round
from game.rules.cards import Card
from game.rules.moves import bid_name
from game.services import seats
from game.table.words import listed
from game.views.tablemates import coming_or_going

MOST_NAMED = 2  # cards


def come_back(pov: Pov) -> str:
    """Takes the seat back. Tells what the computer did in it, and who has come and gone."""
    match, own = pov.match, pov.taken
    if not match.playing:
        return ""
    played = _by_the_computer(pov) if pov.away else ""
    seats.come_back(pov)
    lately = (
        each
        for each in match.seats
        if each != own and (each.left_in or each.joined_in) >= own.round_number
    )
    changes = (f"{each.name} {said}" for each in lately if (said := coming_or_going(each)))
    return " ".join(filter(None, [played, *changes]))


def _by_the_computer(pov: Pov) -> str:
    since = pov.match.rounds.filter(number__gte=pov.taken.round_number).order_by("number")
    missed = [(each.number, done) for each in since if (done := _done_in(each, pov.seat))]
    if not missed:
        return ""
    *earlier, (number, done) = missed
    if not earlier:
        return f"Computeren {done} for dig i runde {number}."
    rounds = f"runde {earlier[0][0]}" + (f" til {earlier[-1][0]}" if earlier[1:] else "")
    return f"Computeren spillede for dig i {rounds}. I runde {number} {_inverted(done)}."


def _done_in(round: Round, seat: int) -> str:
    """What the computer did since the person's last move, as in "bød 3 og spillede hjerter 5"."""
    board = round.state.board
    own = [place for place, mover in enumerate(board.movers) if mover == seat]
    last = max((place for place in own if place in round.chosen_places), default=-1)
    moves = [board.moves[place] for place in own if place > last]
    cards = [move.danish for move in moves if isinstance(move, Card)]
    bids = [f"bød {bid_name(move)}" for move in moves if isinstance(move, int)]
    played = listed(cards) if len(cards) <= MOST_NAMED else f"{len(cards)} kort"
    return " og ".join([*bids, *([f"spillede {played}"] if cards else [])])


def _inverted(done: str) -> str:
    verb, _, rest = done.partition(" ")
    return f"{verb} den {rest}"
