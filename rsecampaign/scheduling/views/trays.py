"""The referee's forms for dates, filled in with a good guess."""

from datetime import datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.accounts.sign_ins import user_of
from rsecampaign.accounts.zones import zone_choices
from rsecampaign.campaigns.access import as_referee, member_of
from rsecampaign.campaigns.models import Campaign

from ..agenda import HORIZON, Agenda, agenda_of
from ..models import MOST_HOURS, PLACE_LIMIT, Arrangement, Night, Status
from ..times import REPEATS, WEEK

SUGGESTED = 3
WEEKS_TRIED = 8
USUAL_TIME = time(19)


@require_safe
def tray(request: HttpRequest, campaign_id: int, job: str, night: str = "") -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    agenda, zone = agenda_of(campaign), user_of(request).zone
    rule = agenda.schedule.recurrence
    like: Any
    if job == "move":
        like = agenda.find(night)
        starts = [like.starts_at.astimezone(zone)]
    elif job == "regular" and rule:
        like, zone = agenda.schedule, rule.zone
        days = (rule.day_in(week) for week, _ in rule.starts(agenda.now, agenda.now + HORIZON))
        starts = [datetime.combine(next(days, None) or rule.first_day, rule.at)]
    else:
        like, starts = _like_the_last(campaign, agenda, zone, only_free=job != "regular")
    context = {
        "campaign": campaign,
        "job": job,
        "like": like,
        "starts": [f"{start:%Y-%m-%dT%H:%M}" for start in starts],
        "zone": zone,
        "zones": zone_choices(zone.key),
        "most_hours": MOST_HOURS,
        "place_limit": PLACE_LIMIT,
        "repeats": REPEATS,
        "every": agenda.schedule.every,
    }
    return render(request, "scheduling/tray.html", context)


def _like_the_last(
    campaign: Campaign, agenda: Agenda, zone: ZoneInfo, *, only_free: bool
) -> tuple[Arrangement, list[datetime]]:
    """The last single night or else the regular one, and coming dates like it that are free."""
    last = campaign.nights.filter(status=Status.SET, week=None).order_by("starts_at").last()
    now, rule = agenda.now.astimezone(zone), agenda.schedule.recurrence
    start = datetime.combine(now.date(), USUAL_TIME, zone) + WEEK
    if last:
        # Adding to a local time keeps its wall clock across a change of clocks.
        start = last.starts_at.astimezone(zone)
        start += ((now - start) // WEEK + 1) * WEEK
    elif rule and agenda.next:
        start = datetime.combine(start.date(), agenda.next.starts_at.astimezone(zone).time(), zone)
    busy = (one for one in agenda.occasions if one.status != Status.WITHDRAWN)
    taken = {one.starts_at.astimezone(zone).date() for one in busy if only_free}
    # A weekly night fills its weekday, so the days after it are tried next.
    days = (start + timedelta(day, weeks=week) for day in range(7) for week in range(WEEKS_TRIED))
    free = [one for one in days if one.date() not in taken]
    return last or (agenda.schedule if rule else Night()), sorted(free[:SUGGESTED])
