"""The referee's tray for calling a skill or stat roll."""

from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.rocketship.pools import DIFFICULTIES
from rsecampaign.rules.rocketship.rolls import Attempt
from rsecampaign.rules.rocketship.stats import STATS
from rsecampaign.rules.words import alphabetical
from rsecampaign.web.forms import NumberField, read
from sheets import calls

from ..packs import rulebook_of

ROLLED = {number: name for number, name in DIFFICULTIES.items() if number > 1}


def _rolls(campaign: Campaign) -> dict[str, dict[str, str]]:
    skills = sorted(
        rulebook_of(campaign).skills.values(), key=lambda skill: alphabetical(skill.label)
    )
    return {
        "Stats": {f"stat.{stat}": stat.title() for stat in STATS},
        "Skills": {f"skill.{skill.id}": skill.label for skill in skills},
    }


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {
        "campaign": campaign,
        "party": campaign.characters.in_play(),
        "rolls": _rolls(campaign),
        "difficulties": ROLLED,
        "usual": Attempt.difficulty,
    }
    return render(request, "rocketship/trays/call.html", context)


@tap_view
def call(request: HttpRequest, tap: Tap) -> None:
    campaign = as_referee(tap.member).campaign
    names = {key: name for group in _rolls(campaign).values() for key, name in group.items()}
    form = read(
        request.POST,
        roll=forms.ChoiceField(choices=names),
        difficulty=NumberField(min(ROLLED), max(ROLLED)),
    )
    trays = {
        one: f"{reverse('rocketship:roll_tray', args=[campaign.pk, one.pk])}?{urlencode(form)}"
        for one in calls.chosen_characters(campaign, request.POST.getlist("who"))
    }
    calls.call(tap, label=f"{names[form['roll']]} ({ROLLED[form['difficulty']]})", trays=trays)
