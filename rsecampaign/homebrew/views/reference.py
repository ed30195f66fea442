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

LONGEST_QUERY, MOST_FOUND = 100, 40
NOT_IN_THE_RULES = "This campaign's rules have no such entry."


@require_safe
def rules(request: HttpRequest, campaign_id: int, kind: str = "") -> HttpResponse:
    member = member_of(request, campaign_id)
    campaign, chapters = member.campaign, _chapters(member, kind)
    query = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    found = reference.search(chapters.values(), query) if query else []
    options = RULES[campaign.game].options
    context = {
        "tab": "rules",
        "chapters": chapters.values(),
        "chapter": chapters[kind or next(iter(chapters))],
        "front": not kind,
        "query": query,
        "found": found[:MOST_FOUND],
        "total": len(found),
        "options": [words for key, words in options.items() if key in campaign.options],
    }
    return render_static(request, member, "homebrew/rules.html", context)


@require_safe
def rule(request: HttpRequest, campaign_id: int, kind: str, key: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    chapter = _chapters(member, kind)[kind]
    listing = _listing(chapter, key)
    context = {
        "tab": "rules",
        "chapter": chapter,
        "listing": listing,
        "editable": listing.within or (kind, listing.entry),
        "illustration": illustration(member.campaign, kind, listing.entry),
    }
    return render_static(request, member, "homebrew/rule.html", context)


@require_safe
def rule_tray(request: HttpRequest, campaign_id: int, kind: str, key: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    context = {"campaign": member.campaign, "listing": _listing(_chapters(member, kind)[kind], key)}
    return render(request, "homebrew/rule_tray.html", context)


def _listing(chapter: reference.Chapter, key: str) -> reference.Listing:
    if not (listing := chapter.listings.get(key)):
        raise NotFound(NOT_IN_THE_RULES)
    return listing


def illustration(campaign: Campaign, kind: str, entry: Entry) -> Any:
    game = game_of(campaign)
    make = game.illustrations.get(kind) if game else None
    return make(campaign, entry) if make else None


def _chapters(member: Member, kind: str) -> dict[str, reference.Chapter]:
    chapters = reference.chapters(member.campaign, referee=member.is_referee)
    if kind and kind not in chapters:
        raise NotFound(NOT_IN_THE_RULES)
    return chapters
