from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "game.friends"
    verbose_name = "Venner"

    def ready(self) -> None:
        from game.friends.services import departures
        from game.services import players

        players.ON_MERGE.append(departures.merge)
        players.ON_FORGET.append(departures.forget)
