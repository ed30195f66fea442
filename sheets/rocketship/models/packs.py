"""A pack's entries as rows, written once for each revision. Columns match the pack's keys."""

# A key that a pack leaves out is null here, and reads back as left out.
# ruff: noqa: DJ001

from collections.abc import Iterable
from typing import Any

from django.db import models

from rsecampaign.campaigns import packs
from rsecampaign.campaigns.models import PackRevision
from rsecampaign.rules.rocketship import GAME
from sheets import guide_rows


class PackRow(packs.PackRow):
    game = GAME

    class Meta(packs.PackRow.Meta):
        abstract = True


class SkillRow(PackRow):
    holds = "skills"

    stat = models.CharField(max_length=20)
    psyche = models.CharField(max_length=20)
    tag = models.CharField(max_length=20, null=True)
    short = models.CharField(max_length=30, blank=True)


class ClassRow(PackRow):
    holds = "classes"

    emblem = models.CharField(max_length=20, default="star")
    plays = models.CharField(max_length=120, blank=True, default="")
    advice = models.TextField(blank=True, default="")
    primary = models.CharField(max_length=20, null=True)
    free_points = models.PositiveSmallIntegerField(default=0)
    life_per_level = models.PositiveSmallIntegerField()
    aggression = models.PositiveSmallIntegerField()
    logic = models.PositiveSmallIntegerField()
    larger = models.CharField(max_length=20, null=True)
    psi = models.CharField(max_length=20, null=True)
    talents = models.JSONField()
    flies = models.BooleanField()
    cash = models.DecimalField(max_digits=12, decimal_places=2)
    kit = models.JSONField()
    quick_build = models.JSONField(null=True)
    ready_made = models.JSONField(null=True)

    @classmethod
    def store(cls, revision: PackRevision, entries: Iterable[Any]) -> None:
        for one in entries:
            row = ClassRow.objects.create(revision=revision, **packs.columns(one, "shticks"))
            ShtickRow.objects.bulk_create(
                ShtickRow(revision=revision, character_class=row, **packs.columns(shtick))
                for shtick in one.shticks
            )

    @classmethod
    def fetch(cls, digest: str) -> list[dict[str, Any]]:
        keys = dict(ClassRow.objects.filter(revision=digest).values_list("pk", "key"))
        classes: dict[str, dict[str, Any]] = {
            one["id"]: one | {"shticks": []} for one in super().fetch(digest)
        }
        for shtick in ShtickRow.fetch(digest):
            classes[keys[shtick.pop("character_class_id")]]["shticks"].append(shtick)
        return list(classes.values())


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
    price = models.DecimalField(max_digits=12, decimal_places=2, null=True)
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


class EnemyRow(PackRow):
    holds = "enemies"

    kind = models.CharField(max_length=10)
    model = models.PositiveSmallIntegerField(null=True)
    life = models.PositiveSmallIntegerField()
    stat = models.PositiveSmallIntegerField()
    edge = models.PositiveSmallIntegerField()
    attacks = models.JSONField()


class RuleRow(PackRow):
    holds = "rules"


class ChapterRow(PackRow, guide_rows.ChapterColumns):
    holds = "chapters"


class TopicRow(PackRow, guide_rows.TopicColumns):
    holds = "gazetteer"


class EventRow(PackRow, guide_rows.EventColumns):
    holds = "timeline"


class SecretRow(PackRow, guide_rows.SecretColumns):
    holds = "secrets"
