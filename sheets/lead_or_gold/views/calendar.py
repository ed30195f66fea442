"""The date in the story. No rule of this game counts hours, so only the referee moves it."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.clock import clock_of, set_clock
from rsecampaign.campaigns.taps import Tap
from rsecampaign.web.forms import NumberField, read

from ..packs import rulebook_of


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    rulebook_of(campaign)
    return render(request, "lead_or_gold/trays/date.html", {"clock": clock_of(campaign)})


@tap_view
def set_date(request: HttpRequest, tap: Tap) -> None:
    rulebook_of(as_referee(tap.member).campaign)
    day = forms.DateField(label="Date", input_formats=["%Y-%m-%d"])
    set_clock(tap, **read(request.POST, day=day, hour=NumberField(0, 23)))
