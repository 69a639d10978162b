"""Plays stored matches through the services, for tests that need some."""

from uuid import uuid4

from benchmarks.matches import medium, own, play_match, play_round, player_cookie, reread
from game.ai.view import Level
from game.services import dealing, play, store, turns

__all__ = ["medium", "own", "play_match", "play_round", "player_cookie", "reread"]  # passed on


def opening(player_id=None, level=Level.MEDIUM, target=300):
    """A first match that is dealt, and not yet stored."""
    return dealing.first_match(player_id or uuid4(), level, target)


def first_where(wanted):
    """A stored match at the first turn of the player's for which `wanted(round)` holds."""
    while True:
        round = opening(target=500)
        store.insert(round)
        while not round.state.board.over:
            if wanted(round):
                return round
            play.make_move(own(round), medium(round), round.match.version)
        round.match.delete()


def with_cards_left(count):
    return first_where(lambda r: not r.state.board.bidding and len(r.state.hand(0)) == count)


def with_a_choice():
    return first_where(lambda r: not r.state.board.bidding and len(r.state.legal_moves()) > 1)


def has_illegal_card(round):
    return len(round.state.legal_moves()) < len(round.state.hand(0))


def against_svaer_at_the_bid(jobs):
    """A Svær match where the player is to bid, with Oskar's bid still to come."""
    while (round := opening(level=Level.HARD)).dealer == 0:
        pass
    turns.advance(round, round.state)
    jobs.run()
    return reread(round)
