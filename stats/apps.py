from django.apps import AppConfig


class StatsConfig(AppConfig):
    name = "stats"
    verbose_name = "Statistik"

    def ready(self) -> None:
        from game.services import players, store
        from stats import milestones
        from stats.strength import services

        players.ON_MERGE.append(milestones.merge)
        store.ON_FINAL_ROUND.append(services.request)
