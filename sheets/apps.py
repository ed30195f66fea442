from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        # These import models, so they wait for Django to be set up.
        from rsecampaign.campaigns import summons

        from . import calls
        from .games import game_of

        summons.register(lambda campaign: game_of(campaign).summonses(campaign))
        summons.register(calls.summonses)
