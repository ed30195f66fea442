from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "rsecampaign.campaigns"

    def ready(self) -> None:
        from .live import sign_outs  # noqa: F401
