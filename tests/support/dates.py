"""Dates for tests of scheduling, and a person's feed as a calendar library reads it."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone
from icalendar import Calendar

from rsecampaign.accounts.models import User
from rsecampaign.scheduling.models import CalendarFeed


def in_days(days, at="19:00"):
    return f"{timezone.localdate() + timedelta(days=days)}T{at}"


class Event(NamedTuple):
    start: str
    """In UTC."""
    status: str
    sequence: int


def feed_address(person):
    user = User.objects.get(pk=person.user.pk)
    feed = getattr(user, "calendar_feed", None)
    return (feed if feed and feed.works else CalendarFeed.issue(user)).get_absolute_url()


def events_in(text):
    """By UID, none of which may come twice."""
    found = Calendar.from_ical(text).events
    events = {
        one.uid: Event(f"{one.start:%m-%d %H:%M}", str(one["status"]), one.sequence)
        for one in found
    }
    assert len(events) == len(found)
    return events


def events_of(person):
    return events_in(person.reads(feed_address(person)))


def nights_of(person):
    return [one.start for one in events_of(person).values() if one.status == "CONFIRMED"]
