"""Keeps people out of the logs: no visitor's address, no ids, nothing that was typed."""

import ipaddress
import logging
import re

ID = re.compile(r"\b[0-9a-f]{8}-?(?:[0-9a-f]{4}-?){3}[0-9a-f]{12}\b", re.IGNORECASE)
MAYBE_ADDRESS = re.compile(r"\b\d{1,3}(?:\.\d{1,3}){3}\b|[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*", re.I)


class RouteOnly(logging.Filter):
    """Tells a request by its route, since its path may hold a match's id or a transfer code."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if request is not None and hasattr(request, "resolver_match"):
            route = f"/{request.resolver_match.route}" if request.resolver_match else "(no route)"
            record.msg = "%s %a answered %s"
            record.args = (request.method[:10], route, getattr(record, "status_code", "-"))
            if record.name.startswith("django.security"):
                record.exc_info = None  # the logger's name says it all
        return True


class NoOutages(logging.Filter):
    """Drops the record of each 503: many requests keep asking, and `outage` logs now and then."""

    def filter(self, record: logging.LogRecord) -> bool:
        return getattr(record, "status_code", None) != 503


class Anonymous(logging.Formatter):
    """Masks what other libraries' messages and tracebacks may carry."""

    def format(self, record: logging.LogRecord) -> str:
        return MAYBE_ADDRESS.sub(_masked, ID.sub("<id>", super().format(record)))


def _masked(found: re.Match[str]) -> str:
    try:
        return found[0] if ipaddress.ip_address(found[0]).is_loopback else "<address>"
    except ValueError:
        return found[0]
