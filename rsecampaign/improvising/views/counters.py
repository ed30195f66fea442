from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.web.forms import LineField, NumberField, accepted, read

from .. import counters
from ..models import FEWEST_SEGMENTS, MOST_COUNTED, MOST_SEGMENTS, Counter

HANDY_SEGMENTS = (4, 6, 8, 12)


class CounterForm(forms.Form):
    name = LineField()
    hidden = forms.BooleanField(required=False)
    value = NumberField(-MOST_COUNTED, MOST_COUNTED, required=False)


class NewCounterForm(CounterForm):
    segments = NumberField(FEWEST_SEGMENTS, MOST_SEGMENTS, required=False)


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    context = {
        "campaign": as_referee(member_of(request, campaign_id)).campaign,
        "sizes": HANDY_SEGMENTS,
    }
    return render(request, "improvising/new_counter.html", context)


@require_safe
def edit_tray(request: HttpRequest, campaign_id: int, counter_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {"counter": counters.find_counter(campaign, counter_id)}
    return render(request, "improvising/counter.html", context)


@tap_view
def start(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    form = accepted(NewCounterForm(request.POST))
    counters.start(tap, **{**form, "value": form["value"] or 0})


def _counter(tap: Tap, counter_id: int) -> Counter:
    return counters.find_counter(as_referee(tap.member).campaign, counter_id)


@tap_view
def advance(request: HttpRequest, tap: Tap, counter_id: int) -> None:
    counter = _counter(tap, counter_id)
    by = NumberField(-MOST_COUNTED, MOST_COUNTED)
    counters.advance(tap, counter=counter, **read(request.POST, by=by))


@tap_view
def revise(request: HttpRequest, tap: Tap, counter_id: int) -> None:
    counter = _counter(tap, counter_id)
    counters.revise(tap, counter=counter, **accepted(CounterForm(request.POST)))


@tap_view
def remove(request: HttpRequest, tap: Tap, counter_id: int) -> None:
    counters.remove(tap, counter=_counter(tap, counter_id))
