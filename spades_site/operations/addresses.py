"""Where a request comes from."""

import ipaddress

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """The visitor's IP address; for IPv6, the start of the /64 that one household is given.

    Each of our own proxies appends its caller to X-Forwarded-For. What stands before is hearsay.
    """
    hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    trusted = [hops[-settings.PROXIES]] if 0 < settings.PROXIES <= len(hops) else []
    for candidate in (*trusted, request.META.get("REMOTE_ADDR", "")):
        try:
            address = ipaddress.ip_address(candidate.strip())
        except ValueError:
            continue
        if isinstance(address, ipaddress.IPv6Address):
            return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
        return str(address)
    return "0.0.0.0"
