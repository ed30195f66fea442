"""Concluding and reopening, the credits, and the campaign as a book.

The book and the credits hold only what the whole table knows, even for a referee, who may be
showing them to the room.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.story.access import edited_page
from rsecampaign.story.actions import endings
from rsecampaign.story.models import LINE_LIMIT, Page, PageKind
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import LineField, read

from ..book import parts
from ..chronicle import Chronicle
from ..credits import credits_of

NO_CREDITS = "There are no credits here. They roll once the referee concludes the story."


def _serial(member: Member, page_id: int | None) -> Page | None:
    """The serial that a referee is concluding or reopening. None stands for the campaign."""
    as_referee(member)
    return None if page_id is None else edited_page(member, page_id, PageKind.SERIAL)


@require_safe
def tray(request: HttpRequest, campaign_id: int, page_id: int | None = None) -> HttpResponse:
    member = member_of(request, campaign_id)
    serial = _serial(member, page_id)
    ending = member.campaign.endings.filter(serial=serial).first()
    context = {"campaign": member.campaign, "page": serial, "ending": ending}
    return render(request, "story/trays/conclude.html", context)


@tap_view
def conclude(request: HttpRequest, tap: Tap, page_id: int | None = None) -> None:
    serial = _serial(tap.member, page_id)
    field = LineField(label="Last words", max_length=LINE_LIMIT, required=False)
    last_words = read(request.POST, last_words=field)["last_words"]
    if serial:
        endings.conclude_serial(tap, serial=serial, last_words=last_words)
    else:
        endings.conclude_campaign(tap, last_words=last_words)


@tap_view
def reopen(request: HttpRequest, tap: Tap, page_id: int | None = None) -> None:
    endings.reopen(tap, serial=_serial(tap.member, page_id))


@require_safe
def credits(request: HttpRequest, campaign_id: int, page_id: int | None = None) -> HttpResponse:
    member = member_of(request, campaign_id)
    chronicle = Chronicle(member.campaign, referee=False)
    serial = next((one for one in chronicle.serials if one.page.pk == page_id), None)
    if not (ending := chronicle.ending if page_id is None else serial and serial.ending):
        raise NotFound(NO_CREDITS)
    context = {"tab": "story", "serial": serial, "credits": credits_of(chronicle, ending, serial)}
    return render_static(request, member, "story/credits.html", context)


@require_safe
def book(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    chronicle = Chronicle(member.campaign, referee=False)
    context = {
        "tab": "story",
        "chronicle": chronicle,
        "parts": [part for part in parts(chronicle) if part.chapters],
        "links": chronicle.links.in_place,
        "credits": chronicle.ending and credits_of(chronicle, chronicle.ending),
    }
    return render_static(request, member, "story/book.html", context)
