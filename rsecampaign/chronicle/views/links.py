"""What a `[[Name]]` link shows in a tray, and the names to offer for one."""

import re

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.homebrew.rule_links import rule_names
from rsecampaign.story.access import NO_PAGE
from rsecampaign.story.models import Page
from rsecampaign.web.errors import NotFound

from ..chronicle import Chronicle
from ..passages import Passage, of_pages, of_sessions, of_the_party


@require_safe
def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """All that is written at the address `at`: a page's, a session's, a character's or a ship's."""
    member, address = member_of(request, campaign_id), request.GET.get("at", "")
    chronicle = Chronicle(member.campaign, referee=member.is_referee, member_id=member.pk)
    page, passages = _written_at(chronicle, address)
    if not passages:
        raise NotFound(NO_PAGE)
    context = {
        "address": address,
        "title": passages[0].title,
        "campaign": member.campaign,
        "is_referee": member.is_referee,
        "page": page,
        "pins": chronicle.pins_on([page] if page else []),
        # A page's first passage is its line and its text, which the tray sets apart.
        "passages": [one for one in passages[1 if page else 0 :] if one.text.strip()],
        "links": chronicle.names_for(one.text for one in passages).links.in_place,
    }
    return render(request, "story/trays/preview.html", context)


def _written_at(chronicle: Chronicle, address: str) -> tuple[Page | None, list[Passage]]:
    found = re.search(r"/([0-9]{1,15})/$", address)
    key = int(found[1]) if found else 0
    if address == reverse("page", args=[chronicle.campaign.pk, key]):
        return chronicle.page(key), [one for _, one in of_pages(chronicle, [key])]
    if address == reverse("session", args=[chronicle.campaign.pk, key]):
        passages = [one for _, one in of_sessions(chronicle, [key])]
        blank = [Passage(f"Session {key}", address, "Recap")]
        return None, passages or (blank if key in chronicle.episode_numbers else [])
    return None, [one for one in of_the_party(chronicle) if one.address == address]


@require_safe
def names_to_link(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    story = Chronicle(member.campaign, referee=member.is_referee).names().present
    rules = rule_names(member.campaign, referee=member.is_referee).offered
    return JsonResponse({"story": [name for name, _ in story], "names": rules})
