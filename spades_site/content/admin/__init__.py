"""The texts in the admin."""

from spades_site.content.admin import texts

__all__ = ["texts"]
