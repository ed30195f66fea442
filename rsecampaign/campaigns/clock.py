"""The in-game date and hour."""

from datetime import date, timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from rsecampaign.rules.refusal import Refusal

from .live.render_cache import cached_per_render
from .models import Campaign, Clock, Kind
from .prepared import prepared
from .prompts import fight_under_way
from .taps import Tap


@cached_per_render
def clock_of(campaign: Campaign) -> Clock:
    return _clock(campaign.pk)[0]


@prepared
def _clock(campaign_id: int) -> QuerySet[Clock]:
    return Clock.objects.filter(campaign=campaign_id)


def check_calm(tap: Tap) -> None:
    """Forbids anything that takes hours or days while any fight is on."""
    if fight := fight_under_way(tap.campaign):
        tap.forbid(f"That takes time, and {fight.name} is still on. It must end first.")


def advance(tap: Tap, clock: Clock, *, hours: int) -> None:
    days, hour = divmod(clock.hour + hours, 24)
    if days > (date.max - clock.day).days:
        raise Refusal("The calendar ends with the year 9999. Set the clock back first.")
    _move(tap, clock, clock.day + timedelta(days=days), hour)


def _move(tap: Tap, clock: Clock, day: date, hour: int) -> None:
    if day > clock.day:
        for hook in settings.ON_NEW_DAY:
            import_string(hook)(tap, day)
    tap.change(clock, day=day, hour=hour)


def set_clock(tap: Tap, *, day: date, hour: int) -> None:
    """Set the clock without time passing: nobody rests, and no drive recharges."""
    clock = clock_of(tap.campaign)
    _move(tap, clock, day, hour)
    if tap.has_changes:
        tap.log(Kind.RULING, f"The clock is set to {clock}")
