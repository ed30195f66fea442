from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules import plain_dice
from rsecampaign.rules.dice import system_dice
from rsecampaign.web.forms import LineField, read

from .. import dice

HANDY = ("d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100")


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    context = {
        "campaign": member_of(request, campaign_id).campaign,
        "handy": [(written, written.lstrip("2")) for written in HANDY],
        "limits": plain_dice,
    }
    return render(request, "improvising/dice.html", context)


@tap_view
def roll(request: HttpRequest, tap: Tap) -> None:
    form = read(
        request.POST,
        dice=LineField(label="Dice", max_length=plain_dice.LONGEST),
        reason=LineField(label="What for", max_length=120, required=False),
    )
    formula = plain_dice.parse(form["dice"])
    dice.roll(tap, formula=formula, reason=form["reason"], roller=system_dice)
