"""The fight: who is on stage, in what order, and the referee's say over both."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.screens import Scene, Viewer, show
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.web.forms import IdField, read

from ..actions import turns
from ..company import Company
from ..display import Shown


@require_safe
def fight(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return show(request, member_of(request, campaign_id), _fight_scene)


def _fight_scene(campaign: Campaign) -> Scene:
    company = Company(campaign)
    everyone = {fighter.pk: Shown(company, fighter) for fighter in company.on_stage}
    line = company.fight.line if company.fight else []
    order = [everyone[who] for who in line if who in everyone]
    aside = [shown for who, shown in everyone.items() if who not in line]
    current = company.fight and company.fight.order.current

    def context(viewer: Viewer) -> dict[str, Any]:
        def keeps(shown: Shown) -> bool:
            character = shown.fighter.character
            return viewer.referee or bool(character and character.player_id == viewer.lens)

        # What someone can act on comes to the top of their phone.
        cards = sorted(
            ((shown, keeps(shown)) for shown in order + aside),
            key=lambda card: (not card[1], card[0].fighter.pk != current),
        )
        return {
            "fight": company.fight,
            "order": order,
            "cards": cards,
            "stalled": company.fight and current not in everyone,
        }

    return Scene(
        "lead_or_gold/fight.html",
        ["round", "fighters"],
        context,
        "fight",
        lens=lambda member: None if member.is_referee else member.pk,
    )


@require_safe
def start_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {"campaign": campaign, "fighters": Company(campaign).on_stage}
    return render(request, "lead_or_gold/trays/start.html", context)


def ticked_ids(request: HttpRequest) -> list[int]:
    return [read({"who": who}, who=IdField())["who"] for who in request.POST.getlist("who")]


@tap_view
def start(request: HttpRequest, tap: Tap) -> None:
    company = Company(as_referee(tap.member).campaign)
    fighters = [company.present(who) for who in ticked_ids(request)]
    turns.start(tap, company, fighters=fighters, roller=system_dice)


@tap_view
def end(request: HttpRequest, tap: Tap) -> None:
    turns.end(tap, Company(as_referee(tap.member).campaign))


@tap_view
def move_on(request: HttpRequest, tap: Tap) -> None:
    turns.move_on(tap, Company(as_referee(tap.member).campaign))


@tap_view
def new_scene(request: HttpRequest, tap: Tap) -> None:
    turns.new_scene(tap, Company(as_referee(tap.member).campaign))


@tap_view
def join(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    company = Company(tap.campaign)
    turns.join(tap, company, fighter=company.played(tap.member, fighter_id))


@tap_view
def wait(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    company = Company(tap.campaign)
    turns.wait(tap, company, fighter=company.played(tap.member, fighter_id))


@tap_view
def pass_turn(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    company = Company(tap.campaign)
    turns.pass_turn(tap, company, fighter=company.played(tap.member, fighter_id))
