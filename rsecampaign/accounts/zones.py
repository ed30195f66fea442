"""Time zones: their names, and learning a person's from their browser."""

from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from django import forms

from rsecampaign.rules.words import fold

COOKIE = "zone"
"""Set by static/js/touches.js."""
NAME_LIMIT = 64


def _table(name: str) -> list[str]:
    return files("tzdata").joinpath(name).read_text("utf-8").splitlines()


@cache
def _names() -> dict[str, str]:
    return {fold(in_words(name)): name for name in _table("zones") if name != "Factory"}


@cache
def _offered() -> frozenset[str]:
    """The zones of real places, without their older spellings."""
    rows = (line.split("\t") for line in _table("zoneinfo/zone.tab") if line[0] != "#")
    return frozenset(row[2] for row in rows) | {"UTC"}


def in_words(name: str) -> str:
    return name.replace("_", " ")


def known_name(typed: str) -> str:
    """A zone's proper name, whatever its letter case, or "" if there is no such zone."""
    return _names().get(fold(in_words(typed)), "")


def zone_named(name: str) -> ZoneInfo:
    return ZoneInfo(known_name(name) or "UTC")


def zone_choices(*also: str) -> list[tuple[str, str]]:
    return [(name, in_words(name)) for name in sorted(_offered().union(filter(None, also)))]


class ZoneField(forms.CharField):
    """A zone's name, or "" if none is given."""

    def __init__(self) -> None:
        super().__init__(label="Time zone", max_length=NAME_LIMIT, required=False)

    def clean(self, value: object) -> str:
        typed = super().clean(value)
        if typed and not known_name(typed):
            raise forms.ValidationError(f"There is none called “{typed}”. Try Europe/London.")
        return known_name(typed)
