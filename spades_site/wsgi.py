"""The application that the web server loads."""

import logging
import os
from collections.abc import Iterable
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "spades_site.settings")

logger = logging.getLogger(__name__)
_django = get_wsgi_application()


def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    try:
        response = _django(environ, start_response)
    except (LookupError, ValueError, SuspiciousOperation):
        # Django reads a request's charset before it is ready to answer an error.
        from spades_site.operations.error_pages import without_the_request  # needs the models

        logger.warning("Refused a request whose Content-Type cannot be read")
        response = without_the_request(400)
        start_response("400 Bad Request", list(response.items()))
    if environ["REQUEST_METHOD"] == "HEAD":  # Django and Waitress each leave this to the other
        response.close()
        return []
    return response
