import json
import os
import tempfile
from collections.abc import AsyncIterator
from typing import IO, Any

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of
from rsecampaign.web.errors import NotFound
from rsecampaign.web.files import saved_as
from sheets.access import editable_character
from ships.actions import NO_SHIP

from .campaigns import export_campaign
from .exporting import character_document, ship_document
from .spreadsheets import attendance_csv, ledger_csv


@require_safe
def character(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return _as_json(character_document(member, editable_character(member, character_id)))


@require_safe
def ship(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    if not (found := member.campaign.ships.filter(pk=ship_id, deleted_at=None).first()):
        raise NotFound(NO_SHIP)
    return _as_json(ship_document(member, found))


@require_safe
def attendance(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = member_of(request, campaign_id).campaign
    headers = saved_as(campaign.name, "-attendance.csv")
    return HttpResponse(attendance_csv(campaign), "text/csv; charset=utf-8", headers=headers)


@require_safe
def ledger(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = member_of(request, campaign_id).campaign
    headers = saved_as(campaign.name, "-ledger.csv")
    return HttpResponse(ledger_csv(campaign), "text/csv; charset=utf-8", headers=headers)


@require_safe
def campaign(request: HttpRequest, campaign_id: int) -> StreamingHttpResponse:
    """Download a campaign, by way of a temporary file so that no transaction stays open."""
    referee = as_referee(member_of(request, campaign_id))
    file = tempfile.TemporaryFile()  # noqa: SIM115 (`_chunks` closes it)
    export_campaign(referee, file)
    headers = saved_as(referee.campaign.name, f"-{timezone.now():%Y-%m-%d}.rsecampaign")
    # Naming an encoding stops the middleware from compressing the zip again.
    headers |= {"Content-Length": str(file.seek(0, os.SEEK_END)), "Content-Encoding": "identity"}
    return StreamingHttpResponse(_chunks(file), "application/octet-stream", headers=headers)


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    """Stream a file and close it. Under ASGI, Django would read a sync iterator into memory."""
    with file:
        file.seek(0)
        while chunk := file.read(1 << 16):
            yield chunk


def _as_json(document: dict[str, Any]) -> HttpResponse:
    text = json.dumps(document, indent=2, ensure_ascii=False)
    headers = saved_as(document["name"], ".json")
    return HttpResponse(f"{text}\n", "application/json", headers=headers)
