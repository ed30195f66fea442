from collections.abc import Mapping
from datetime import datetime
from zoneinfo import ZoneInfo

from django import template
from django.utils import dateformat, timezone

from rsecampaign.campaigns.models import Campaign

from .. import agenda
from ..times import zone_words

register = template.Library()
register.filter("next_night", agenda.next_night)
register.filter("zone_words", zone_words)


@register.filter
def has_proposals(campaign: Campaign) -> bool:
    return bool(agenda.agenda_of(campaign).proposed)


@register.simple_tag
def local(instant: datetime, zone: ZoneInfo, pattern: str = "l j F, H:i") -> str:
    """Like the `date` filter, in a given zone."""
    return dateformat.format(instant.astimezone(zone), pattern)


@register.filter
def days_away(instant: datetime, zone: ZoneInfo) -> str:
    now = timezone.now()
    days = (instant.astimezone(zone).date() - now.astimezone(zone).date()).days
    if instant <= now:
        return "Now"
    return {0: "Today", 1: "Tomorrow"}.get(days, f"In {days} days")


@register.filter
def said_by(answers: Mapping[int, str], member_id: int) -> str:
    return answers.get(member_id, "")
