from django.db import models
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.words import NAME_LIMIT


def ship_subject(ship_id: int) -> str:
    return f"ship:{ship_id}"


class ShipQuerySet(models.QuerySet["Ship"]):
    def on_or_waiting(self) -> "ShipQuerySet":
        """The ships that a referee can plan for."""
        return self.filter(models.Q(deleted_at=None) | models.Q(hidden=True))


class Ship(Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="ships")
    name = models.CharField(max_length=NAME_LIMIT)
    # So that the story's links survive a rename.
    former_names = models.JSONField(default=list)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)
    # She came with an adventure, and is not yet in play. While she is hidden she also counts as
    # deleted, so that no list of ships has to remember to leave her out.
    hidden = models.BooleanField(default=False)

    objects = ShipQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (ship_subject(self.pk),)
