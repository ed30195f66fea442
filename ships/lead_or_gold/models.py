from typing import Any

from django.db import models
from django.urls import reverse

from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.lead_or_gold.ships import PERSONALITY_LIMIT, Design, Hull
from rsecampaign.rules.words import NAME_LIMIT
from rsecampaign.web.links import Links
from sheets.conditions import HasConditions
from sheets.lead_or_gold.models import Fighter, PackRow, Turns
from ships.models import Ship, ship_subject


class DesignColumns(models.Model):
    """Columns match the keys of a `Design`."""

    ship_class = models.CharField(max_length=20)
    armor = models.PositiveSmallIntegerField()
    speed = models.PositiveSmallIntegerField()
    guns = models.JSONField()
    shipwright = models.CharField(max_length=NAME_LIMIT, blank=True)
    personality = models.CharField(max_length=PERSONALITY_LIMIT, blank=True)
    hands = models.PositiveSmallIntegerField()
    crew_rank = models.PositiveSmallIntegerField()

    class Meta:
        abstract = True


class DesignRow(PackRow, DesignColumns):  # noqa: DJ008
    holds = "ships"


class Craft(HasConditions, DesignColumns):
    """A ship's design and damage. The design is a copy, so changes to packs do not affect it."""

    ship = models.OneToOneField(Ship, models.CASCADE, primary_key=True, related_name="craft")
    hostile = models.BooleanField(default=False)
    damage = models.PositiveSmallIntegerField(default=0)
    lost = models.JSONField(default=list)
    unplaced = models.PositiveSmallIntegerField(default=0)
    repaired_in_scene = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return self.ship.name

    def get_absolute_url(self) -> str:
        return reverse("crafts:ship", args=[self.ship.campaign_id, self.pk])

    @property
    def subjects(self) -> tuple[str, ...]:
        return (ship_subject(self.pk),)

    @property
    def links(self) -> Links:
        return Links("crafts", self.ship.campaign_id, self.pk)

    @property
    def design(self) -> Design:
        return Design.model_validate({key: getattr(self, key) for key in Design.model_fields})

    @staticmethod
    def columns(hull: Hull) -> dict[str, Any]:
        return {"damage": hull.damage, "lost": list(hull.lost), "unplaced": hull.unplaced}


class Berth(Undoable):
    """The ship that a fighter is aboard. With no craft, they have gone ashore."""

    fighter = models.OneToOneField(Fighter, models.CASCADE, primary_key=True, related_name="berth")
    craft = models.ForeignKey(Craft, models.SET_NULL, null=True, related_name="berths")
    is_pilot = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["craft"], condition=models.Q(is_pilot=True), name="one_pilot_a_craft"
            )
        ]

    def __str__(self) -> str:
        return f"{self.fighter} aboard {self.craft}"

    @property
    def subjects(self) -> tuple[str, ...]:
        # All berths share one subject, so that an undo cannot put two pilots at one helm.
        return ("berths", *self.fighter.subjects)


class Battle(Turns):
    reduced = models.BooleanField(default=False)
    # In the present turn: the fighters who have acted (0 for a nameless hand), and the guns fired.
    acted = models.JSONField(default=list)
    fired = models.JSONField(default=list)
