"""The published page is read as a player with no secrets of their own would read it."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.text import Truncator
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.chronicle.book import parts
from rsecampaign.chronicle.chronicle import Chronicle
from rsecampaign.story.links import Links
from rsecampaign.story.markdown import to_excerpt
from rsecampaign.story.models import Page, PageKind, StoryLink
from rsecampaign.web.addresses import shared_origin
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import switched_on
from rsecampaign.web.last_game import note_game

from . import links

UNLISTED = "noindex, nofollow, noarchive"
SUMMARY_LENGTH = 200


@login_not_required
@require_safe
def story(request: HttpRequest, token: str) -> HttpResponse:
    link = links.find_link(token)
    note_game(request, link.campaign.game)
    chronicle = Chronicle(link.campaign, referee=False)
    played = [part for part in parts(chronicle) if part.chapters]
    serial = next((part.serial.page for part in reversed(played) if part.serial), None)
    context = {
        "campaign": link.campaign,
        "published": link,
        "origin": shared_origin(request),
        "ending": chronicle.ending,
        "parts": played,
        # A link would lead a stranger only to the sign-in page.
        "links": Links(()),
        "party": chronicle.characters,
        "cast": chronicle.of_kind(PageKind.PERSON),
        "hanging": [end for part in played for end in part.loose_ends if not end.tied],
        "serial": serial,
        "summary": _summary(chronicle, serial),
    }
    response = render(request, "publishing/story.html", context)
    response["X-Robots-Tag"] = UNLISTED
    return response


def _summary(chronicle: Chronicle, serial: Page | None) -> str:
    """The words of a link's preview: how the latest recap begins, or else the serial's line."""
    recaps = (to_excerpt(one.recap.text) for one in reversed(chronicle.episodes.values()))
    words = next(filter(None, recaps), serial.tagline if serial else "")
    return Truncator(words or "The story so far.").chars(SUMMARY_LENGTH)


@login_not_required
@require_safe
def picture(request: HttpRequest, token: str, picture_id: int) -> HttpResponse:
    campaign = links.find_link(token).campaign
    known = campaign.pages.filter(picture=picture_id, hidden=False, deleted_at=None)
    in_the_book = known.filter(kind__in=(PageKind.SERIAL, PageKind.HANDOUT, PageKind.PERSON))
    portraits = campaign.characters.filter(portrait=picture_id, deleted_at=None)
    if not (in_the_book.exists() or portraits.exists()):
        raise NotFound("That picture is not in the story.")
    # Only as cropped: the rest of someone's photograph is for members.
    data = get_object_or_404(campaign.pictures.only("campaign", "data"), pk=picture_id).data
    return HttpResponse(data, content_type="image/webp", headers={"X-Robots-Tag": UNLISTED})


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    link = StoryLink.objects.filter(campaign=campaign).first()
    path = link.get_absolute_url() if link else ""
    context = {"campaign": campaign, "path": path, "link": path and shared_origin(request) + path}
    return render(request, "publishing/tray.html", context)


@tap_view
def set_published(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    links.set_published(tap, on=switched_on(request.POST))
