from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

import sheets.games
import ships.games
from rsecampaign.campaigns.access import as_referee, member_of
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.models import Member
from rsecampaign.rules.words import alphabetical
from rsecampaign.web.errors import NotFound
from sheets.access import can_edit, check_not_deleted, find_character
from sheets.printouts import Printout, PrintRequest, PrintSection

from .booklet import booklet


@require_safe
def contents(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    campaign, chronicle = member.campaign, reverse("print-chronicle", args=[campaign_id])
    party = sorted(
        campaign.characters.not_deleted(), key=lambda one: (not one.in_play, alphabetical(one.name))
    )
    links = [(one.name, reverse("print-sheet", args=[campaign_id, one.pk])) for one in party]
    fleet = ships.games.game_of(campaign)
    editions = [("The table's edition", chronicle)]
    if member.is_referee:
        editions.append(("The referee's edition, with secrets", f"{chronicle}?secrets=yes"))
    sections = [
        PrintSection(
            "Character sheets",
            "On A4 or Letter, with boxes for whatever the pencil changes.",
            [*links, ("A blank sheet", reverse("print-blank-sheet", args=[campaign_id]))],
        ),
        PrintSection(
            "Pocket sheets",
            "One file each, which opens on a phone with no signal and no server.",
            [(one.name, reverse("pocket-sheet", args=[campaign_id, one.pk])) for one in party],
        ),
        *(fleet.print_sections(campaign) if fleet else ()),
        PrintSection("The chronicle", "The serials, sessions and cast, as a booklet.", editions),
    ]
    context = {"sections": sections, "tab": "print"}
    return render_static(request, member, "printing/contents.html", context)


@require_safe
def sheet(request: HttpRequest, campaign_id: int, character_id: int | None = None) -> HttpResponse:
    member, character = member_of(request, campaign_id), None
    if character_id is not None:
        character = find_character(member.campaign, character_id)
        check_not_deleted(character)
    notes = character.notes if character and can_edit(member, character) else ""
    printout = sheets.games.game_of(member.campaign).printout(member.campaign, character)
    return _show(request, member, printout, character=character, notes=notes)


@require_safe
def chronicle(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return _show(request, member, booklet(member.campaign, secrets=_secrets(request, member)))


@require_safe
def other(request: HttpRequest, campaign_id: int, kind: str, key: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    fleet = ships.games.game_of(member.campaign)
    if not (fleet and (make := fleet.printouts.get(kind))):
        raise NotFound("This game has nothing of that kind to print.")
    asked = PrintRequest(member, key, _secrets(request, member), request.GET.get("paper", ""))
    return _show(request, member, make(asked))


def _secrets(request: HttpRequest, member: Member) -> bool:
    return request.GET.get("secrets") == "yes" and as_referee(member).is_referee


def _show(request: HttpRequest, member: Member, printout: Printout, **more: Any) -> HttpResponse:
    frame = {
        "campaign": member.campaign,
        "title": printout.title,
        "secrets": _secrets(request, member),
        "has_editions": printout.has_secrets and member.is_referee,
    }
    return render(request, printout.template, {**printout.context, **frame, **more})
