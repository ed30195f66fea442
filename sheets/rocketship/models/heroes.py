"""What was chosen and what has been used. Every total is derived from these."""

import json
from functools import cached_property, lru_cache

from django.core.validators import MinValueValidator
from django.db import models

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.undoable import Undoable
from rsecampaign.rules.rocketship import conditions
from rsecampaign.rules.rocketship.ammo import Supply
from rsecampaign.rules.rocketship.choices import Choices
from rsecampaign.rules.rocketship.life import Health
from rsecampaign.rules.rocketship.pack import Equipment
from rsecampaign.rules.rocketship.psyche import Psyche
from rsecampaign.rules.rocketship.rolls import Gift
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.sheet import Adjustment, Sheet, fold
from rsecampaign.rules.words import NAME_LIMIT
from sheets.conditions import Bearer, HasConditions
from sheets.models import Character, character_subject

PSYCHE_USES = ("spent", "aside", "regained")


class Hero(HasConditions):
    """A hero. Load it through `sheets.rocketship.heroes`, for `book`, `attended` and `gear_ids`."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True)
    choices = models.JSONField()
    adjustments = models.JSONField(default=list)
    complications = models.JSONField(default=list)
    gifts = models.JSONField(default=list)
    shticks_used = models.JSONField(default=list)
    # Once-a-round shticks used in this round, or none outside a fight, where nothing counts rounds.
    round_uses = models.JSONField(null=True)
    # A psi roll whose rung is still to be chosen.
    psi_roll = models.JSONField(null=True)
    # The day in the story on which each once-a-day talent last worked on them.
    psi_received = models.JSONField(default=dict)
    # Django gives each of these a CHECK that it is not negative.
    sessions_credit = models.PositiveIntegerField(default=0)
    damage = models.PositiveIntegerField(default=0)
    non_lethal = models.PositiveIntegerField(default=0)
    had_first_aid = models.BooleanField(default=False)
    aggression_spent = models.PositiveIntegerField(default=0)
    aggression_aside = models.PositiveIntegerField(default=0)
    logic_spent = models.PositiveIntegerField(default=0)
    logic_aside = models.PositiveIntegerField(default=0)
    aggression_regained = models.PositiveIntegerField(default=0)
    logic_regained = models.PositiveIntegerField(default=0)
    cash = models.DecimalField(
        max_digits=12, decimal_places=2, default=0, validators=[MinValueValidator(0)]
    )

    book: Rulebook
    attended: int
    gear_ids: str | None

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(cash__gte=0), name="no_debt")]

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (character_subject(self.pk),)

    @property
    def name(self) -> str:
        return self.character.name

    @cached_property
    def sheet(self) -> Sheet:
        """The derived sheet. It is cached, so it does not follow later changes to the row."""
        facts = {
            "sessions_survived": self.sessions_credit + self.attended,
            "complications": self.complications,
            "gear": sorted((self.gear_ids or "").split(",")),
            "damage": self.damage,
            "shticks_used": [*self.shticks_used, *(self.round_uses or ())],
        }
        sheet = _folded(self.book, json.dumps([self.choices, self.adjustments, facts]))
        return sheet.under(conditions.read(self.conditions))

    @property
    def bearer(self) -> Bearer:
        return Bearer.of(self, f"character.{self.pk}", self.name)

    @property
    def health(self) -> Health:
        return Health(self.sheet.life_max.value, self.damage, self.non_lethal, self.had_first_aid)

    @property
    def psyche(self) -> Psyche:
        return Psyche(
            self.sheet.pool,
            spent={"aggression": self.aggression_spent, "logic": self.logic_spent},
            aside={"aggression": self.aggression_aside, "logic": self.logic_aside},
            regained={"aggression": self.aggression_regained, "logic": self.logic_regained},
        )

    @property
    def given_dice(self) -> list[Gift]:
        return [Gift(**gift) for gift in self.gifts]


@lru_cache(maxsize=256)
def _folded(book: Rulebook, as_json: str) -> Sheet:
    """Every tap reads each hero's sheet, and few change any."""
    choices, adjustments, facts = json.loads(as_json)
    rulings = [Adjustment(**adjustment) for adjustment in adjustments]
    return fold(book, Choices.model_validate(choices), adjustments=rulings, **facts)


def health_columns(health: Health) -> dict[str, int]:
    return {
        "damage": health.damage,
        "non_lethal": health.non_lethal,
        "had_first_aid": health.had_first_aid,
    }


def psyche_columns(psyche: Psyche) -> dict[str, int]:
    return {
        f"{kind}_{use}": dice for use in PSYCHE_USES for kind, dice in getattr(psyche, use).items()
    }


class Item(Undoable):
    hero = models.ForeignKey(Hero, models.CASCADE, related_name="items")
    # Blank for something that the player wrote in.
    equipment_id = models.CharField(max_length=60, blank=True)
    name = models.CharField(max_length=NAME_LIMIT)
    quantity = models.PositiveIntegerField(default=1)
    loaded = models.PositiveIntegerField(default=0)
    spare = models.PositiveIntegerField(default=0)
    dropped = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def subjects(self) -> tuple[str, ...]:
        return (character_subject(self.hero_id),)

    @property
    def equipment(self) -> Equipment:
        """The item's entry in the packs, or a blank entry for an item that has none."""
        return self.hero.book.equipment.get(self.equipment_id) or Equipment(
            id="own", name=self.name
        )

    @property
    def supply(self) -> Supply:
        return Supply(self.quantity, self.loaded, self.spare)


class Draft(models.Model):
    """A hero being built, kept on the server so that it survives a reload."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    # The key of the tap that will finish it, so that it is finished once.
    key = models.CharField(max_length=64)
    name = models.CharField(max_length=NAME_LIMIT, blank=True)
    background = models.TextField(blank=True)
    level = models.PositiveSmallIntegerField(default=1)
    suggest_levels = models.BooleanField(default=False)
    choices = models.JSONField(default=dict)
    left_behind = models.JSONField(default=list)
    portrait_parts = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Draft of {self.name}"
