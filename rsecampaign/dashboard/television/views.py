from functools import partial
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

import sheets.games
import ships.games
from rsecampaign.campaigns import prompts
from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.live.feeds import TELEVISION, feeds_of, lines
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live, render_public
from rsecampaign.campaigns.live.render_cache import start_render
from rsecampaign.campaigns.models import Campaign, TelevisionLink
from rsecampaign.campaigns.taps import Tap
from rsecampaign.campaigns.views.pictures import serve_picture
from rsecampaign.improvising.counters import counters_of, counters_region
from rsecampaign.plans.display import prep_version
from rsecampaign.web.addresses import shared_origin
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import switched_on
from rsecampaign.web.last_game import note_game

from ..cards import card_regions
from . import links
from .broadcast import Broadcast
from .program import Program, Scene


@login_not_required
@require_safe
def television(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find_link(token)
    note_game(request, link.campaign.game)
    return render_public(request, link.campaign, _television_page, link.token)


def _television_page(campaign: Campaign, token: str) -> LivePage:
    party, fleet = sheets.games.game_of(campaign), ships.games.game_of(campaign)
    # Looked up on every render, so that revoking the link ends its streams.
    link = links.link_of(campaign, token)
    cards, broadcast = party.cards(campaign), Broadcast(link)
    awaited = prompts.seen_by(None, prompts.active(campaign))
    shown = {
        "television": link,
        "broadcast": broadcast,
        "clock": partial(clock_of, campaign),
        "counters": counters_of(campaign, referee=False),
        "party": party,
        "cards": cards,
        "fleet": fleet,
        "ships": partial(fleet.cards, campaign) if fleet else (),
        "prompts": awaited,
        "latest": lines(feeds_of(campaign).entries_for(None), referee=False, place=TELEVISION),
    }
    regions = [
        Region("night", prep_version(campaign)),
        Region("scene", prep_version(campaign) if broadcast.scene == Scene.TITLE else None),
        *card_regions(party, cards),
        Region("ships", fleet.cards_version(campaign) if fleet else "none"),
        counters_region(campaign),
        Region("awaiting", [group.version for group in awaited]),
        Region("latest"),
    ]
    return LivePage("dashboard/television.html", regions, lambda viewer: shown, framed=False)


@login_not_required
@require_safe
def picture(request: HttpRequest, token: str, picture_id: int) -> HttpResponse:
    """A picture that is on the television now. Its link gives access to no other."""
    link = links.find_link(token)
    start_render(link.campaign)
    broadcast, found = Broadcast(link), link.campaign.pictures.filter(pk=picture_id)
    if picture_id == broadcast.shown_picture:
        return serve_picture(request, found)
    if picture_id not in broadcast.faces():
        raise NotFound("That picture is not on the television.")
    # Only as cropped: the rest of someone's photograph is for members.
    return HttpResponse(get_object_or_404(found.only("data")).data, content_type="image/webp")


@require_safe
def setup(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return render_live(request, member, _setup_page, shared_origin(request))


def _setup_page(campaign: Campaign, origin: str) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        link = TelevisionLink.objects.filter(campaign=campaign).first()
        path = link.get_absolute_url() if link else ""
        return {"path": path, "link": path and origin + path, "program": Program(campaign)}

    template, regions = "dashboard/television_link.html", ["on_air", "television"]
    return LivePage(template, regions, context, "television", referees_only=True)


@tap_view
def set_link(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    links.set_link(tap, on=switched_on(request.POST))
