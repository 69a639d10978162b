"""What the player does at the table. Each form sends the version of the match that it showed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import replace_url

from game.ai.facts import sure_spades
from game.ai.reasons import Voice, say
from game.common.http import is_swap, posted_from, whole_number
from game.models import Pov
from game.rules.cards import parse_card
from game.rules.moves import BIDS, BLIND_NIL, NIL, Move, parse_bid
from game.rules.seats import VIEWER
from game.services import matches, play, practice, seats, tips
from game.services.errors import Stale
from game.table import frames, questions, words
from game.table.info import Tip
from game.views import preferences, returns
from game.views.access import with_pov
from game.views.rendering import show, show_following
from game.views.tables import latest_frame, match_info


@posted_from("game:match")
@with_pov
def move(request: HttpRequest, pov: Pov) -> HttpResponse:
    if "step" in request.POST:
        return step_bid(request, pov.match.get_absolute_url())
    move, version = move_in(request), version_in(request)
    is_legal_nil = move == NIL and pov.board.bidding and NIL in pov.board.legal_bids(VIEWER)
    if is_legal_nil and sure_spades(pov.dealt) and _unconfirmed(request):
        play.require_turn(pov, version)
        return show(request, pov, question=questions.hopeless_nil(pov.dealt, pov.match.rules))
    match, moves_shown = pov.match, len(pov.board.moves)
    begins = match.traits.first_attempt and not match.begun_at
    play.make_move(pov, move, version)
    late = words.begun_late(match.day) if begins and match.day and match.late else ""
    return show_since(request, pov, moves_shown, last_note=late)


@posted_from("game:match")
@with_pov
def blind_choice(request: HttpRequest, pov: Pov) -> HttpResponse:
    """Bids Blindt nul, or else turns the cards up for Se kortene."""
    moves_shown = len(pov.board.moves)
    if "blind" in request.POST:
        play.make_move(pov, BLIND_NIL, version_in(request))
    else:
        play.look(pov, version_in(request))
    return show_since(request, pov, moves_shown)


@posted_from("game:match")
@with_pov
def play_the_rest(request: HttpRequest, pov: Pov) -> HttpResponse:
    moves_shown = len(pov.board.moves)
    play.play_the_rest(pov, version_in(request))
    return show_since(request, pov, moves_shown)


@posted_from("game:match")
@with_pov
def undo(request: HttpRequest, pov: Pov) -> HttpResponse:
    if _marks_the_result(pov) and _unconfirmed(request):
        play.require_undo(pov, version_in(request))
        return show(request, pov, question=questions.UNDO)
    was_blind = pov.seat in pov.round.state.board.blind
    play.undo(pov, version_in(request))
    lost = was_blind and pov.board.bids[VIEWER] is None
    note = "Fortrudt." + " Du har set kortene, så du kan ikke byde blindt igen." * lost
    return show(request, pov, note=note) if is_swap(request) else redirect(pov.match)


@posted_from("game:match")
@with_pov
def tip(request: HttpRequest, pov: Pov) -> HttpResponse:
    if _marks_the_result(pov) and _unconfirmed(request):
        play.require_turn(pov, version_in(request))
        return show(request, pov, question=questions.TIP)
    if pov.is_blind:
        reason = tips.before_looking(pov, version_in(request))
        said = say(reason, Voice.to_player(pov.names))
        return show(request, pov, asked_tip=Tip(BLIND_NIL, said, against=not reason.for_the_match))
    tips.ask(pov, version_in(request))
    return show(request, pov) if is_swap(request) else redirect(pov.match)


@posted_from("game:match")
@with_pov
def next_round(request: HttpRequest, pov: Pov) -> HttpResponse:
    missed = returns.come_back(pov) if pov.away else ""
    return _show_deal(request, seats.next_round(pov, version_in(request)), missed)


@posted_from("game:match")
@with_pov
def new_match(request: HttpRequest, pov: Pov) -> HttpResponse:
    if matches.would_give_up(pov.match) and _unconfirmed(request):
        return show(request, pov, question=questions.give_up(match_info(pov)))
    if _unconfirmed(request) and not pov.match.traits.whole_match and practice.in_the_way(pov):
        return show(request, pov, question=questions.RESTART_PRACTICE)
    chosen = preferences.of(request)
    first = matches.start_again(pov, chosen.level, chosen.target, version_in(request), chosen.rules)
    response = _show_deal(request, first)
    # A reload must find the new match, also where the address named the old one.
    if pov.match.get_absolute_url() in request.headers.get("HX-Current-URL", ""):
        at_home = first.match.traits.front_page
        replace_url(response, reverse("game:home") if at_home else first.match.get_absolute_url())
    return response


@posted_from("game:match")
@with_pov
def replay_day(request: HttpRequest, pov: Pov) -> HttpResponse:
    return redirect(matches.replay_day(pov).match)


def _show_deal(request: HttpRequest, pov: Pov, last_note: str = "") -> HttpResponse:
    if not is_swap(request):
        return redirect(pov.match)
    under_way = pov.round.begins_at or pov.round.state.board.played
    shown = [] if under_way else frames.from_the_deal(latest_frame(pov))
    return show(request, pov, shown, last_note=last_note)


def show_since(
    request: HttpRequest, pov: Pov, moves_shown: int, last_note: str = ""
) -> HttpResponse:
    if not is_swap(request):
        return redirect(f"{pov.match.get_absolute_url()}?vist={moves_shown}")
    return show_following(request, pov, moves_shown, last_note=last_note)


def step_bid(request: HttpRequest, address: str) -> HttpResponse:
    """Steps the bid in the field down or up by one, for minus and plus without JavaScript."""
    bid = parse_bid(request.POST.get("bid", "")) + (-1 if request.POST["step"] == "-1" else 1)
    return redirect(f"{address}?bud={min(max(bid, BIDS[0]), BIDS[-1])}")


def _unconfirmed(request: HttpRequest) -> bool:
    return "confirmed" not in request.POST


def _marks_the_result(pov: Pov) -> bool:
    return pov.match.traits.first_attempt and not pov.match.helped


def move_in(request: HttpRequest) -> Move:
    if "card" in request.POST:
        return parse_card(request.POST["card"])
    return NIL if "nil" in request.POST else parse_bid(request.POST.get("bid", ""))


def version_in(request: HttpRequest) -> int:
    version = whole_number(request.POST.get("version"))
    if version is None:
        raise Stale
    return version
