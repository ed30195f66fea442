"""A page of the story: a person, a place, a faction, a handout or a serial."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, player_id, render_live
from rsecampaign.campaigns.models import CAMPAIGN_ENDING, Campaign, Kind
from rsecampaign.campaigns.views.pictures import portrait_tray, serve_picture
from rsecampaign.portraits.views import editor_tray
from rsecampaign.story.access import NO_PAGE, page_for_entry, readable_page
from rsecampaign.story.links import link_key
from rsecampaign.story.models import Page, PageKind, PageNote
from rsecampaign.web.errors import NotFound
from rsecampaign.web.limits import UPLOAD_LIMIT_MB
from sheets.games import game_of

from .. import queries
from ..chronicle import Chronicle
from ..names import Names, titles_of, unwritten
from ..passages import mentions
from ..redrawing import story_version


@require_safe
def page(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    page_id = readable_page(member, page_id).pk
    return render_live(request, member, _story_page, page_id, "mentions" in request.GET)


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


def _story_page(campaign: Campaign, page_id: int, every_mention: bool) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        chronicle = Chronicle(campaign, referee=viewer.referee, member_id=viewer.variant)
        page = chronicle.page(page_id)
        if not page and viewer.referee:
            return {"page": campaign.pages.get(pk=page_id)}
        if not page:
            raise NotFound(NO_PAGE)
        notes = chronicle.page_notes_on([page])[page.pk]
        ends = chronicle.loose_ends_of([page])[page.pk]
        texts = [page.text, page.secret, *(n.text for n in notes), *(end.text for end in ends)]
        names = chronicle.names_for(texts, also=titles_of(page))
        links, address = names.links, page.get_absolute_url()
        shown = {
            "page": page,
            "links": links,
            "loose_ends": ends,
            **mentions(chronicle, address, titles_of(page), links, every=every_mention),
            "unwritten": unwritten(links, page.text, page.secret) if viewer.referee else (),
            "pins": chronicle.pins_on([page]),
            "upload_limit_mb": UPLOAD_LIMIT_MB,
            **_by_players(chronicle, page, notes, names),
            **_leading_to(chronicle, page),
        }
        if page.kind == PageKind.SERIAL:
            return shown | _of_a_serial(chronicle, page)
        if page.kind == PageKind.HANDOUT:
            filed = page.session_number in chronicle.episode_numbers
            return shown | {"filed": filed, "last_session": chronicle.begun + 1}
        if page.kind == PageKind.PERSON and viewer.referee:
            cast = game_of(campaign).cast
            shown["figures"], shown["figures_template"] = cast.figures(page), cast.figures_template
            shown["may_return"] = page.dead and cast.may_return(page)
        return shown

    regions = [Region("page", story_version(campaign))]
    return LivePage("story/page.html", regions, context, tab="story", variant=player_id)


def _by_players(
    chronicle: Chronicle, page: Page, every_note: list[PageNote], names: Names
) -> dict[str, Any]:
    notes = {note.author_id: note for note in every_note}
    own = notes.pop(chronicle.member_id or 0, PageNote())
    hidden = (one for one in names.pages if chronicle.referee and one.hidden and one != page)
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
    (serial,), villain = chronicle.serials_among([page]), chronicle.villain_of(page)
    billed = chronicle.pages_among(
        page.billings.filter(dropped=False).values_list("page", flat=True)
    )
    recaps = chronicle.campaign.recaps.filter(session_number__in=serial.episodes)
    titles = dict(recaps.values_list("session_number", "title"))
    return {
        "serial": serial,
        "villain": villain,
        "featuring": [one for one in billed.values() if one != villain],
        "episodes": [(number, titles.get(number, "")) for number in serial.episodes],
    }


def _leading_to(chronicle: Chronicle, page: Page) -> dict[str, Any]:
    """The maps that it is pinned on, and the serials that feature it, perhaps as the villain."""
    leading = queries.pages_leading_to(page.campaign_id, page.pk, int(chronicle.referee))
    found = chronicle.readable(leading).values()
    billed_in = []
    for serial in chronicle.serials_among([one for one in found if one.kind == PageKind.SERIAL]):
        villain = chronicle.tells_villain(serial.page) and serial.page.plan.villain_id == page.pk
        if villain or getattr(serial.page, "billed", False):
            billed_in.append((serial.page, villain))
    return {"maps": [one for one in found if one.is_map], "billed_in": billed_in}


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
        saving = reverse("draw-page-portrait", args=[campaign_id, page.pk])
        action = saving if member.is_referee else ""
        return editor_tray(request, page, member.campaign.game, action=action, any_species=True)
    cropping = reverse("crop-page-picture", args=[campaign_id, page.pk])
    return portrait_tray(
        request,
        page.picture_id,
        name=page.title,
        address=page.picture_url,
        crop_address=cropping if member.is_referee else "",
    )
