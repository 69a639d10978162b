"""The site's settings and addresses, plus the yardstick: a Django view with one query."""

from spades_site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.yardstick"
