"""Tip: Svær's move for the player, at every level. Asking raises no version."""

from django.db import transaction
from django.utils import timezone

from game.ai.players import blind_choice, reasoned
from game.ai.reasons import Reason, Voice, say, stored_reason
from game.ai.view import Level
from game.models import Match, Pov, Round, queries
from game.services import background, play, store, turns
from game.services.errors import Refused, Stale

STAND_IN_NOTE = "Tippet er fra Mellem, da Svær ikke svarede."


def ask(pov: Pov, seen_version: int) -> None:
    round, match = pov.round, pov.match
    _require_tips(pov, seen_version)
    assert not pov.is_blind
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
    if len(round.state.legal_moves()) == 1:  # every level plays the only card
        _give(round, Level.MEDIUM)
    elif not background.submit(
        find_hard_tip, str(match.pk), seen_version, queue=background.Queue.TIPS
    ):
        _give(round, Level.MEDIUM, stand_in=True)


def before_looking(pov: Pov, seen_version: int) -> Reason:
    """The tip on whether to bid blind. It takes no search or cards, so only the help is stored."""
    _require_tips(pov, seen_version)
    Match.objects.filter(pk=pov.match.pk, version=seen_version).update(helped=True)
    return blind_choice(pov.round.view(pov.round.state))


def _require_tips(pov: Pov, seen_version: int) -> None:
    play.require_turn(pov, seen_version)
    if not pov.match.traits.tips:
        raise Refused("Der er ingen tip i denne kamp.")


def find_hard_tip(match_id: str, version: int) -> None:
    """The background job that finds and stores Svær's tip, if it is still wanted."""
    round = queries.current_round(match_id, version=version)
    if round and round.tip_asked_at and round.tip_pending:
        _give(round, Level.HARD, effort=turns.effort_after(timezone.now() - round.tip_asked_at))


def handle_late_tip(round: Round) -> None:
    """Lets Mellem give a tip that Svær is late with."""
    asked_at = round.tip_asked_at
    if asked_at and round.tip_pending and timezone.now() - asked_at > turns.PATIENCE:
        _give(round, Level.MEDIUM, stand_in=True)


def reason_given(pov: Pov) -> str:
    """The round's present tip in Danish, or nothing while Svær thinks."""
    round = pov.round
    reason = say(stored_reason(round.tip_reason or ""), Voice.to_player(pov.names))
    return f"{reason} {STAND_IN_NOTE}" if round.tip_by_stand_in else reason


def _give(round: Round, level: Level, *, effort: float = 1.0, stand_in: bool = False) -> None:
    tip = reasoned(level, round.view(round.state), effort)
    asked = Round.objects.filter(pk=round.pk, moves=round.moves, tip_asked_at=round.tip_asked_at)
    given = {"tip_move": str(tip.move), "tip_reason": tip.to_json(), "tip_by_stand_in": stand_in}
    # Only a stored tip is shown, since that is the one which the coach will know of.
    stored = asked.filter(tip_move="").update(**given)
    vars(round).update(given if stored else asked.values(*given).first() or {})
