"""Keyed hashes that are still recognised after the site's key has been changed."""

from django.conf import settings
from django.utils.crypto import salted_hmac


def site_keys() -> list[str | bytes]:
    """The present one first."""
    return [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]


def digests(salt: str, text: str) -> list[str]:
    """The first is the one to store, and any of them may be found stored."""
    return [salted_hmac(salt, text, key, algorithm="sha256").hexdigest() for key in site_keys()]
