from typing import Any, NamedTuple
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, NumberField, accepted, choices, read, switched_on

from .. import rewind, secrecy, stars, undo
from ..access import as_referee, member_of, tap_view
from ..live.pages import LivePage, Viewer, player_id, render_live
from ..models import WORDS, Campaign, EntryQuerySet, Kind, Member
from ..taps import Tap

PAGE_LENGTH = 40
# What the filter offers, and the kinds of entry that each choice covers.
KINDS = {
    "rolls": [Kind.ROLL, Kind.REVEAL],
    "play": [Kind.PLAY],
    "fights": [Kind.FIGHT],
    "ships": [Kind.SHIP, Kind.PANEL],
    "rulings": [Kind.RULING, Kind.UNDO],
    "characters": [Kind.CHARACTER],
    "story": [Kind.STORY],
    "words": list(WORDS),
    "writing": [Kind.TEXT],
    "sessions": [Kind.SESSION],
    "dates": [Kind.DATE, Kind.ANSWER],
    "people": [Kind.PEOPLE],
}
STARRED = "highlights"


class FilterForm(forms.Form):
    session = NumberField(1, 10**9, required=False)
    person = IdField(required=False)
    kind = forms.ChoiceField(choices=choices(STARRED, *KINDS), required=False)
    before = IdField(required=False)


class Filter(NamedTuple):
    session: int | None
    person: int | None
    kind: str
    before: int | None


@require_safe
def log(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return render_live(request, member, _log_page, Filter(**accepted(FilterForm(request.GET))))


def _log_page(campaign: Campaign, wanted: Filter) -> LivePage:
    matching = _matching(campaign, wanted)

    def context(viewer: Viewer) -> dict[str, Any]:
        entries = matching.readable(by_referee=viewer.referee, roller_id=viewer.variant)
        page = list(entries[: PAGE_LENGTH + 1])
        narrowed = {name: value for name, value in wanted._asdict().items() if value}
        narrowed.pop("before", None)
        return {
            "entries": page[:PAGE_LENGTH],
            "older": page[PAGE_LENGTH - 1].number if len(page) > PAGE_LENGTH else None,
            "wanted": wanted,
            "query": urlencode(narrowed),
            "sessions": campaign.sessions.order_by("-number"),
            "people": campaign.members.by_name(),
            "kinds": [STARRED, *KINDS],
        }

    return LivePage("campaigns/log.html", ["entries"], context, tab="log", variant=player_id)


def _matching(campaign: Campaign, wanted: Filter) -> EntryQuerySet:
    entries = campaign.entries.all()
    if wanted.session:
        # A session's pages run until the next one begins, so that no entry falls between two.
        numbers = (wanted.session, wanted.session + 1)
        starts = campaign.sessions.filter(number__in=numbers).order_by("number")
        first, *following = starts.values_list("first_entry", flat=True) or [None]
        if first is None:
            raise NotFound("There is no such session in this campaign.")
        entries = entries.filter(number__gte=first)
        if following:
            entries = entries.filter(number__lt=following[0])
    if wanted.person:
        entries = entries.filter(actor=wanted.person)
    if wanted.kind == STARRED:
        entries = entries.starred()
    elif wanted.kind:
        entries = entries.filter(kind__in=KINDS[wanted.kind])
    return entries.filter(number__lt=wanted.before) if wanted.before else entries


@tap_view
def reveal(request: HttpRequest, tap: Tap, number: int) -> None:
    secrecy.reveal(tap, number=number)


@tap_view
def set_starred(request: HttpRequest, tap: Tap, number: int) -> None:
    stars.set_starred(tap, number=number, starred=switched_on(request.POST))


@require_POST
def undo_entry(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    try:
        return _undo(request, campaign_id, number=number)
    except undo.Blocked as blocked:
        if not member_of(request, campaign_id).is_referee:
            raise
        context = {"campaign_id": campaign_id, "chain": blocked.chain, "last": blocked.chain[-1]}
        return render(request, "campaigns/undo_chain.html", context, status=409)


@tap_view
def _undo(request: HttpRequest, tap: Tap, number: int) -> None:
    through = read(request.POST, through=IdField(required=False))["through"]
    undo.undo(tap, number=number, through=through or 0)


@require_safe
def rewind_tray(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    return rewind_preview(request, as_referee(member_of(request, campaign_id)), number)


def rewind_preview(request: HttpRequest, referee: Member, number: int) -> HttpResponse:
    planned = rewind.plan(referee, number)
    context = {
        "first": planned.entries[0],
        "last": planned.entries[-1],
        "taken_back": [entry for entry in planned.taken_back if entry.readable_by(referee)],
        "left": [entry for entry in planned.left if entry.readable_by(referee)],
    }
    return render(request, "campaigns/rewind.html", context)


@tap_view
def rewind_to(request: HttpRequest, tap: Tap, number: int) -> None:
    as_referee(tap.member)
    rewind.rewind(tap, number=number, **read(request.POST, through=IdField(required=False)))
