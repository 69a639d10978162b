from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "game.review"
    verbose_name = "gennemgang"
