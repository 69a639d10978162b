"""The Danish admin: its titles, the texts, and the staff's accounts."""

from django.apps import apps
from django.contrib import admin

from spades_site.content.admin import staff, texts

__all__ = ["staff", "texts"]

admin.site.site_header = admin.site.site_title = "Spades-redaktionen"
admin.site.index_title = "Hvad vil du arbejde med?"
apps.get_app_config("auth").verbose_name = "Brugere og adgang"
