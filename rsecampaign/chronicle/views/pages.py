"""A page of the story: a person, a place, a faction, a handout or a serial."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.pages import LivePage, Viewer, player_id, render_live
from rsecampaign.campaigns.models import CAMPAIGN_ENDING, Campaign, Kind
from rsecampaign.campaigns.views.pictures import portrait_tray, serve_picture
from rsecampaign.portraits.models import style_of
from rsecampaign.portraits.studio import Studio
from rsecampaign.portraits.views import studio_tray
from rsecampaign.story.access import NO_PAGE, page_for_entry, readable_page
from rsecampaign.story.links import link_key
from rsecampaign.story.models import Billing, Page, PageKind, PageNote
from rsecampaign.web.errors import NotFound
from rsecampaign.web.limits import UPLOAD_LIMIT_MB
from sheets.games import game_of

from ..chronicle import Chronicle


@require_safe
def page(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return render_live(request, member, _story_page, readable_page(member, page_id).pk)


@require_safe
def page_of_entry(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    entry = member.campaign.entries.filter(number=number).first()
    if entry and entry.readable_by(member) and entry.kind == Kind.STORY:
        if CAMPAIGN_ENDING in entry.subjects:
            return redirect("book", campaign_id)
        if not entry.subjects:
            # It was imported from a file of the first release, which does not name the page.
            return redirect("story", campaign_id)
    return redirect(page_for_entry(member, entry))


def _story_page(campaign: Campaign, page_id: int) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        chronicle = Chronicle(campaign, referee=viewer.referee, member_id=viewer.variant)
        page = chronicle.pages.get(page_id)
        if not page and viewer.referee:
            return {"page": campaign.pages.get(pk=page_id)}
        if not page:
            raise NotFound(NO_PAGE)
        shown = {
            "chronicle": chronicle,
            "page": page,
            "mentions": chronicle.mentions_of(page.get_absolute_url()),
            "unwritten": chronicle.unwritten(page.text, page.secret) if viewer.referee else (),
            "pins": [pin for pin in chronicle.pins if pin.place == page],
            "maps": dict.fromkeys(pin.place for pin in chronicle.pins if pin.target == page),
            "upload_limit_mb": UPLOAD_LIMIT_MB,
            **_by_players(chronicle, page),
        }
        if page.kind == PageKind.SERIAL:
            return shown | _of_a_serial(chronicle, page)
        if page.kind == PageKind.HANDOUT:
            return shown | {"episode": chronicle.episodes.get(page.session_number or 0)}
        shown["billed_in"] = _serials_featuring(chronicle, page)
        if page.kind == PageKind.PERSON and viewer.referee:
            cast = game_of(campaign).cast
            shown["figures"], shown["figures_template"] = cast.figures(page), cast.figures_template
            shown["may_return"] = page.dead and cast.may_return(page)
        return shown

    return LivePage("story/page.html", ["page"], context, tab="story", variant=player_id)


def _by_players(chronicle: Chronicle, page: Page) -> dict[str, Any]:
    notes = {note.author_id: note for note in chronicle.page_notes[page.pk]}
    own = notes.pop(chronicle.member_id or 0, PageNote())
    hidden = (one for one in chronicle.pages.values() if one.hidden and one != page)
    namesakes = (one for one in hidden if link_key(one.title) == link_key(page.title))
    is_author = bool(page.author_id) and page.author_id == chronicle.member_id
    return {
        "own_note": own,
        # A note that a referee is editing must not vanish from under them.
        "notes": [note for note in notes.values() if chronicle.referee or note.text.strip()],
        "is_author": is_author and chronicle.campaign.players_write,
        "namesake": next(namesakes, None) if page.author_id else None,
    }


def _of_a_serial(chronicle: Chronicle, page: Page) -> dict[str, Any]:
    serial = next(one for one in chronicle.serials if one.page == page)
    billed = set(page.billings.filter(dropped=False).values_list("page", flat=True))
    villain = chronicle.villain_of(page)
    return {
        "serial": serial,
        "villain": villain,
        "featuring": [p for p in chronicle.pages.values() if p.pk in billed and p != villain],
        "episodes": [chronicle.episodes[number] for number in serial.episodes],
        "loose_ends": chronicle.loose_ends[page.pk],
    }


def _serials_featuring(chronicle: Chronicle, page: Page) -> list[tuple[Page, bool]]:
    """The serials that feature a page, each with whether the page is its villain."""
    billed = set(Billing.objects.filter(page=page, dropped=False).values_list("serial", flat=True))
    return [
        (serial.page, villain)
        for serial in chronicle.serials
        if (villain := chronicle.villain_of(serial.page) == page) or serial.page.pk in billed
    ]


@require_safe
def picture(request: HttpRequest, campaign_id: int, page_id: int, picture_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    pictures = member.campaign.pictures.filter(pk=readable_page(member, page_id).picture_id or 0)
    return serve_picture(request, pictures.filter(pk=picture_id))


@require_safe
def portrait(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    page = readable_page(member, page_id)
    if page.kind == PageKind.PERSON and not page.picture_id:
        game, saving = (
            member.campaign.game,
            reverse("draw-page-portrait", args=[campaign_id, page.pk]),
        )
        studio = Studio(page.drawn_parts(game), style_of(game), any_species=True)
        return studio_tray(
            request, studio, name=page.title, action=saving if member.is_referee else ""
        )
    cropping = reverse("crop-page-picture", args=[campaign_id, page.pk])
    return portrait_tray(
        request,
        page.picture_id,
        name=page.title,
        address=page.picture_url,
        crop_address=cropping if member.is_referee else "",
    )
