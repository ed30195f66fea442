"""The referee's tray for calling a skill or stat roll."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.rocketship.rolls import Attempt
from rsecampaign.web.forms import NumberField, read
from sheets import calls

from ..actions.calls import ROLLED, call_for, callable_rolls


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {
        "campaign": campaign,
        "party": campaign.characters.in_play(),
        "rolls": callable_rolls(campaign),
        "difficulties": ROLLED,
        "usual": Attempt.difficulty,
    }
    return render(request, "rocketship/trays/call.html", context)


@tap_view
def call(request: HttpRequest, tap: Tap) -> None:
    campaign = as_referee(tap.member).campaign
    form = read(
        request.POST,
        roll=forms.ChoiceField(choices=callable_rolls(campaign)),
        difficulty=NumberField(min(ROLLED), max(ROLLED)),
    )
    call_for(tap, party=calls.chosen_characters(campaign, request.POST.getlist("who")), **form)
