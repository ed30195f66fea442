"""A person's nights in every campaign, as an iCalendar file."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar, Event, vDuration, vText

from rsecampaign.accounts.models import User
from rsecampaign.campaigns.models import Campaign, Entry, Kind
from rsecampaign.rules.games import RULES
from rsecampaign.rules.words import one_line
from rsecampaign.story.models import Ending

from .agenda import Agenda, Occasion, agendas
from .models import REGULAR_SUBJECT, Schedule, Status, night_subject
from .regular import KEPT

REFRESH = timedelta(hours=1)
NOTICE = timedelta(days=30)
"""How long a night that has left the list stays in the feed, as cancelled."""


class Revision(NamedTuple):
    """A log entry that concerned a night, or the undoing of one."""

    number: int
    is_undo: bool
    at: datetime


History = defaultdict[tuple[int, str], set[Revision]]
"""By campaign id and subject."""


class _UsersText(vText):
    def to_ical(self) -> bytes:
        """The library would take a typed backslash before an N for a line break."""
        return rb"\\".join(vText(part).to_ical() for part in one_line(self).split("\\"))


def calendar_for(user: User, origin: str) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//rsecampaign//Game nights//EN")
    calendar.add("version", "2.0")
    for name in ("name", "x-wr-calname"):
        calendar.add(name, "Game nights")
    calendar.add("refresh-interval", vDuration(REFRESH), parameters={"VALUE": "DURATION"})
    calendar.add("x-published-ttl", vDuration(REFRESH))
    theirs = user.memberships.with_access().values("campaign")
    schedules = Schedule.objects.filter(campaign__in=theirs).select_related("campaign")
    found = agendas(list(schedules.order_by("pk")), timezone.now() - KEPT)
    endings = Ending.objects.of_campaigns().filter(campaign__in=found)
    concluded, history = set(endings.values_list("campaign", flat=True)), _history(found)
    for campaign_id, agenda in found.items():
        for event in _events(agenda, history, origin, concluded=campaign_id in concluded):
            calendar.add_component(event)
    return bytes(calendar.to_ical())


def _history(campaign_ids: Collection[int]) -> History:
    """SEQUENCE is counted from the log, since an undo would turn a counter on the row back."""
    history: History = defaultdict(set)
    entries = Entry.objects.filter(campaign__in=campaign_ids, kind=Kind.DATE)
    columns = ("campaign", "number", "subjects", "created_at", "undone_at")
    for campaign_id, number, subjects, made, undone in entries.values_list(*columns):
        revisions = [Revision(number, False, made)]
        revisions += [Revision(number, True, undone)] if undone else []
        for subject in subjects:
            history[campaign_id, subject].update(revisions)
    return history


def _events(agenda: Agenda, history: History, origin: str, *, concluded: bool) -> Iterator[Event]:
    campaign = agenda.schedule.campaign
    for night in agenda.occasions:
        revisions = history[campaign.pk, night_subject(night.key)]
        if night.row.week:
            revisions = revisions | history[campaign.pk, REGULAR_SUBJECT]
        changed_at = max((one.at for one in revisions), default=campaign.created_at)
        is_listed = night.status in (Status.SET, Status.CANCELLED)
        is_news = night.row.was_published and agenda.now - changed_at < NOTICE
        if (is_listed or is_news) and not (concluded and night.starts_at > agenda.now):
            event = _event(campaign, night, origin)
            event.add("uid", f"{agenda.schedule.uid}-{night.key}@rsecampaign")
            event.add("sequence", len(revisions))
            event.add("dtstamp", changed_at)
            event.add("last-modified", changed_at)
            yield event


def _event(campaign: Campaign, night: Occasion, origin: str) -> Event:
    event, page = Event(), origin + reverse("dates", args=[campaign.pk])
    event.add("summary", _UsersText(campaign.name))
    # In UTC, which every calendar shows rightly in its own zone.
    event.add("dtstart", night.starts_at)
    event.add("dtend", night.ends_at)
    event.add("status", "CONFIRMED" if night.is_on else "CANCELLED")
    # Some calendars read a description as HTML, so it holds nothing that a user wrote.
    event.add("description", f"{RULES[campaign.game].title}\n{page}")
    event.add("url", page)
    if night.place:
        event.add("location", _UsersText(night.place))
    return event
