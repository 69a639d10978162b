"""Plays stored matches through the services, for tests that need some."""

from uuid import uuid4

from game.ai.facts import sure_spades
from game.ai.view import Level
from game.models import Match
from game.rules.moves import format_moves
from game.rules.rule_set import STANDARD, RuleSet
from game.rules.settled import is_settled
from game.services import dealing, play, store, turns
from harness.matches import medium, own, play_match, play_round, player_cookie, reread

__all__ = ["medium", "own", "play_match", "play_round", "player_cookie", "reread"]  # passed on


def opening(player_id=None, level=Level.MEDIUM, target=300, rules=STANDARD):
    """A first match that is dealt, and not yet stored."""
    return dealing.first_match(player_id or uuid4(), level, target, rules)


def first_where(wanted):
    """A stored match at the first turn of the player's for which `wanted(round)` holds."""
    while True:
        trial = opening(player_id := uuid4(), target=500)
        while not (trial.state.board.over or wanted(trial)):
            state = turns.with_immediate_replies(trial, trial.state.after(medium(trial)))
            trial.moves = format_moves(state.board.moves)
        if not trial.state.board.over:
            break
    store.insert(round := opening(player_id, target=500))
    while round.moves != trial.moves:
        play.make_move(own(round), medium(round), round.match.version)
    return round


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


def settled(least_cards=3, where=lambda round: True):
    """A stored match at a turn where Spil resten is offered."""

    def offered(round):
        hand = round.state.hand(0)
        return len(hand) >= least_cards and is_settled(round.state.board, hand) and where(round)

    return first_where(offered)


def far_behind(level=Level.MEDIUM):
    """A stored match with blind nil, in its second round, where the player may bid blind."""
    while True:
        first = opening(level=Level.EASY, target=500, rules=RuleSet(blind_nil=True))
        play_round(first, lambda round: 13 if round.state.board.bidding else medium(round))
        Match.objects.filter(pk=first.match.pk).update(level=level)
        pov = play.next_round(own(first := reread(first)), first.match.version)
        if pov.is_blind:
            return pov.round


def at_the_bid(*, nil_can_hold=True):
    """A stored match at the player's bid."""
    while bool(sure_spades((round := opening(target=500)).state.deal[0])) == nil_can_hold:
        pass
    store.insert(round)
    return round
