"""Plays stored matches through the services. Importing this needs Django set up."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpResponse

from game.ai.players import choose as choose_move
from game.ai.view import Level
from game.models import Pov, Round, queries
from game.rules.moves import Move
from game.services import play
from game.views import visitor

own = Pov.of_host


def medium(round: Round) -> Move:
    return choose_move(Level.MEDIUM, round.view(round.state))


def reread(round: Round) -> Round | None:
    return queries.current_round(round.match.pk)


def play_round(round: Round, choose: Callable[[Round], Move] = medium) -> Round:
    """Plays the player's seat to the round's end, against Let or Mellem."""
    while not round.state.board.over:
        play.make_move(own(round), choose(round), round.match.version)
    return round


def play_match(round: Round, choose: Callable[[Round], Move] = medium) -> Round:
    """Plays to the match's end, and gives its last round."""
    while play_round(round, choose).match.playing:
        round = play.next_round(own(round), round.match.version).round
    return round


def player_cookie(player_id: UUID) -> tuple[str, str]:
    """The name and value of the cookie that makes a client or a browser this player."""
    response = HttpResponse()
    visitor.set_lasting_cookie(response, visitor.COOKIE, player_id.hex)
    return visitor.COOKIE, response.cookies[visitor.COOKIE].value
