from django.db import models


class Status(models.TextChoices):
    """How a match stands for its player."""

    PLAYING = "playing", "i gang"
    WON = "won", "vundet"
    LOST = "lost", "tabt"
    GIVEN_UP = "given_up", "opgivet"
