"""Keyed hashes that are still recognised after the site's key has been changed."""

from django.conf import settings
from django.utils.crypto import salted_hmac


def site_keys() -> list[str | bytes]:
    """The site's secret keys, the present one first."""
    return [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]


def digests(salt: str, text: str) -> list[str]:
    """The text's hash under each of the site's keys. Store the first, and look for them all."""
    return [salted_hmac(salt, text, key, algorithm="sha256").hexdigest() for key in site_keys()]
