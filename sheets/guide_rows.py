"""The columns of the guide's entries, which each game's pack rows take in."""

# A key that a pack leaves out is null here, and reads back as left out.
# ruff: noqa: DJ001

from django.db import models


class IllustratedColumns(models.Model):
    drawing = models.CharField(max_length=20, null=True)
    picture = models.CharField(max_length=64, null=True)
    sections = models.JSONField()

    class Meta:
        abstract = True


class ChapterColumns(IllustratedColumns):
    rules = models.JSONField()

    class Meta:
        abstract = True


class TopicColumns(IllustratedColumns):
    part = models.CharField(max_length=60)
    powers = models.JSONField()

    class Meta:
        abstract = True


class EventColumns(models.Model):
    year = models.IntegerField()
    when = models.CharField(max_length=40, blank=True)
    revealed_with = models.CharField(max_length=60, null=True)

    class Meta:
        abstract = True


class SecretColumns(models.Model):
    about = models.CharField(max_length=60, null=True)

    class Meta:
        abstract = True
