from django.apps import AppConfig


class ContentConfig(AppConfig):
    name = "spades_site.content"
    verbose_name = "Tekster"
