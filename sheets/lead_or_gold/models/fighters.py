from typing import Any

from django.db import models

from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.rules.lead_or_gold import conditions
from rsecampaign.rules.lead_or_gold.fighters import Arm, Standing
from rsecampaign.rules.lead_or_gold.hands import MEDIA
from rsecampaign.rules.lead_or_gold.harm import Wounds
from rsecampaign.rules.lead_or_gold.pack import UNARMED
from rsecampaign.rules.lead_or_gold.rolls import Carry
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook
from rsecampaign.rules.lead_or_gold.values import Values
from rsecampaign.rules.words import NAME_LIMIT
from rsecampaign.story.models import Page
from rsecampaign.web.links import Links
from sheets.cast import AbstractCastFigures
from sheets.conditions import Bearer, HasConditions
from sheets.models import Character, character_subject

from ..packs import rulebook_of


class Fighter(HasConditions):
    """A player's character or, with no `character`, a foe. One set of rules serves both."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="fighters")
    character = models.OneToOneField(Character, models.CASCADE, null=True, related_name="fighter")
    foe_name = models.CharField(max_length=NAME_LIMIT, blank=True)
    # The member of the cast whom a foe was brought on as, for their portrait.
    page = models.ForeignKey(Page, models.SET_NULL, null=True, related_name="+")
    dismissed = models.BooleanField(default=False)

    # A culture's id, or the name of one that its player made up.
    culture = models.CharField(max_length=NAME_LIMIT, blank=True)
    cultural_virtues = models.JSONField(default=list)
    # All of a foe's virtues are here.
    personal_virtues = models.JSONField(default=list)
    flaws = models.JSONField(default=list)
    given_flaws = models.JSONField(default=list)
    # Each is {"id", "fired", "loading"}.
    weapons = models.JSONField(default=list)
    armor = models.CharField(max_length=60, blank=True)
    gold = models.PositiveIntegerField(default=0)
    plunder = models.JSONField(default=list)

    crossed = models.JSONField(default=list)
    temporary = models.PositiveSmallIntegerField(default=0)
    lasting = models.PositiveSmallIntegerField(default=0)
    felled = models.BooleanField(default=False)
    # Set by a complex attack, until they drop a weapon or act again.
    disarmed = models.BooleanField(default=False)
    healed_in_scene = models.PositiveIntegerField(null=True)
    rallied = models.PositiveSmallIntegerField(default=0)
    carried = models.PositiveSmallIntegerField(default=0)
    carried_to = models.PositiveSmallIntegerField(default=0)
    medium = models.CharField(max_length=10, default=MEDIA[0])

    class Meta:
        indexes = [models.Index(fields=["campaign", "dismissed"], name="fighters_on_stage")]

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (character_subject(self.character_id) if self.character_id else f"foe:{self.pk}",)

    @property
    def name(self) -> str:
        return self.character.name if self.character else self.foe_name

    @property
    def in_play(self) -> bool:
        return self.character.in_play if self.character else not self.dismissed

    @property
    def links(self) -> Links:
        return Links("gold", self.campaign_id, self.pk)

    def editable_by(self, member: Member) -> bool:
        return member.is_referee or self.played_by(member)

    def played_by(self, member: Member) -> bool:
        return self.character.player_id == member.pk if self.character else member.is_referee

    @property
    def book(self) -> Rulebook:
        return rulebook_of(self.campaign)

    @property
    def culture_name(self) -> str:
        return self.book.culture_name(self.culture)

    @property
    def values(self) -> Values:
        virtues = (*self.cultural_virtues, *self.personal_virtues)
        return Values(virtues, (*self.flaws, *self.given_flaws), tuple(self.crossed))

    @property
    def standing(self) -> Standing:
        return Standing(
            self.values,
            self.book.armor.get(self.armor),
            Wounds(self.temporary, self.lasting, self.felled),
            Carry(self.carried, self.carried_to) if self.carried else None,
            self.rallied,
            conditions.read(self.conditions),
        )

    @property
    def bearer(self) -> Bearer:
        key = f"character.{self.character_id}" if self.character_id else f"enemy.{self.pk}"
        return Bearer.of(self, key, self.name)

    @property
    def arms(self) -> list[Arm]:
        """The weapons held, then bare hands. A weapon that no pack defines any more is left out."""
        weapons = self.book.weapons
        held = [one for one in self.weapons if one["id"] in weapons]
        arms = [Arm(weapons[one["id"]], one["fired"], one["loading"]) for one in held]
        return [*arms, Arm(weapons[UNARMED])]

    @staticmethod
    def stored(arms: list[Arm]) -> list[dict[str, Any]]:
        held = [arm for arm in arms if arm.weapon.id != UNARMED]
        return [{"id": arm.weapon.id, "fired": arm.fired, "loading": arm.loading} for arm in held]


class CastFigures(AbstractCastFigures):
    """A cast member's `Figures`: the virtues, flaws and arms that they bring to a fight."""
