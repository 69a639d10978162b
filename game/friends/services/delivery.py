"""Sends a push message (RFC 8030), encrypted (RFC 8291) and signed (RFC 8292) by pywebpush."""

import json
import logging
from collections.abc import Mapping
from datetime import timedelta
from http import HTTPStatus

import requests
from django.utils import timezone
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from game.common.http import whole_number
from game.friends.models import Subscription
from game.friends.services import push_key, subscriptions

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
KEPT_SECONDS = 24 * 3600  # by the service, for a phone that is off
USUAL_REST_SECONDS, LONGEST_REST_SECONDS = 600, 24 * 3600


def send(to: Subscription, message: Mapping[str, str]) -> None:
    """Sends a message to one browser, unless its service is unknown or has asked for a rest."""
    resting = to.resting_until and to.resting_until > timezone.now()
    if resting or not subscriptions.is_a_push_service(to.endpoint):
        return
    # It tries once: a second copy, or a late one, would tell of a wait that may be over.
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                json.dumps(message),
                Vapid.from_pem(push_key.of_the_site().private.encode()),
                {"sub": f"https://{to.site}"},
                timeout=TIMEOUT_SECONDS,
                ttl=KEPT_SECONDS,
                headers={"Urgency": "high"},  # or a phone that sleeps gets it much later
                requests_session=session,
            )
    except WebPushException as refusal:
        _follow(to, refusal.response)
    except Exception as error:  # its text would hold the address
        logger.warning("A push message was not sent: %s", type(error).__name__)


def _follow(to: Subscription, answer: requests.Response | None) -> None:
    row, status = Subscription.objects.filter(pk=to.pk), getattr(answer, "status_code", None)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        row.delete()
        return
    if answer is not None and status == HTTPStatus.TOO_MANY_REQUESTS:
        seconds = whole_number(answer.headers.get("Retry-After")) or USUAL_REST_SECONDS
        rest = timedelta(seconds=min(seconds, LONGEST_REST_SECONDS))
        row.update(resting_until=timezone.now() + rest)
    logger.warning("A push service refused a message with %s", status)
