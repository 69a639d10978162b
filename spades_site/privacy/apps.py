from django.apps import AppConfig


class PrivacyConfig(AppConfig):
    name = "spades_site.privacy"
    verbose_name = "Privatliv"
