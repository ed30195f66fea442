"""A pack's packets and bogies as rows. Columns match the pack's keys."""

# A key that a pack leaves out is null here, and reads back as left out.
# ruff: noqa: DJ001

from django.db import models

from sheets.rocketship.models import PackRow


class AirframeRow(PackRow):
    to_hit = models.PositiveSmallIntegerField()
    structure = models.PositiveSmallIntegerField()
    armor = models.PositiveSmallIntegerField()
    hardness = models.PositiveSmallIntegerField()
    weapons = models.JSONField()
    parts = models.JSONField()

    class Meta(PackRow.Meta):
        abstract = True


class PacketRow(AirframeRow):
    holds = "packets"

    top_velocity = models.PositiveSmallIntegerField()
    acceleration = models.PositiveSmallIntegerField()
    fuel = models.PositiveSmallIntegerField()
    days_an_au = models.PositiveSmallIntegerField()
    recharge_hours = models.PositiveSmallIntegerField()
    upkeep = models.PositiveSmallIntegerField()
    language = models.CharField(max_length=60)
    finish = models.CharField(max_length=20)
    art = models.CharField(max_length=60, null=True)
    picture = models.CharField(max_length=64, null=True)
    map = models.CharField(max_length=64, null=True)
    surfaces = models.JSONField()
    systems = models.JSONField()
    stations = models.JSONField()


class BogieRow(AirframeRow):
    holds = "bogies"

    stat = models.PositiveSmallIntegerField()
    gunnery = models.PositiveSmallIntegerField()
    burst = models.PositiveSmallIntegerField()
    aim = models.PositiveSmallIntegerField()
    defense = models.PositiveSmallIntegerField()
    cards = models.JSONField()
