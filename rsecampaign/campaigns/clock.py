"""The in-game date and hour."""

from datetime import date, timedelta

from rsecampaign.rules.refusal import Refusal

from .models import Campaign, Clock, Kind
from .taps import Tap


def clock_of(campaign: Campaign) -> Clock:
    return Clock.objects.get(campaign=campaign)


def advance(tap: Tap, clock: Clock, *, hours: int) -> None:
    days, hour = divmod(clock.hour + hours, 24)
    if days > (date.max - clock.day).days:
        raise Refusal("The calendar ends with the year 9999. Set the clock back first.")
    tap.change(clock, day=clock.day + timedelta(days=days), hour=hour)


def set_clock(tap: Tap, *, day: date, hour: int) -> None:
    """Set the clock without time passing: nobody rests, and no drive recharges."""
    clock = clock_of(tap.campaign)
    tap.change(clock, day=day, hour=hour)
    if tap.has_changes:
        tap.log(Kind.RULING, f"The clock is set to {clock}")
