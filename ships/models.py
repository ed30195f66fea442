from django.db import models
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.words import NAME_LIMIT


def ship_subject(ship_id: int) -> str:
    return f"ship:{ship_id}"


class Ship(Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ships")
    name = models.CharField(max_length=NAME_LIMIT)
    # So that the story's links survive a rename.
    former_names = models.JSONField(default=list)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (ship_subject(self.pk),)
