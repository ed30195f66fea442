"""The lists: the story so far, the serials, the cast and the handouts."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.story.models import PageKind
from rsecampaign.story.serials import Serial

from ..chronicle import Chronicle
from ..queries import LATEST_LOOSE_ENDS, last_recapped
from ..redrawing import story_version

NEARBY_SERIALS = 5
CAST = {PageKind.PERSON: "People", PageKind.PLACE: "Places", PageKind.FACTION: "Factions"}


@require_safe
def story(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _story_page)


def _story_page(campaign: Campaign) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        chronicle = Chronicle(campaign, referee=viewer.referee)
        begun, (serials, more_serials) = chronicle.begun, _latest_serials(chronicle)
        showing = next((one for one in serials if one.number and not one.over), None)
        told = max(last_recapped(campaign.pk, begun), default=0)
        episodes = chronicle.episodes_among({told, begun, begun + 1})
        previously, newest = episodes.get(told), chronicle.latest_loose_ends()
        ends = newest[:LATEST_LOOSE_ENDS][::-1]
        texts = [previously.recap.text if previously else "", *(end.text for end in ends)]
        deleted = campaign.pages.exclude(deleted_at=None).order_by("-deleted_at")
        return {
            "chronicle": chronicle,
            "links": chronicle.names_for(texts).links,
            "serials": serials,
            "more_serials": more_serials,
            "serial": showing,
            "villain": showing and chronicle.villain_of(showing.page),
            "latest": episodes.get(begun),
            "upcoming": episodes.get(begun + 1),
            "previously": previously,
            "loose_ends": ends,
            "more_loose_ends": len(newest) > len(ends),
            "handouts": chronicle.latest_handouts(),
            "deleted": deleted.only("campaign", "title", "kind") if viewer.referee else (),
        }

    return _page(campaign, "contents", context)


def _page(campaign: Campaign, name: str, context: Callable[[Viewer], dict[str, Any]]) -> LivePage:
    regions = [Region(name, story_version(campaign))]
    return LivePage(f"story/{name}.html", regions, context, tab="story")


def _latest_serials(chronicle: Chronicle) -> tuple[list[Serial], bool]:
    """The serial now showing, a few before and after it, and whether there are more."""
    opened = [pk for first, pk in chronicle.openings if first <= chronicle.begun]
    coming = [pk for _, pk in chronicle.openings[len(opened) :]]
    coming += reversed(chronicle.waiting_serials)
    shown = [*opened[-NEARBY_SERIALS:], *coming[:NEARBY_SERIALS]]
    pages = chronicle.pages_among(shown)
    return chronicle.serials_among(pages.values()), len(shown) < len(opened) + len(coming)


@require_safe
def serials(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _serials_page)


def _serials_page(campaign: Campaign) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        chronicle = Chronicle(campaign, referee=viewer.referee)
        ids = [*(pk for _, pk in chronicle.openings), *chronicle.waiting_serials]
        pages = chronicle.pages_among(ids).values()
        every = chronicle.loose_ends_of(pages).values()
        ends = [end for of_one in every for end in of_one if not end.tied]
        links = chronicle.names_for(end.text for end in ends).links
        return {"serials": chronicle.serials_among(pages), "loose_ends": ends, "links": links}

    return _page(campaign, "serials", context)


@require_safe
def cast(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _cast_page)


def _cast_page(campaign: Campaign) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        chronicle = Chronicle(campaign, referee=viewer.referee)
        return {"lists": [(kind, title, chronicle.of_kind(kind)) for kind, title in CAST.items()]}

    return _page(campaign, "cast", context)


@require_safe
def handouts(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _handouts_page)


def _handouts_page(campaign: Campaign) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        return {"handouts": Chronicle(campaign, referee=viewer.referee).handouts}

    return _page(campaign, "handouts", context)
