"""The fight's page, and the taps that start it, end it and take turns in it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.rewind import round_began
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.views.log import rewind_preview
from rsecampaign.rules.dice import system_dice
from rsecampaign.web.forms import IdField, read
from sheets.battlefield import battlefield

from ..actions import turns
from ..display import on_stage
from ..roster import Roster, roster_to_render


@require_safe
def fight(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), fight_page)


def fight_page(campaign: Campaign, *, hero_cards: bool = True) -> LivePage:
    fight, everyone = roster_to_render(campaign).fight, on_stage(campaign)
    line = fight.line if fight else []
    order = [everyone[who] for who in line if who in everyone]
    aside = [shown for who, shown in everyone.items() if who not in line]
    cards = [one for one in order + aside if hero_cards or not one.fighter.character]
    players = {one: one.fighter.character.player_id for one in cards if one.fighter.character}

    def context(viewer: Viewer) -> dict[str, Any]:
        referee, member_id = viewer.referee, viewer.variant
        played = {one for one in cards if referee or players.get(one) == member_id}
        return {
            "fight": fight,
            "order": order,
            "played": played,
            # What someone can act on comes to the top of their phone.
            "cards": sorted(cards, key=lambda one: one not in played),
            "battlefield": battlefield(
                [one.figure_for(member_id, referee=referee) for one in order]
            ),
        }

    return LivePage(
        "lead_or_gold/fight.html",
        [
            Region(
                "round", (fight and fight.round, [(one.fighter.name, one.part) for one in order])
            ),
            "sides",
            Region("cards", [(one.fighter.pk, players.get(one)) for one in cards]),
            *(Region("card", one.version, one.fighter.pk, {"shown": one}) for one in cards),
        ],
        context,
        "fight",
        variant=lambda member: None if member.is_referee else member.pk,
    )


@require_safe
def start_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    roster = Roster(campaign)
    context = {"campaign": campaign, "fighters": roster.in_play, "under_way": roster.fight}
    return render(request, "lead_or_gold/trays/start.html", context)


def ticked_ids(request: HttpRequest) -> list[int]:
    return [read({"who": who}, who=IdField())["who"] for who in request.POST.getlist("who")]


@tap_view
def start(request: HttpRequest, tap: Tap) -> None:
    roster = Roster(as_referee(tap.member).campaign)
    fighters = [roster.present(who) for who in ticked_ids(request)]
    turns.start(tap, roster, fighters=fighters, roller=system_dice)


@tap_view
def end(request: HttpRequest, tap: Tap) -> None:
    turns.end(tap, Roster(as_referee(tap.member).campaign))


@require_safe
def rewind_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    referee = as_referee(member_of(request, campaign_id))
    fight = turns.running(Roster(referee.campaign))
    return rewind_preview(request, referee, round_began(referee.campaign, fight, "round"))


@tap_view
def move_on(request: HttpRequest, tap: Tap) -> None:
    turns.move_on(tap, Roster(as_referee(tap.member).campaign))


@tap_view
def new_scene(request: HttpRequest, tap: Tap) -> None:
    turns.new_scene(tap, Roster(as_referee(tap.member).campaign))


@tap_view
def join(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    roster = Roster(tap.campaign)
    turns.join(tap, roster, fighter=roster.played(tap.member, fighter_id))


@tap_view
def wait(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    roster = Roster(tap.campaign)
    turns.wait(tap, roster, fighter=roster.played(tap.member, fighter_id))


@tap_view
def pass_turn(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    roster = Roster(tap.campaign)
    turns.pass_turn(tap, roster, fighter=roster.played(tap.member, fighter_id))
