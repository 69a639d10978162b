"""Plays stored matches through the services, for tests that need some."""

from uuid import uuid4

from django.http import HttpResponse

from game import queries, visitor
from game.ai.players import decide
from game.ai.view import Level
from game.services import dealing, play, store, turns


def medium(round):
    return decide(Level.MEDIUM, round.view(round.state)).move


def opening(player_id=None, level=Level.MEDIUM, target=300):
    """A first match that is dealt, and not yet stored."""
    return dealing.first_match(player_id or uuid4(), level, target)


def reread(round):
    return queries.current_round(round.match.pk)


def play_round(round, choose=medium):
    """Plays the player's seat to the round's end, against Let or Mellem."""
    while not round.state.board.over:
        play.make_move(round, choose(round), round.match.version)
    return round


def play_match(round, choose=medium):
    """Plays to the match's end, and gives its last round."""
    while play_round(round, choose).match.playing:
        round = play.next_round(round, round.match.version)
    return round


def first_where(wanted):
    """A stored match at the first turn of the player's for which `wanted(round)` holds."""
    while True:
        round = opening(target=500)
        store.insert(round)
        while not round.state.board.over:
            if wanted(round):
                return round
            play.make_move(round, medium(round), round.match.version)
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
    turns.reach(round, round.state)
    jobs.run()
    return reread(round)


def player_cookie(player_id):
    """The name and value of the cookie that makes a client or a browser this player."""
    response = HttpResponse()
    visitor.set_lasting_cookie(response, visitor.COOKIE, player_id.hex)
    return visitor.COOKIE, response.cookies[visitor.COOKIE].value
