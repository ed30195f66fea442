"""What a `[[Name]]` link shows in a tray, and the names to offer for one."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.homebrew.rule_links import rule_names
from rsecampaign.story.access import NO_PAGE
from rsecampaign.web.errors import NotFound

from ..chronicle import Chronicle


@require_safe
def preview(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """All that is written at the address `at`: a page's, a session's, a character's or a ship's."""
    member, address = member_of(request, campaign_id), request.GET.get("at", "")
    chronicle = Chronicle(member.campaign, referee=member.is_referee, member_id=member.pk)
    titles = [name for name, leads_to in chronicle.names if leads_to == address]
    if not titles:
        raise NotFound(NO_PAGE)
    page = next((p for p in chronicle.pages.values() if p.get_absolute_url() == address), None)
    passages = [one for one in chronicle.passages() if one.address == address]
    context = {
        "address": address,
        "title": passages[0].title if passages else titles[0],
        "campaign": member.campaign,
        "is_referee": member.is_referee,
        "page": page,
        "pins": [pin for pin in chronicle.pins if pin.place == page] if page else [],
        # A page's first passage is its line and its text, which the tray sets apart.
        "passages": [one for one in passages[1 if page else 0 :] if one.text.strip()],
        "links": chronicle.links.in_place,
    }
    return render(request, "story/trays/preview.html", context)


@require_safe
def names_of_rules(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return JsonResponse({"names": rule_names(member.campaign, referee=member.is_referee).offered})
