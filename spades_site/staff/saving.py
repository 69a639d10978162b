"""The admin's writes take turns, and one that is sent twice is made once."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any, cast

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from game.common.locks import wait_for_turn
from spades_site.staff.models import LatestSave

REPEAT_WITHIN = timedelta(seconds=30)
MASKED_TOKEN_LENGTH = 64  # as a page has it, where it differs each time that the page is shown


def once(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def in_turn(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        assert request.resolver_match
        if request.method != "POST" or request.resolver_match.view_name.endswith("_preview"):
            return view(request, *args, **kwargs)
        editor, digest = cast(int, request.user.pk), _digest(request)
        lately = timezone.now() - REPEAT_WITHIN
        with transaction.atomic():
            wait_for_turn("admin")
            same = LatestSave.objects.filter(pk=editor, digest=digest, at__gt=lately)
            if first := same.first():
                messages.info(request, "Formularen blev sendt to gange. Kun den første gjaldt.")
                return HttpResponseRedirect(first.led_to)
            response = view(request, *args, **kwargs)
            from_a_page = len(request.POST.get("csrfmiddlewaretoken", "")) == MASKED_TOKEN_LENGTH
            if from_a_page and response.status_code == 302:
                latest = {"digest": digest, "led_to": response["Location"]}
                LatestSave.objects.update_or_create(latest, editor_id=editor)
            return response

    return in_turn


def _digest(request: HttpRequest) -> str:
    sent = ascii([request.get_full_path(), *request.POST.lists()])
    return salted_hmac("staff.saving", sent, algorithm="sha256").hexdigest()
