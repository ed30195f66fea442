from functools import cache
from itertools import groupby
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.people import present_member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.plans.display import prep_version
from rsecampaign.rules.envelopes import Envelope
from rsecampaign.transfer.importing import pictures_in
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, read, switched_on
from sheets.games import game_of

from . import heroes, starting
from .cards import Card


@require_safe
def ready_made_heroes(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _heroes_page)


def _heroes_page(campaign: Campaign) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        def serials() -> list[tuple[Any, list[Card]]]:
            seen = heroes.heroes_seen(campaign, referee=viewer.referee)
            by_serial = groupby(seen, lambda hero: hero.serial)
            return [(serial, [Card(campaign, one) for one in its]) for serial, its in by_serial]

        return {
            "serials": serials,
            "members": cache(campaign.members.present().by_name),
            "game": game_of(campaign),
        }

    regions = [Region("serials", prep_version(campaign))]
    return LivePage("welcome/heroes.html", regions, context, "sheet")


@require_safe
def sheet(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    """Leads to the character who was made from a hero, or else back to the cards."""
    taken = heroes.find_hero(member_of(request, campaign_id), hero_id).taken_as
    return redirect(taken) if taken else redirect("ready-made-heroes", campaign_id)


@require_safe
def portrait(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    envelope = Envelope(heroes.find_hero(member_of(request, campaign_id), hero_id).document)
    if not envelope.wrapping.portrait:
        raise NotFound("That hero has no picture.")
    return HttpResponse(pictures_in(envelope)[envelope.wrapping.portrait], "image/webp")


@tap_view
def claim(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    heroes.claim(tap, hero=heroes.find_hero(tap.member, hero_id), player=tap.member)


@tap_view
def hand_out(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    hero = heroes.find_hero(as_referee(tap.member), hero_id)
    player = present_member(tap.campaign, read(request.POST, player=IdField())["player"])
    heroes.claim(tap, hero=hero, player=player)


@tap_view
def set_offered(request: HttpRequest, tap: Tap, page_id: int) -> None:
    as_referee(tap.member)
    if not (one := heroes.heroes_seen(tap.campaign, referee=True).filter(serial=page_id).first()):
        raise NotFound("No adventure with ready-made heroes is at this address.")
    heroes.set_offered(tap, serial=one.serial, offered=switched_on(request.POST))


@tap_view
def put_checklist_away(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    starting.put_checklist_away(tap)
