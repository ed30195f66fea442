"""The referee plans a serial, and keeps its loose ends."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.story.access import NO_PAGE, edited_loose_end, edited_page, find_page
from rsecampaign.story.actions import serials
from rsecampaign.story.models import LAST_SESSION, LINE_LIMIT, PageKind
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import (
    IdField,
    LineField,
    NumberField,
    WordsField,
    accepted,
    choices,
    switched_on,
)

from ..chronicle import Chronicle
from .contents import CAST


class PlanForm(forms.Form):
    opens_with = NumberField(1, LAST_SESSION, label="First session", required=False)
    episodes = NumberField(1, 99, required=False)
    villain = IdField(required=False)
    featuring = WordsField()


class LooseEndForm(forms.Form):
    text = LineField(label="Loose end", max_length=LINE_LIMIT)
    hidden = forms.ChoiceField(label="Who sees it", choices=choices("yes", "no"))


@require_safe
def plan_tray(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    serial = edited_page(member, page_id, PageKind.SERIAL)
    chronicle = Chronicle(member.campaign, referee=True)
    context = {
        "page": serial,
        "serial": next((one for one in chronicle.serials if one.page == serial), None),
        "lists": [(kind, title, chronicle.of_kind(kind)) for kind, title in CAST.items()],
        "billed": set(serial.billings.filter(dropped=False).values_list("page", flat=True)),
    }
    return render(request, "story/trays/plan.html", context)


@tap_view
def set_plan(request: HttpRequest, tap: Tap, page_id: int) -> None:
    serial = edited_page(tap.member, page_id, PageKind.SERIAL)
    data = accepted(PlanForm(request.POST))
    cast = {str(page.pk): page for page in tap.campaign.pages.filter(kind__in=CAST)}
    if not cast.keys() >= set(data["featuring"]):
        raise NotFound(NO_PAGE)
    serials.set_plan(
        tap,
        serial=serial,
        opens_with=data["opens_with"],
        episodes=data["episodes"],
        villain=find_page(tap.campaign, data["villain"], *CAST) if data["villain"] else None,
        featuring=[cast[page_id] for page_id in data["featuring"]],
    )


@tap_view
def set_villain_secret(request: HttpRequest, tap: Tap, page_id: int) -> None:
    serial = edited_page(tap.member, page_id, PageKind.SERIAL)
    serials.set_villain_secret(tap, serial=serial, secret=switched_on(request.POST))


@require_safe
def loose_end_tray(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    serial = edited_page(member_of(request, campaign_id), page_id, PageKind.SERIAL)
    return render(request, "story/trays/loose_end.html", {"page": serial})


@tap_view
def add_loose_end(request: HttpRequest, tap: Tap, page_id: int) -> None:
    serial = edited_page(tap.member, page_id, PageKind.SERIAL)
    data = accepted(LooseEndForm(request.POST))
    serials.add_loose_end(tap, serial=serial, text=data["text"], hidden=data["hidden"] == "yes")


@tap_view
def set_tied(request: HttpRequest, tap: Tap, end_id: int) -> None:
    serials.set_tied(tap, end=edited_loose_end(tap.member, end_id), tied=switched_on(request.POST))


@tap_view
def reveal_loose_end(request: HttpRequest, tap: Tap, end_id: int) -> None:
    serials.reveal_loose_end(tap, end=edited_loose_end(tap.member, end_id))


@tap_view
def drop_loose_end(request: HttpRequest, tap: Tap, end_id: int) -> None:
    serials.drop_loose_end(tap, end=edited_loose_end(tap.member, end_id))
