from django.db import models
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign


class Draft(models.Model):
    """A homebrew pack as its referees last left it. The table plays by what they have adopted."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=60)
    # Always a valid pack. It is text because Postgres would forget the order of a mapping.
    document = models.TextField()
    switched_on = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="draft_once")]

    def __str__(self) -> str:
        return self.key


class PackPicture(models.Model):
    """A pack's WebP picture, named by its digest so that a revision can refer to it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    digest = models.CharField(max_length=64)
    data = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "digest"], name="pack_picture_once")
        ]

    def __str__(self) -> str:
        return self.digest


class Cut(models.Model):
    """What an adoption took off one row to make it fit, such as damage to a system now gone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    model = models.CharField(max_length=100)
    row_id = models.PositiveBigIntegerField()
    before = models.JSONField()
    after = models.JSONField()

    def __str__(self) -> str:
        return f"Cut from {self.model} {self.row_id}"
