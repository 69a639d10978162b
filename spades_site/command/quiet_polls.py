"""Answers a shared table's poll before Django, when there is no news.

Most requests from shared tables are such polls, and Django's own work would be half their cost.
Everything else goes on to the site, which gives the same answer where this is not in front of it.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from typing import Any
from uuid import UUID

from django.db import Error

from game.views import company

POLL = re.compile(r"/kamp/([0-9a-f-]{36})/\?vist=\d+&set=(\d{1,9})", re.ASCII)


class QuietPolls:
    """A WSGI application around another."""

    def __init__(self, application: Callable[..., Iterable[bytes]]) -> None:
        self.application = application

    def __call__(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        poll = POLL.fullmatch(f"{environ['PATH_INFO']}?{environ.get('QUERY_STRING')}")
        if poll and environ["REQUEST_METHOD"] == "GET" and "HTTP_HX_REQUEST" in environ:
            with suppress(Error, ValueError):  # the site knows what to say of these
                if company.nothing_new(UUID(poll[1]), int(poll[2])):
                    start_response("204 No Content", [("Cache-Control", "no-store")])
                    return BytesIO()
                environ[company.HAS_NEWS] = True
        return self.application(environ, start_response)
