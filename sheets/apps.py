from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "sheets"

    def ready(self) -> None:
        # These import models, so they wait for Django to be set up.
        from rsecampaign.campaigns import summons

        from . import calls

        summons.register(calls.summonses)
