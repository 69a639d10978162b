from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "game.friends"
    verbose_name = "Venner"

    def ready(self) -> None:
        from game.friends.services import circles
        from game.services import players

        players.ON_MERGE.append(circles.merge)
        players.ON_FORGET.append(circles.forget)
