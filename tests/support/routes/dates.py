from types import SimpleNamespace

from django.utils import timezone

from rsecampaign.scheduling.models import CalendarFeed, Night

from ..dates import in_days
from . import ANYONE, MEMBERS, REFEREE, SIGNED_IN, get, post

TERMS = {"zone": "Europe/Paris", "hours": 3, "place": "The pub"}


def scene(table):
    table.referee.taps("propose-dates", at=[in_days(3), in_days(4)])
    table.referee.taps("set-night", at=in_days(5))
    table.referee.taps("set-night", at=in_days(6))
    table.referee.taps("set-regular-night", at=in_days(30), every="month")
    proposed, _, night, off = Night.objects.order_by("pk").values_list("pk", flat=True)[:4]
    table.referee.taps("cancel-night", off)
    token = CalendarFeed.issue(table.ann.user).token
    return SimpleNamespace(proposed=proposed, night=night, off=off, token=token)


def foreign(table, s):
    night = Night.objects.create(campaign=table.elsewhere, starts_at=timezone.now(), status="set")
    return dict.fromkeys(("proposed", "night", "off"), night.pk)


def routes(s):
    return {
        "dates": [get(MEMBERS), get(MEMBERS, live=0)],
        "awaiting": [get(MEMBERS)],
        "propose-dates-tray": [get(REFEREE)],
        "propose-dates": [post(REFEREE, at=in_days(9), **TERMS)],
        "set-night-tray": [get(REFEREE)],
        "set-night": [post(REFEREE, at=in_days(9))],
        "regular-night-tray": [get(REFEREE)],
        "set-regular-night": [post(REFEREE, at=in_days(9), every="4")],
        "stop-regular-night": [post(REFEREE)],
        "answer-date": [post(MEMBERS, s.proposed, choice="maybe")],
        "choose-date": [post(REFEREE, s.proposed)],
        "move-night-tray": [get(REFEREE, s.night)],
        "move-night": [post(REFEREE, s.night, at=in_days(9))],
        "cancel-night": [post(REFEREE, s.night)],
        "put-night-back": [post(REFEREE, s.off)],
        "account-zone": [post(SIGNED_IN, zone="Asia/Tokyo")],
        "calendar": [get(SIGNED_IN), post(SIGNED_IN, on="yes")],
        "calendar-feed": [get(ANYONE, s.token)],
    }
