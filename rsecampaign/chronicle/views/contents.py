"""The lists: the story so far, the cast and the handouts."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.pages import LivePage, Viewer, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.story.models import PageKind

from ..chronicle import Chronicle

LATEST_HANDOUTS = 3
CAST = {PageKind.PERSON: "People", PageKind.PLACE: "Places", PageKind.FACTION: "Factions"}


@require_safe
def story(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _story_page)


def _story_page(campaign: Campaign) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        chronicle = Chronicle(campaign, referee=viewer.referee)
        showing = next((one for one in chronicle.serials if one.number and not one.over), None)
        played = [one for one in chronicle.episodes.values() if one.session]
        ends = [end for one in chronicle.serials for end in chronicle.loose_ends[one.page.pk]]
        deleted = campaign.pages.exclude(deleted_at=None).order_by("-deleted_at")
        return {
            "chronicle": chronicle,
            "serial": showing,
            "villain": showing and chronicle.villain_of(showing.page),
            "latest": played[-1] if played else None,
            "upcoming": chronicle.episodes.get(len(played) + 1),
            "previously": next((one for one in reversed(played) if one.recap.text.strip()), None),
            "loose_ends": [end for end in ends if not end.tied],
            "handouts": chronicle.handouts[:LATEST_HANDOUTS],
            "deleted": deleted if viewer.referee else (),
        }

    return LivePage("story/contents.html", ["contents"], context, tab="story")


@require_safe
def cast(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _cast_page)


def _cast_page(campaign: Campaign) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        chronicle = Chronicle(campaign, referee=viewer.referee)
        return {"lists": [(kind, title, chronicle.of_kind(kind)) for kind, title in CAST.items()]}

    return LivePage("story/cast.html", ["cast"], context, tab="story")


@require_safe
def handouts(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _handouts_page)


def _handouts_page(campaign: Campaign) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        return {"handouts": Chronicle(campaign, referee=viewer.referee).handouts}

    return LivePage("story/handouts.html", ["handouts"], context, tab="story")
