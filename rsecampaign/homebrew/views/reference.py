from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.rules.games import RULES
from rsecampaign.rules.packs import Entry
from rsecampaign.web.errors import NotFound
from ships.games import game_of

from .. import reference
from ..guide import Reader

LONGEST_QUERY, MOST_FOUND = 100, 40
NOT_IN_THE_RULES = "This campaign's rules have no such entry."
# The lists that have a layout of their own, as a partial of `guide/lists.html` and of
# `guide/entries.html`. Any other is described from its schema.
LAYOUTS = {
    "chapters": "chapters",
    "gazetteer": "gazetteer",
    "timeline": "timeline",
    "secrets": "secrets",
    "classes": "profiles",
    "cultures": "profiles",
}


@require_safe
def rules(request: HttpRequest, campaign_id: int, kind: str = "") -> HttpResponse:
    member = member_of(request, campaign_id)
    campaign, reader = member.campaign, reader_of(member, kind)
    query = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    found = reference.search(reader.chapters.values(), query) if query else []
    game = RULES[campaign.game]
    context = {
        "tab": "rules",
        "reader": reader,
        "game_title": game.title,
        "chapter": reader.chapters.get(kind),
        "layout": f"guide/lists.html#{LAYOUTS[kind]}" if kind in LAYOUTS else "",
        "query": query,
        "found": found[:MOST_FOUND],
        "total": len(found),
        "options": [words for key, words in game.options.items() if key in campaign.options],
    }
    return render_static(request, member, "homebrew/rules.html", context)


@require_safe
def rule(request: HttpRequest, campaign_id: int, kind: str, key: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    context = _about(member, kind, key)
    listing = context["listing"]
    context |= {
        "tab": "rules",
        "editable": listing.within or (kind, listing.entry),
        "illustration": illustration(member.campaign, kind, listing.entry),
    }
    return render_static(request, member, "homebrew/rule.html", context)


@require_safe
def rule_tray(request: HttpRequest, campaign_id: int, kind: str, key: str) -> HttpResponse:
    """An entry for the tray or, given `over`, for the dialog that opens above it."""
    context = _about(member_of(request, campaign_id), kind, key)
    title_id = "rule-title" if "over" in request.GET else "tray-title"
    return render(request, "homebrew/rule_tray.html", context | {"title_id": title_id})


def _about(member: Member, kind: str, key: str) -> dict[str, Any]:
    reader = reader_of(member, kind)
    listing = listing_of(reader, kind, key)
    return {
        "campaign": member.campaign,
        "reader": reader,
        "chapter": reader.chapters[kind],
        "listing": listing,
        "entry": listing.entry,
        "around": reader.around(listing),
        "layout": f"guide/entries.html#{LAYOUTS[kind]}" if kind in LAYOUTS else "",
    }


def listing_of(reader: Reader, kind: str, key: str) -> reference.Listing:
    if not (listing := reader.chapters[kind].listings.get(key)):
        raise NotFound(NOT_IN_THE_RULES)
    return listing


def illustration(campaign: Campaign, kind: str, entry: Entry) -> Any:
    game = game_of(campaign)
    make = game.illustrations.get(kind) if game else None
    return make(campaign, entry) if make else None


def reader_of(member: Member, kind: str = "") -> Reader:
    reader = Reader(member.campaign, member.is_referee)
    if kind and kind not in reader.chapters:
        raise NotFound(NOT_IN_THE_RULES)
    return reader
