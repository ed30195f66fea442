"""The taps that change a campaign's dates."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.http import HttpRequest

from rsecampaign.campaigns.access import as_referee, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.forms import read

from .. import actions, regular
from ..agenda import agenda_of
from ..forms import check_ahead, read_start, read_terms, read_time
from ..models import Choice
from ..times import REPEATS, Recurrence


@tap_view
def propose(request: HttpRequest, tap: Tap) -> None:
    terms = _terms(request, tap)
    typed = [one for one in request.POST.getlist("at") if one.strip()]
    if len(typed) > actions.MOST_PROPOSED:
        raise Refusal(f"At most {actions.MOST_PROPOSED} dates can be proposed at once.")
    starts = [_start(request, one, terms["zone"]) for one in typed]
    for start in starts:
        check_ahead(start, terms["zone"])
    actions.propose(tap, starts=starts, **terms)


@tap_view
def set_night(request: HttpRequest, tap: Tap) -> None:
    terms = _terms(request, tap)
    start = _start(request, request.POST.get("at", ""), terms["zone"])
    check_ahead(start, terms["zone"])
    actions.set_night(tap, start=start, **terms)


@tap_view
def move(request: HttpRequest, tap: Tap, night: str) -> None:
    terms = _terms(request, tap)
    was = agenda_of(tap.campaign).find(night).starts_at
    start = _start(request, request.POST.get("at", ""), terms["zone"])
    # A night that has begun may still change its place.
    if start != was:
        check_ahead(start, terms["zone"])
    actions.move(tap, key=night, start=start, **terms)


@tap_view
def set_regular(request: HttpRequest, tap: Tap) -> None:
    terms = _terms(request, tap)
    zone, first = terms.pop("zone"), read_time(request.POST.get("at", ""))
    first = first.astimezone(zone) if first.tzinfo else first.replace(tzinfo=zone)
    check_ahead(first, zone)
    every = read(request.POST, every=forms.ChoiceField(choices=REPEATS))["every"]
    regular.set_regular(tap, rule=Recurrence(first.date(), first.time(), zone, every), **terms)


@tap_view
def stop_regular(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    regular.stop_regular(tap)


@tap_view
def answer(request: HttpRequest, tap: Tap, night: str) -> None:
    choice = read(request.POST, choice=forms.ChoiceField(choices=Choice))["choice"]
    actions.answer(tap, key=night, choice=choice)


@tap_view
def choose(request: HttpRequest, tap: Tap, night: str) -> None:
    as_referee(tap.member)
    actions.choose(tap, key=night)


@tap_view
def cancel(request: HttpRequest, tap: Tap, night: str) -> None:
    as_referee(tap.member)
    actions.cancel(tap, key=night)


@tap_view
def put_back(request: HttpRequest, tap: Tap, night: str) -> None:
    as_referee(tap.member)
    actions.put_back(tap, key=night)


def _terms(request: HttpRequest, tap: Tap) -> dict[str, Any]:
    """Checks that a referee is asking, and reads what all of their forms have."""
    as_referee(tap.member)
    return read_terms(request.POST, zone=actions.zone_of(tap))


def _start(request: HttpRequest, typed: str, zone: ZoneInfo) -> datetime:
    return read_start(typed, zone, request.POST.get("override", ""))
