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
from rsecampaign.campaigns.live.feeds import feed
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live, render_public
from rsecampaign.campaigns.models import Campaign, TelevisionLink
from rsecampaign.campaigns.taps import Tap
from rsecampaign.web.addresses import shared_origin
from rsecampaign.web.forms import switched_on
from rsecampaign.web.last_game import note_game

from ..cards import card_regions
from ..sessions import latest_session
from . import links
from .program import Program


@login_not_required
@require_safe
def television(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find_link(token)
    note_game(request, link.campaign.game)
    return render_public(request, link.campaign, _television_page, link.token)


def _television_page(campaign: Campaign, token: str) -> LivePage:
    party, fleet = sheets.games.game_of(campaign), ships.games.game_of(campaign)
    cards = party.cards(campaign)
    shown = {
        # Looked up on every render, so that revoking the link ends its streams.
        "television": links.find_link(token),
        "session": latest_session(campaign),
        "clock": clock_of(campaign),
        "party": party,
        "cards": cards,
        "fleet": fleet,
        "ships": fleet.cards(campaign) if fleet else (),
        "prompts": prompts.seen_by(None, prompts.active(campaign)),
        "entries": feed(campaign, referee=False),
    }
    regions: list[str | Region] = ["night", *card_regions(party, cards), "ships", "latest"]
    return LivePage("dashboard/television.html", regions, lambda viewer: shown, framed=False)


@login_not_required
@require_safe
def portrait(request: HttpRequest, token: str, picture_id: int) -> HttpResponse:
    """A party member's portrait. A television link gives access to no other pictures."""
    campaign = links.find_link(token).campaign
    faces = campaign.pictures.filter(pk__in=campaign.characters.in_play().values("portrait"))
    return HttpResponse(
        get_object_or_404(faces.only("data"), pk=picture_id).data, content_type="image/webp"
    )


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
