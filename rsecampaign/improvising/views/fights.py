"""A fight that nobody prepared: the party against some of one kind of enemy."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import still_open
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.forms import LineField, NumberField, read
from sheets.calls import chosen_characters
from sheets.encounters import Encounter, Group
from sheets.games import game_of

from .party import ticked

MOST_AT_ONCE = 6


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    game = game_of(campaign)
    context = {
        "campaign": campaign,
        "game": game,
        "party": campaign.characters.in_play(),
        "enemies": game.cast.templates(campaign),
        "under_way": any(topic.name == "the fight" for topic in still_open(campaign)),
        "numbers": range(1, MOST_AT_ONCE + 1),
    }
    return render(request, "improvising/quick_fight.html", context)


def _encounter(campaign: Campaign, data: QueryDict) -> Encounter:
    form = read(data, enemy=LineField(), number=NumberField(1, MOST_AT_ONCE, label="How many"))
    heroes = chosen_characters(campaign, ids) if (ids := data.getlist("who")) else []
    return Encounter(Group([(form["number"], form["enemy"])]), heroes=heroes)


@require_safe
def danger(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    chosen = request.GET.get("enemy")
    judged = chosen and game_of(campaign).danger(campaign, _encounter(campaign, request.GET))
    return render(request, "improvising/quick_fight.html#danger", {"danger": judged})


@tap_view
def start(request: HttpRequest, tap: Tap) -> None:
    ticked(request, tap)
    if not (begin := game_of(tap.campaign).quick_fight):
        raise Refusal("This game has no fights.")
    begin(tap, _encounter(tap.campaign, request.POST), system_dice)
