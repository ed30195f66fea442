"""A pack's entries as rows, written once for each revision. Columns match the pack's keys."""

# A key that a pack leaves out is null here, and reads back as left out.
# ruff: noqa: DJ001

from django.db import models

from rsecampaign.campaigns import packs
from rsecampaign.rules.lead_or_gold import GAME
from sheets import guide_rows


class PackRow(packs.PackRow):
    game = GAME

    class Meta(packs.PackRow.Meta):
        abstract = True


class VirtueRow(PackRow):
    holds = "virtues"


class CultureRow(PackRow):
    holds = "cultures"

    emblem = models.CharField(max_length=20, default="compass")
    plays = models.CharField(max_length=120, blank=True, default="")
    advice = models.TextField(blank=True, default="")
    virtues = models.JSONField()


class WeaponRow(PackRow):
    holds = "weapons"

    dice = models.PositiveSmallIntegerField()
    damage = models.CharField(max_length=20)
    damage_rank = models.PositiveSmallIntegerField()
    shots = models.PositiveSmallIntegerField(null=True)
    reload = models.PositiveSmallIntegerField()


class ArmorRow(PackRow):
    holds = "armor"

    resist = models.PositiveSmallIntegerField()
    penalty = models.PositiveSmallIntegerField()


class ArmedRow(PackRow):
    flaws = models.JSONField()
    weapons = models.JSONField()
    armor = models.CharField(max_length=60, null=True)

    class Meta(PackRow.Meta):
        abstract = True


class ReadyMadeRow(ArmedRow):
    holds = "characters"

    culture = models.CharField(max_length=60)
    cultural_virtues = models.JSONField()
    personal_virtues = models.JSONField()


class EnemyRow(ArmedRow):
    holds = "enemies"

    virtues = models.JSONField()


class EpisodeRow(PackRow):
    holds = "episodes"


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
