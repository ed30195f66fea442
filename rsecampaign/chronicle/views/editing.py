"""Making and changing pages. A player may add people and places, and reword their own."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.campaigns.access import as_referee, key_of, member_of, tap_view
from rsecampaign.campaigns.pictures import LONGEST_SIDE, MAP_SIDE, Pixels, picture_from, portrait_of
from rsecampaign.campaigns.taps import AlreadyDone, Tap, new_key, tapping
from rsecampaign.campaigns.texts import text_view, typed
from rsecampaign.campaigns.views.pictures import cropped_again
from rsecampaign.portraits.editor import PartsField
from rsecampaign.rules.refusal import Refusal
from rsecampaign.showing.actions import take_down
from rsecampaign.story.access import (
    as_writer,
    check_may_write,
    edited_page,
    page_for_entry,
    readable_page,
)
from rsecampaign.story.actions import pages
from rsecampaign.story.models import LAST_SESSION, LINE_LIMIT, PageKind
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import (
    LineField,
    NumberField,
    ProseField,
    accepted,
    choices,
    read,
    switched_on,
)
from sheets.games import game_of

PLAYERS_KINDS = (PageKind.PERSON, PageKind.PLACE)
TEXTS = {
    "title": LineField(label="Name"),
    "tagline": LineField(label="In a line", max_length=LINE_LIMIT, required=False),
    "text": ProseField(),
    "secret": ProseField(),
}


class OpeningForm(forms.Form):
    kind = forms.ChoiceField(choices=PageKind, required=False)
    title = LineField(label="Name", max_length=200, required=False)
    session = NumberField(1, LAST_SESSION, required=False)


class PageForm(OpeningForm):
    kind = forms.ChoiceField(choices=PageKind)
    title = LineField(label="Name")
    tagline = LineField(label="In a line", max_length=LINE_LIMIT, required=False)
    template = LineField(required=False)
    hidden = forms.ChoiceField(label="Who sees it", choices=choices("yes", "no"))


@require_safe
def new_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = as_writer(member_of(request, campaign_id))
    campaign, referee, data = member.campaign, member.is_referee, accepted(OpeningForm(request.GET))
    if data["kind"] not in ("", *PLAYERS_KINDS):
        as_referee(member)
    context = {
        **data,
        "campaign": campaign,
        "referee": referee,
        "kinds": [(kind, kind.label) for kind in (PageKind if referee else PLAYERS_KINDS)],
        "templates": game_of(campaign).cast.templates(campaign) if referee else (),
        "key": new_key(),
    }
    return render(request, "story/trays/new.html", context)


@require_POST
def new(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Create a page and redirect to it. A retry redirects to the same page."""
    member = as_writer(member_of(request, campaign_id))
    data = accepted(PageForm(request.POST))
    is_plain = data["hidden"] == "no" and not (data["template"] or data["session"])
    if not (is_plain and data["kind"] in PLAYERS_KINDS):
        as_referee(member)
    try:
        with tapping(member, key_of(request)) as tap:
            page = pages.new_page(
                tap,
                kind=data["kind"],
                title=data["title"],
                tagline=data["tagline"],
                hidden=data["hidden"] == "yes",
                session_number=data["session"],
            )
            if page.kind == PageKind.PERSON:
                game_of(tap.campaign).cast.create_figures(tap, page, data["template"])
            pages.announce(tap, page)
    except AlreadyDone as done:
        page = page_for_entry(member, done.entry)
    return redirect(page)


@text_view
def save_text(request: HttpRequest, tap: Tap, page_id: int, field: str) -> str:
    page = readable_page(tap.member, page_id)
    check_may_write(as_referee(tap.member) if field == "secret" else tap.member, page)
    if field not in TEXTS:
        raise NotFound("A page has no such text.")
    text, version = typed(request, TEXTS[field])
    pages.write(tap, page=page, field=field, text=text, version=version)
    return text


@require_POST
def upload_picture(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    page = edited_page(member_of(request, campaign_id), page_id)
    if not (upload := request.FILES.get("picture")):
        raise Refusal("Choose a picture first.")
    # Decoding is slow, so it is done before the table is locked.
    webp = picture_from(upload, MAP_SIDE if page.kind == PageKind.PLACE else LONGEST_SIDE)
    pixels = portrait_of(webp) if page.kind == PageKind.PERSON else Pixels(webp)
    return set_picture(request, campaign_id, page_id=page_id, pixels=pixels)


@require_POST
def crop_picture(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    page = edited_page(member_of(request, campaign_id), page_id)
    pixels = cropped_again(request, page.picture_id)
    return set_picture(request, campaign_id, page_id=page_id, pixels=pixels)


@tap_view
def draw_portrait(request: HttpRequest, tap: Tap, page_id: int) -> None:
    page = edited_page(tap.member, page_id)
    pages.draw_portrait(tap, page=page, parts=read(request.POST, portrait=PartsField())["portrait"])


@tap_view
def set_picture(request: HttpRequest, tap: Tap, page_id: int, pixels: Pixels | None) -> None:
    pages.set_picture(tap, page=edited_page(tap.member, page_id), pixels=pixels)


@tap_view
def set_hidden(request: HttpRequest, tap: Tap, page_id: int) -> None:
    page = edited_page(tap.member, page_id)
    if hidden := switched_on(request.POST):
        take_down(tap, page=page)
    pages.set_hidden(tap, page=page, hidden=hidden)


@tap_view
def set_secret_out(request: HttpRequest, tap: Tap, page_id: int) -> None:
    pages.set_secret_out(tap, page=edited_page(tap.member, page_id), out=switched_on(request.POST))


@tap_view
def set_dead(request: HttpRequest, tap: Tap, page_id: int) -> None:
    person = edited_page(tap.member, page_id, PageKind.PERSON)
    pages.set_dead(tap, page=person, dead=switched_on(request.POST))


@tap_view
def reincarnate(request: HttpRequest, tap: Tap, page_id: int) -> None:
    person = edited_page(tap.member, page_id, PageKind.PERSON)
    if not game_of(tap.campaign).cast.may_return(person):
        raise Refusal(f"{person} is not of a kind that returns from the dead.")
    pages.reincarnate(tap, page=person)


@tap_view
def set_deleted(request: HttpRequest, tap: Tap, page_id: int) -> None:
    page = edited_page(tap.member, page_id)
    if (deleted := switched_on(request.POST)) and not page.deleted_at:
        take_down(tap, page=page)
    pages.set_deleted(tap, page=page, deleted=deleted)


@tap_view
def file_handout(request: HttpRequest, tap: Tap, page_id: int) -> None:
    handout = edited_page(tap.member, page_id, PageKind.HANDOUT)
    number = read(request.POST, session=NumberField(1, LAST_SESSION, required=False))["session"]
    pages.file_handout(tap, handout=handout, session_number=number)
