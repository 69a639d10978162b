"""Tip: Mellem's move for the player, or Svær's in a Svær match. Asking raises no version."""

from django.db import transaction
from django.utils import timezone

from game.ai.players import decide
from game.ai.view import Decision, Level
from game.models import Match, Pov, Round, queries
from game.services import background, play, store, turns
from game.services.errors import Refused, Stale


def ask(pov: Pov, seen_version: int) -> None:
    round, match = pov.round, pov.match
    play.require_turn(pov, seen_version)
    if not match.traits.tips:
        raise Refused("Der er ingen tip i denne kamp.")
    if round.tip_asked_at:
        return
    match.helped, round.tip_asked_at = True, timezone.now()
    if match.stored:
        with transaction.atomic():
            if not Match.objects.filter(pk=match.pk, version=seen_version).update(helped=True):
                raise Stale
            Round.objects.filter(pk=round.pk).update(tip_asked_at=round.tip_asked_at)
    else:
        store.insert(round)
    hard = match.level == Level.HARD
    if not (hard and background.submit(find_hard_tip, str(match.pk), seen_version)):
        _give_medium_tip(round)


def find_hard_tip(match_id: str, version: int) -> None:
    """The background job."""
    round = queries.current_round(match_id, version=version)
    if round and round.tip_asked_at and round.tip_pending:
        effort = turns.effort_after(timezone.now() - round.tip_asked_at)
        _store(round, decide(Level.HARD, round.view(round.state), effort=effort))


def handle_late_tip(round: Round) -> None:
    """Lets Mellem give a tip that Svær is late with."""
    asked_at = round.tip_asked_at
    if asked_at and round.tip_pending and timezone.now() - asked_at > turns.PATIENCE:
        _give_medium_tip(round)


def _give_medium_tip(round: Round) -> None:
    _store(round, decide(Level.MEDIUM, round.view(round.state)))


def _store(round: Round, tip: Decision) -> None:
    round.tip_move, round.tip_reason = str(tip.move), tip.reason
    still_wanted = Round.objects.filter(
        pk=round.pk, moves=round.moves, tip_asked_at=round.tip_asked_at, tip_move=""
    )
    still_wanted.update(tip_move=round.tip_move, tip_reason=round.tip_reason)
