from django.db import models

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.undoable import Undoable


class Port(Undoable):
    """One world's market, as it stands since the party's latest visit began."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    world_id = models.CharField(max_length=60)
    # A `Market`, which is always read and written whole. Its offers hold secrets.
    market = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "world_id"], name="port_once")]

    def __str__(self) -> str:
        return self.world_id

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"port:{self.world_id}",)
