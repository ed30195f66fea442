"""The referee's screen, and the trays that only it has."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import fight_under_way
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.texts import text_view, typed
from rsecampaign.homebrew import reference
from rsecampaign.improvising.counters import counters_of, counters_region
from rsecampaign.plans import actions
from rsecampaign.plans.display import prep_version
from rsecampaign.story.models import PageKind
from rsecampaign.web.addresses import shared_origin
from rsecampaign.web.forms import LineField, ProseField, read
from rsecampaign.welcome.starting import Checklist
from sheets.games import game_of

from ..cards import card_regions
from ..screen import Screen, lookup_tables, parts_of
from ..sessions import LONGEST_SESSION, latest_session
from ..television.program import Program


@require_safe
def referee_screen(request: HttpRequest, campaign_id: int) -> HttpResponse:
    referee = as_referee(member_of(request, campaign_id))
    return render_live(request, referee, _screen_page, shared_origin(request))


def _screen_page(campaign: Campaign, origin: str) -> LivePage:
    game, session = game_of(campaign), latest_session(campaign)
    running = session if session and not session.ended_at else None
    next_number = session.number + 1 if session else 1
    forgotten = running and timezone.now() - running.started_at > LONGEST_SESSION
    cards, version = game.cards(campaign), prep_version(campaign)
    fights = [page for part in parts_of(campaign) if (page := part.fight(campaign))]

    def context(viewer: Viewer) -> dict[str, Any]:
        seen = list(zip(fights, viewer.inner, strict=True))
        return {
            "screen": Screen(campaign, running.number if running else next_number, seen),
            "program": Program(campaign),
            "game": game,
            "cards": cards,
            "counters": counters_of(campaign, referee=True),
            "behind_screen": True,
            "session": session,
            "running": running,
            "forgotten": forgotten,
            "next_number": next_number,
            "checklist": campaign.shows_checklist and not session and Checklist(campaign, origin),
        }

    regions = [
        Region("night", (version, forgotten)),
        *card_regions(game, cards),
        counters_region(campaign),
        Region("plan", (version, len(fights))),
        Region("scratch", version),
        Region("checklist", bool(session) or version),
        Region("on_air", (version, fight_under_way(campaign))),
        Region("action", [page.template for page in fights]),
    ]
    return LivePage(
        "dashboard/screen.html",
        regions,
        context,
        "referee",
        referees_only=True,
        inner=fights,
    )


@require_safe
def tables_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    rules = reference.chapters(campaign, referee=True).get("rules")
    context = {"campaign": campaign, "tables": lookup_tables(campaign), "rules": rules}
    return render(request, "dashboard/tables.html", context)


@require_safe
def place_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    places = campaign.pages.filter(kind=PageKind.PLACE, deleted_at=None).only("campaign", "title")
    context = {"campaign": campaign, "places": sorted(places, key=lambda page: page.sort_title)}
    return render(request, "dashboard/place.html", context)


@tap_view
def set_place(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    actions.set_place(tap, **read(request.POST, place=LineField(required=False)))


@text_view
def save_notes(request: HttpRequest, tap: Tap) -> str:
    as_referee(tap.member)
    text, version = typed(request, ProseField())
    actions.write_notes(tap, text=text, version=version)
    return text
