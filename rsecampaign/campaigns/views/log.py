from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from rsecampaign.web.forms import NumberField, accepted

from .. import undo
from ..access import member_of, tap_view
from ..live.screens import Scene, Viewer, show
from ..models import Campaign
from ..taps import Tap

PAGE_LENGTH = 40


class PlaceForm(forms.Form):
    before = NumberField(1, 10**15, required=False)
    through = NumberField(1, 10**15, required=False)


@require_safe
def log(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return show(request, member, _log_scene, accepted(PlaceForm(request.GET))["before"])


def _log_scene(campaign: Campaign, before: int | None) -> Scene:
    def context(viewer: Viewer) -> dict[str, Any]:
        entries = campaign.entries.readable(by_referee=viewer.referee)
        page = list((entries.filter(number__lt=before) if before else entries)[: PAGE_LENGTH + 1])
        older = page[PAGE_LENGTH - 1].number if len(page) > PAGE_LENGTH else None
        return {"entries": page[:PAGE_LENGTH], "older": older, "before": before}

    return Scene("campaigns/log.html", ["entries"], context, tab="log")


@require_POST
def undo_entry(request: HttpRequest, campaign_id: int, number: int) -> HttpResponse:
    try:
        return _undo(request, campaign_id, number=number)
    except undo.Blocked as blocked:
        if not member_of(request, campaign_id).is_referee:
            raise
        context = {"campaign_id": campaign_id, "chain": blocked.chain, "last": blocked.chain[-1]}
        return render(request, "campaigns/rewind.html", context, status=409)


@tap_view
def _undo(request: HttpRequest, tap: Tap, number: int) -> None:
    undo.undo(tap, number=number, through=accepted(PlaceForm(request.POST))["through"] or 0)
