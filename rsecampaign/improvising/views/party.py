from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.forms import LineField, MoneyField, NumberField, accepted, choices, read
from sheets.calls import chosen_characters
from sheets.models import Character

from .. import party


class PayForm(forms.Form):
    amount = MoneyField()
    how = forms.ChoiceField(choices=choices("each", "shared", "charge"))
    reason = LineField(max_length=120, required=False)


class GiveForm(forms.Form):
    name = LineField(label="Item")
    quantity = NumberField(1, 99)


@require_safe
def tray(request: HttpRequest, campaign_id: int, job: str) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    actions = party.actions_of(campaign)
    context = {
        "campaign": campaign,
        "party": campaign.characters.in_play(),
        "actions": actions,
        "goods": actions.goods(campaign),
    }
    return render(request, f"improvising/{job}.html", context)


def ticked(request: HttpRequest, tap: Tap) -> list[Character]:
    campaign = as_referee(tap.member).campaign
    if not (ids := request.POST.getlist("who")):
        raise Refusal("Choose at least one character.")
    return chosen_characters(campaign, ids)


@tap_view
def pay(request: HttpRequest, tap: Tap) -> None:
    characters, form = ticked(request, tap), accepted(PayForm(request.POST))
    amount = -form["amount"] if form["how"] == "charge" else form["amount"]
    shared = form["how"] == "shared"
    party.pay(tap, characters=characters, amount=amount, reason=form["reason"], shared=shared)


@tap_view
def give(request: HttpRequest, tap: Tap) -> None:
    party.give(tap, characters=ticked(request, tap), **accepted(GiveForm(request.POST)))


@tap_view
def health(request: HttpRequest, tap: Tap) -> None:
    characters = ticked(request, tap)
    changes = choices("heal", "rest", *party.actions_of(tap.campaign).harms)
    form = read(request.POST, change=forms.ChoiceField(choices=changes), amount=NumberField(1, 999))
    match form["change"]:
        case "heal":
            party.heal(tap, characters=characters, points=form["amount"])
        case "rest":
            party.rest(tap, characters=characters, days=form["amount"])
        case harm:
            party.hurt(tap, characters=characters, points=form["amount"], harm=harm)
