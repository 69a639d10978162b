"""The review's pages. No hand is shown, and no round analysed, while Fortryd can reach it."""

from collections.abc import Collection
from contextlib import suppress
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import HTMX_STOP_POLLING, trigger_client_event

from game.common.http import is_swap, posted_from, whole_number
from game.models import Pov
from game.models.queries import finished_rounds
from game.review import access, notes, queries, services
from game.review.match_review import MatchReview
from game.review.models import Analysis
from game.review.steps import OVERVIEW, Step, step_url
from game.rules.board import TRICKS
from game.services import play, practice
from game.services.background import Queue
from game.services.errors import Refused


@require_safe
@vary_on_headers("HX-Request")
@access.explains_refusals
def round_overview(request: HttpRequest, match_id: UUID, number: int) -> HttpResponse:
    return _show_step(request, access.finished_round(request, match_id, number), OVERVIEW)


@require_safe
@vary_on_headers("HX-Request")
@access.explains_refusals
def round_step(request: HttpRequest, match_id: UUID, number: int, step: int) -> HttpResponse:
    pov = access.finished_round(request, match_id, number)
    if step > TRICKS:
        raise _no_such_trick(pov)
    return _show_step(request, pov, step)


@posted_from("review:round")
@access.explains_refusals
def open_hands(request: HttpRequest, match_id: UUID, number: int) -> HttpResponse:
    pov = access.finished_round(request, match_id, number)
    with suppress(Refused):  # the match has just changed, and the next page says how it stands
        play.close_round(pov.round)
    return redirect(step_url(pov.round, OVERVIEW))


@posted_from("review:round")
@access.explains_refusals
def retry(request: HttpRequest, match_id: UUID, number: int) -> HttpResponse:
    """Starts a practice: Prøv igen, or with `fra` Spil herfra. It asks before one is discarded.

    `fejl` is the place of the mistake in Dine fejl that the practice is to lead back to.
    """
    pov = access.finished_round(request, match_id, number)
    step, mistake = (whole_number(request.POST.get(name)) for name in ("fra", "fejl"))
    if "fra" in request.POST and (step is None or step > TRICKS):
        raise _no_such_trick(pov)
    if pov.round.is_final:
        if "confirmed" not in request.POST and (begun := practice.in_the_way(pov)):
            context = {"round": pov.round, "begun": begun, "step": step, "mistake": mistake}
            return render(request, "review/discard.html", context)
        with suppress(Refused):  # the match has just been deleted
            begins_at = None if step is None else Step(pov, step).own_place
            back = "" if mistake is None else _mistakes_address(pov, mistake)
            return redirect(practice.start_practice(pov, begins_at, back).match)
    return redirect(step_url(pov.round, OVERVIEW))


@require_safe
@vary_on_headers("HX-Request")
@access.explains_refusals
def match_overview(request: HttpRequest, match_id: UUID) -> HttpResponse:
    pov = access.own_match(request, match_id)
    match = pov.match
    rounds = finished_rounds(match)
    if not rounds:
        raise access.unfinished(match)
    if not match.traits.whole_match:
        return redirect(step_url(rounds[0], OVERVIEW))
    analyses = queries.analyses_of(pov)
    services.queue_overdue(analyses.values(), Queue.BACKLOG)
    context = {
        "match": match,
        "status": pov.status.label,
        "review": MatchReview([pov.at(round) for round in rounds], analyses),
        "progress": notes.progress(analyses.values()),
    }
    return _render(request, "review/match.html", context)


@posted_from("review:match")
@access.explains_refusals
def analyse_match(request: HttpRequest, match_id: UUID) -> HttpResponse:
    services.request_match_analysis(access.own_match(request, match_id))
    return redirect("review:match", match_id)


@require_safe
@access.explains_refusals
def status(request: HttpRequest, match_id: UUID, number: int | None = None) -> HttpResponse:
    """The progress that a waiting page asks for. When all is done, it tells the page to reload."""
    analyses = queries.analyses_of(access.own_match(request, match_id), number).values()
    services.queue_overdue(analyses, Queue.BACKLOG if number is None else Queue.REVIEWS)
    return meter(request, analyses)


def meter(request: HttpRequest, analyses: Collection[Analysis]) -> HttpResponse:
    if progress := notes.progress(analyses):
        return render(request, "review/waiting.html#meter", {"progress": progress})
    done = HttpResponse(status=HTMX_STOP_POLLING, headers={"HX-Reswap": "none"})
    return trigger_client_event(done, "analysed")


def _mistakes_address(pov: Pov, place: int) -> str:
    return reverse("learn:mistake:table", args=[f"{pov.round.pk}-{place}"])


def _no_such_trick(pov: Pov) -> access.CannotReview:
    return access.CannotReview(404, "Stikket findes ikke", "En runde har 13 stik.", pov.match)


def _show_step(request: HttpRequest, pov: Pov, number: int) -> HttpResponse:
    round = pov.round
    if not round.is_final:
        return render(request, "review/confirm.html", {"round": round, "match": round.match})
    analysis = services.request_analysis(pov)
    verdicts = analysis.verdicts if analysis else []
    step = Step(pov, number, analysis)
    context = {
        "round": round,
        "match": round.match,
        "step": step,
        "analysis": analysis,
        "progress": notes.progress([analysis] if analysis else []),
        "note": step.verdict and notes.Note(pov, step.verdict),
        "timeline": notes.timeline(pov, verdicts),
        "highlights": notes.highlights(pov, verdicts),
        "summary": notes.summary(verdicts),
        "agreements": notes.agreements(verdicts),
        "worth_training": any(verdict.is_worth_a_retry for verdict in verdicts),
        "same_step": "HX-Boosted" not in request.headers,  # only the links to other steps are
        "following": None if OVERVIEW < number < TRICKS else queries.next_finished_round(round),
    }
    return _render(request, "review/round.html", context)


def _render(request: HttpRequest, page: str, context: dict[str, object]) -> HttpResponse:
    swap = is_swap(request)
    return render(request, f"{page}#review" if swap else page, context | {"swap": swap})
