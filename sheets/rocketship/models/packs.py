"""A pack's entries as rows, written once for each revision. Columns match the pack's keys."""

# A key that a pack leaves out is null here, and reads back as left out.
# ruff: noqa: DJ001

from typing import ClassVar

from django.db import models

from rsecampaign.campaigns.models import PackRevision


class PackRow(models.Model):
    """Any app may keep one of a pack's lists, by naming it in `holds`."""

    holds: ClassVar[str] = ""

    revision = models.ForeignKey(PackRevision, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=60)
    name = models.CharField(max_length=60)
    source = models.CharField(max_length=10)
    text = models.TextField(blank=True)
    retired = models.BooleanField()

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["revision", "key"], name="%(class)s_once")]

    def __str__(self) -> str:
        return self.name


class SkillRow(PackRow):
    holds = "skills"

    stat = models.CharField(max_length=20)
    psyche = models.CharField(max_length=20)
    tag = models.CharField(max_length=20, null=True)
    short = models.CharField(max_length=30, blank=True)


class ClassRow(PackRow):
    primary = models.CharField(max_length=20)
    life_per_level = models.PositiveSmallIntegerField()
    aggression = models.PositiveSmallIntegerField()
    logic = models.PositiveSmallIntegerField()
    larger = models.CharField(max_length=20, null=True)
    psi = models.CharField(max_length=20, null=True)
    talents = models.JSONField()
    flies = models.BooleanField()
    cash = models.PositiveIntegerField()
    kit = models.JSONField()
    quick_build = models.JSONField(null=True)
    ready_made = models.JSONField(null=True)


class ShtickRow(PackRow):
    character_class = models.ForeignKey(ClassRow, models.CASCADE, related_name="shticks")
    level = models.PositiveSmallIntegerField()
    effects = models.JSONField()
    uses = models.PositiveSmallIntegerField(null=True)
    per = models.CharField(max_length=10)
    when = models.CharField(max_length=80, blank=True)
    replaces = models.CharField(max_length=60, null=True)


class EquipmentRow(PackRow):
    holds = "equipment"

    skill = models.CharField(max_length=60, null=True)
    tag = models.CharField(max_length=20, null=True)
    any_skill_of_tag = models.BooleanField()
    multiplier = models.PositiveSmallIntegerField()
    capacity = models.PositiveSmallIntegerField(null=True)
    automatic = models.BooleanField()
    used_up = models.BooleanField()
    heals = models.PositiveSmallIntegerField()
    technology = models.BooleanField()
    airtight = models.BooleanField()
    price = models.PositiveIntegerField(null=True)
    effects = models.JSONField()


class ComplicationRow(PackRow):
    holds = "complications"

    kind = models.CharField(max_length=20)
    face = models.PositiveSmallIntegerField()
    effects = models.JSONField()


class TalentRow(PackRow):
    holds = "talents"

    rungs = models.JSONField()
    durations = models.JSONField()
    against_a_creature = models.BooleanField()
    once_a_day = models.BooleanField()


class SchoolRow(PackRow):
    holds = "schools"


class ManeuverRow(PackRow):
    holds = "maneuvers"

    school = models.CharField(max_length=60, null=True)
    cost = models.PositiveSmallIntegerField()
    fuel = models.PositiveSmallIntegerField()
    control = models.PositiveSmallIntegerField()
    plain = models.JSONField()
    best = models.JSONField()
