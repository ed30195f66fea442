"""Reading the dates that a referee types."""

import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.dateparse import parse_datetime

from rsecampaign.accounts.zones import ZoneField
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import one_line
from rsecampaign.web.forms import LineField, NumberField, read

from .agenda import HORIZON
from .models import MOST_HOURS, PLACE_LIMIT, USUAL_HOURS
from .times import instant_of, spelled_out


def read_terms(data: Mapping[str, Any], *, zone: ZoneInfo) -> dict[str, Any]:
    """A form's zone, hours and place. `zone` is for one that names none."""
    terms = read(
        data,
        zone=ZoneField(),
        hours=NumberField(1, MOST_HOURS, required=False),
        place=LineField(label="Where", max_length=PLACE_LIMIT, required=False),
    )
    chosen = ZoneInfo(terms["zone"]) if terms["zone"] else zone
    return terms | {"zone": chosen, "hours": terms["hours"] or USUAL_HOURS}


def read_time(typed: str) -> datetime:
    """A date and time as typed, which is naive unless it came with an offset."""
    text, found = unicodedata.normalize("NFKC", one_line(typed[:100])).upper(), None
    with suppress(ValueError):
        found = parse_datetime(text) if ":" in text else None
    if not (found and 2000 <= found.year < 3000):
        raise Refusal("Give a date and a time, such as 2031-05-23 19:30.")
    return found.replace(second=0, microsecond=0)


def read_start(typed: str, zone: ZoneInfo, which: str = "") -> datetime:
    found = read_time(typed)
    return found.astimezone(UTC) if found.tzinfo else instant_of(found, zone, which)


def check_ahead(start: datetime, zone: ZoneInfo) -> None:
    if start <= timezone.now():
        raise Refusal(f"That has passed: {spelled_out([start], zone)}.")
    if start > timezone.now() + HORIZON:
        raise Refusal(f"That is more than a year away: {spelled_out([start], zone)}.")
