from datetime import date, timedelta

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.conditions import MOST_ROUNDS, Condition, Until
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.forms import LineField, NumberField, choices, read
from sheets.games import game_of

from .. import conditions

AMOUNTS = (-3, -2, -1, 1, 2, 3)
MOST_AMOUNT = 10
ENDS = {
    Until.ROUNDS: "Rounds",
    Until.FIGHT: "Fight",
    Until.SESSION: "Session",
    Until.DATE: "Date",
    Until.LIFTED: "No end",
}


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    effects, today = game_of(campaign).condition_effects, clock_of(campaign).day
    context = {
        "campaign": campaign,
        "bearers": conditions.bearers_of(campaign),
        "chosen": request.GET.getlist("who"),
        "kinds": effects.kinds if effects else {},
        "scopes": effects.scopes(campaign) if effects else {},
        "amounts": AMOUNTS,
        "ends": ENDS,
        "tomorrow": today + timedelta(days=today < date.max),
    }
    return render(request, "improvising/conditions.html", context)


def condition_from(campaign: Campaign, data: QueryDict) -> Condition:
    """The condition that the tray's fields describe. Fields that it has hidden are not read."""
    values = read(data, name=LineField(), until=forms.ChoiceField(choices=choices(*Until)))
    if values["until"] == Until.ROUNDS:
        values |= read(data, rounds=NumberField(1, MOST_ROUNDS))
    elif values["until"] == Until.DATE:
        values |= read(data, day=forms.DateField(label="Date", input_formats=["%Y-%m-%d"]))
    if data.get("effect") and (effects := game_of(campaign).condition_effects):
        scopes = [pair for group in effects.scopes(campaign).values() for pair in group.items()]
        form = read(
            data,
            effect=forms.ChoiceField(choices=list(effects.kinds.items())),
            amount=NumberField(-MOST_AMOUNT, MOST_AMOUNT),
            scope=forms.ChoiceField(choices=scopes, required=False),
        )
        if not form["amount"]:
            raise Refusal("Amount: Zero would change nothing.")
        built = effects.build(campaign, form["effect"], form["amount"], form["scope"])
        values["effect"], values["does"] = built
    return Condition(**values)


@tap_view
def impose(request: HttpRequest, tap: Tap) -> None:
    campaign = as_referee(tap.member).campaign
    bearers = conditions.find_bearers(campaign, request.POST.getlist("who"))
    conditions.impose(tap, bearers=bearers, condition=condition_from(campaign, request.POST))


@tap_view
def lift(request: HttpRequest, tap: Tap) -> None:
    campaign = as_referee(tap.member).campaign
    form = read(request.POST, who=LineField(), name=LineField())
    (bearer,) = conditions.find_bearers(campaign, [form["who"]])
    conditions.lift(tap, bearer=bearer, name=form["name"])
