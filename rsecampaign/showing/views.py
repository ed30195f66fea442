from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.story.access import find_page
from rsecampaign.story.models import LINE_LIMIT, Page, PageKind
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import (
    IdField,
    LineField,
    NumberField,
    accepted,
    choices,
    read,
    switched_on,
)

from . import actions, pins
from .models import SPAN, Pin
from .previously import previously_in
from .shown import showing_of

SHELVES = {
    PageKind.HANDOUT: "Handouts",
    PageKind.PERSON: "People",
    PageKind.PLACE: "Places",
    PageKind.FACTION: "Factions",
    PageKind.SERIAL: "Serials",
}


class SpotForm(forms.Form):
    x = NumberField(0, SPAN)
    y = NumberField(0, SPAN)


class PointForm(SpotForm):
    picture_id = IdField()


class PinForm(SpotForm):
    label = LineField(label="Name", required=False)
    target = IdField(label="Leads to", required=False)
    hidden = forms.ChoiceField(label="Who sees it", choices=choices("yes", "no"))


def _shelves(campaign: Campaign) -> list[tuple[str, list[Page]]]:
    """The campaign's pages by kind, for a referee to choose from."""
    kept = campaign.pages.filter(deleted_at=None).defer("text", "secret")
    pages = sorted(kept, key=lambda page: page.sort_title)
    shelves = ((name, [p for p in pages if p.kind == kind]) for kind, name in SHELVES.items())
    return [shelf for shelf in shelves if shelf[1]]


@require_safe
def show_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {"campaign": campaign, "shelves": _shelves(campaign)}
    return render(request, "showing/trays/show.html", context)


@tap_view
def show(request: HttpRequest, tap: Tap, page_id: int) -> None:
    actions.show(tap, page=find_page(as_referee(tap.member).campaign, page_id))


@tap_view
def put_away(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    actions.put_away(tap)


@require_safe
def title_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {"campaign": campaign, "showing": showing_of(campaign)}
    return render(request, "showing/trays/title.html", context)


@tap_view
def set_title(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    words = read(
        request.POST,
        title=LineField(required=False),
        subtitle=LineField(label="A line beneath", max_length=LINE_LIMIT, required=False),
    )
    actions.set_title(tap, **words)


@tap_view
def point(request: HttpRequest, tap: Tap) -> None:
    actions.point(tap, **accepted(PointForm(request.POST)))


@require_safe
def pin_tray(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    place = find_page(campaign, page_id, PageKind.PLACE)
    context = {
        "place": place,
        "spot": accepted(SpotForm(request.GET)),
        "pins": place.pins.readable(by_referee=True),
        "shelves": _shelves(campaign),
    }
    return render(request, "showing/trays/pin.html", context)


@tap_view
def add_pin(request: HttpRequest, tap: Tap, page_id: int) -> None:
    place = find_page(as_referee(tap.member).campaign, page_id, PageKind.PLACE)
    form = accepted(PinForm(request.POST))
    pins.add_pin(
        tap,
        place=place,
        x=form["x"],
        y=form["y"],
        label=form["label"],
        target=form["target"] and find_page(tap.campaign, form["target"]),
        hidden=form["hidden"] == "yes",
    )


def _edited_pin(member: Member, pin_id: int) -> Pin:
    theirs = Pin.objects.filter(place__campaign=as_referee(member).campaign)
    if pin := theirs.readable(by_referee=True).select_related("place").filter(pk=pin_id).first():
        return pin
    raise NotFound("There is no such pin.")


@tap_view
def move_pin(request: HttpRequest, tap: Tap, pin_id: int) -> None:
    pins.move_pin(tap, pin=_edited_pin(tap.member, pin_id), **accepted(SpotForm(request.POST)))


@tap_view
def set_pin_hidden(request: HttpRequest, tap: Tap, pin_id: int) -> None:
    pins.set_pin_hidden(tap, pin=_edited_pin(tap.member, pin_id), hidden=switched_on(request.POST))


@tap_view
def remove_pin(request: HttpRequest, tap: Tap, pin_id: int) -> None:
    pins.remove_pin(tap, pin=_edited_pin(tap.member, pin_id))


@require_safe
def previously_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    context = {
        "campaign": campaign,
        "previously": previously_in(campaign),
        "last_session": campaign.sessions.exclude(ended_at=None).order_by("number").last(),
    }
    return render(request, "showing/trays/previously.html", context)


@tap_view
def set_previously(request: HttpRequest, tap: Tap) -> None:
    as_referee(tap.member)
    actions.set_previously(tap, on=switched_on(request.POST))
