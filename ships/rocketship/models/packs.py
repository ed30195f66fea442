"""A pack's packets, bogies and chart as rows. Columns match the pack's keys."""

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


class ChartedRow(PackRow):
    hidden = models.BooleanField()

    class Meta(PackRow.Meta):
        abstract = True


class StarRow(ChartedRow):
    holds = "stars"

    x = models.DecimalField(max_digits=12, decimal_places=4)
    y = models.DecimalField(max_digits=12, decimal_places=4)
    z = models.DecimalField(max_digits=12, decimal_places=4)
    spectrum = models.CharField(max_length=40, blank=True)
    power = models.CharField(max_length=60)


class LaneRow(ChartedRow):
    holds = "lanes"

    stars = models.JSONField()
    days = models.PositiveSmallIntegerField(null=True)
    closed = models.BooleanField()


class WorldRow(ChartedRow):
    holds = "worlds"

    star = models.CharField(max_length=60)
    au = models.DecimalField(max_digits=12, decimal_places=4)
    power = models.CharField(max_length=60)
    language = models.CharField(max_length=60)
    port = models.CharField(max_length=10)
    hook = models.TextField(blank=True)
