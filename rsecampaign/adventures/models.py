from collections.abc import Collection

from django.db import models

from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.improvising.models import RandomTable
from rsecampaign.rules.packs import HELD_BACK
from rsecampaign.rules.words import NAME_LIMIT
from rsecampaign.story.models import LINE_LIMIT, Page, page_subject
from rsecampaign.transfer.new_entries import set_retired
from sheets.models import Character
from ships.models import Ship


class Adventure(Undoable):
    """What a serial that came from a file has besides its page."""

    serial = models.OneToOneField(Page, models.CASCADE, primary_key=True, related_name="adventure")
    credit = models.CharField(max_length=LINE_LIMIT, blank=True)
    is_starter = models.BooleanField(default=False)

    outlasts_rewind = True

    def __str__(self) -> str:
        return str(self.serial)

    @property
    def subjects(self) -> tuple[str, ...]:
        return (page_subject(self.pk),)

    @classmethod
    def restored(cls, campaign: Campaign, ids: Collection[int]) -> None:
        """Homebrew goes and comes back with its adventure, unless another one needs it."""
        parts = Part.objects.filter(serial__campaign=campaign, document__has_key="homebrew")

        def homebrew_of(**which: object) -> set[str]:
            return {key for one in parts.filter(**which) for key in one.document["homebrew"]}

        needed = homebrew_of(serial__adventure__isnull=False)
        retired = {key: key not in needed for key in homebrew_of(serial__in=ids)}
        set_retired(campaign, HELD_BACK, retired)


class Part(models.Model):
    """A page, table, ship or homebrew that came with a serial, and so is saved with it."""

    serial = models.ForeignKey(Page, models.CASCADE, related_name="parts")
    page = models.ForeignKey(Page, models.CASCADE, null=True, related_name="+")
    table = models.ForeignKey(RandomTable, models.CASCADE, null=True, related_name="+")
    ship = models.ForeignKey(Ship, models.CASCADE, null=True, related_name="+")
    # The ship's file as it came, since play will rename her and shoot holes in her.
    # With no ship, the ids of the homebrew.
    document = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"{self.page or self.table or self.ship} in {self.serial}"


class ReadyMadeHeroQuerySet(models.QuerySet["ReadyMadeHero"]):
    def of(self, campaign: Campaign) -> "ReadyMadeHeroQuerySet":
        """A campaign's heroes, less those whose adventure has been undone or deleted."""
        return self.filter(serial__campaign=campaign, serial__deleted_at=None).order_by("pk")


class ReadyMadeHero(Undoable):
    """A character file that waits for a player."""

    serial = models.ForeignKey(Page, models.CASCADE, related_name="ready_made_heroes")
    name = models.CharField(max_length=NAME_LIMIT)
    # Such as "Level 1 Soldier".
    summary = models.CharField(max_length=LINE_LIMIT)
    pitch = models.CharField(max_length=LINE_LIMIT, blank=True)
    tie = models.TextField(blank=True)
    # A whole character file, with its own homebrew and pictures.
    document = models.JSONField()
    # Until then, only referees know of them.
    offered = models.BooleanField(default=False)
    # Who was made from it.
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")

    objects = ReadyMadeHeroQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (f"ready-made-hero:{self.pk}",)

    @property
    def taken_as(self) -> Character | None:
        """The character made from this hero. Deleting them frees the hero for someone else."""
        return self.character if self.character and not self.character.deleted_at else None
