"""The referee plans a serial, and keeps its loose ends. Players may add and reword their own."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.story.access import (
    NO_PAGE,
    as_writer,
    check_may_write,
    edited_loose_end,
    edited_page,
    find_page,
    readable_loose_end,
    readable_page,
)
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
    member = as_writer(member_of(request, campaign_id))
    context = {"member": member, "page": readable_page(member, page_id, PageKind.SERIAL)}
    return render(request, "story/trays/loose_end.html", context)


@require_safe
def edit_loose_end_tray(request: HttpRequest, campaign_id: int, end_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    check_may_write(member, end := readable_loose_end(member, end_id))
    return render(request, "story/trays/loose_end.html", {"member": member, "end": end})


def _loose_end_from(request: HttpRequest, member: Member) -> tuple[str, bool]:
    """The text that was sent, and whether it is to be hidden, which only a referee may ask."""
    data = accepted(LooseEndForm(request.POST))
    if hidden := data["hidden"] == "yes":
        as_referee(member)
    return data["text"], hidden


@tap_view
def add_loose_end(request: HttpRequest, tap: Tap, page_id: int) -> None:
    serial = readable_page(as_writer(tap.member), page_id, PageKind.SERIAL)
    text, hidden = _loose_end_from(request, tap.member)
    serials.add_loose_end(tap, serial=serial, text=text, hidden=hidden)


@tap_view
def edit_loose_end(request: HttpRequest, tap: Tap, end_id: int) -> None:
    check_may_write(tap.member, end := readable_loose_end(tap.member, end_id))
    text, hidden = _loose_end_from(request, tap.member)
    serials.edit_loose_end(tap, end=end, text=text, hidden=hidden)


@tap_view
def set_tied(request: HttpRequest, tap: Tap, end_id: int) -> None:
    serials.set_tied(tap, end=edited_loose_end(tap.member, end_id), tied=switched_on(request.POST))


@tap_view
def reveal_loose_end(request: HttpRequest, tap: Tap, end_id: int) -> None:
    serials.reveal_loose_end(tap, end=edited_loose_end(tap.member, end_id))


@tap_view
def drop_loose_end(request: HttpRequest, tap: Tap, end_id: int) -> None:
    serials.drop_loose_end(tap, end=edited_loose_end(tap.member, end_id))
