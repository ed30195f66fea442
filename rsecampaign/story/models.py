from django.db import models
from django.utils import timezone

from rsecampaign.campaigns.models import Campaign, Picture, Undoable
from rsecampaign.rules.words import NAME_LIMIT


def page_subject(page_id: int) -> str:
    return f"page:{page_id}"


class PageKind(models.TextChoices):
    PERSON = "person"
    PLACE = "place"
    FACTION = "faction"


class Page(Undoable):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages")
    kind = models.CharField(max_length=10, choices=PageKind)
    title = models.CharField(max_length=NAME_LIMIT)
    text = models.TextField(blank=True)
    # For referees only, as is the whole of a hidden page.
    secret = models.TextField(blank=True)
    hidden = models.BooleanField(default=False)
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    dead = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.title

    @property
    def subjects(self) -> tuple[str, ...]:
        return (page_subject(self.pk),)
