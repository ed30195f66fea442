from django.apps import AppConfig


class ShipsConfig(AppConfig):
    name = "ships"

    def ready(self) -> None:
        # These import models, so they wait for Django to be set up.
        from rsecampaign.campaigns import summons

        from .games import game_of

        summons.register(lambda campaign: game_of(campaign).summonses(campaign))
