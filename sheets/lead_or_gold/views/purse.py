from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.character_file import MOST_GOLD
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.forms import LineField, NumberField, accepted, choices

from ..actions import purse
from ..models import Fighter
from ..roster import Roster


class GoldForm(forms.Form):
    amount = NumberField(1, MOST_GOLD)
    direction = forms.ChoiceField(choices=choices("gain", "spend"))
    reason = LineField(max_length=120, required=False)


class PlunderForm(forms.Form):
    name = LineField(label="Plunder")
    drop = forms.BooleanField(required=False)


def _owner(member: Member, fighter_id: int) -> Fighter:
    fighter = Roster(member.campaign).played(member, fighter_id)
    if not fighter.character:
        raise Refusal("Only a player's character keeps a purse.")
    return fighter


@require_safe
def tray(request: HttpRequest, campaign_id: int, fighter_id: int) -> HttpResponse:
    fighter = _owner(member_of(request, campaign_id), fighter_id)
    return render(request, "lead_or_gold/trays/purse.html", {"fighter": fighter})


@tap_view
def gold(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    fighter, form = _owner(tap.member, fighter_id), accepted(GoldForm(request.POST))
    amount = form["amount"] if form["direction"] == "gain" else -form["amount"]
    purse.pay(tap, fighter=fighter, amount=amount, reason=form["reason"])


@tap_view
def plunder(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    fighter, form = _owner(tap.member, fighter_id), accepted(PlunderForm(request.POST))
    if form["drop"]:
        purse.part_with(tap, fighter=fighter, name=form["name"])
    else:
        purse.gain(tap, fighter=fighter, name=form["name"])
