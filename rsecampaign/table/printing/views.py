from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of
from rsecampaign.campaigns.live.screens import show_still
from rsecampaign.campaigns.models import Member
from rsecampaign.web.problems import Missing
from sheets.access import check_not_deleted, find_character, keeps

from .booklet import booklet
from .game import Printout, Request, Shelf
from .games import game_of


@require_safe
def contents(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    campaign, chronicle = member.campaign, reverse("print-chronicle", args=[campaign_id])
    party = sorted(campaign.characters.kept(), key=lambda one: not one.in_play)
    sheets = [(one.name, reverse("print-sheet", args=[campaign_id, one.pk])) for one in party]
    shelves = [
        Shelf(
            "Character sheets",
            "On A4 or Letter, with boxes for whatever the pencil changes.",
            [*sheets, ("A blank sheet", reverse("print-blank-sheet", args=[campaign_id]))],
        ),
        *game_of(campaign).shelves(campaign),
        Shelf(
            "The chronicle",
            "The serials, sessions and cast, as a booklet.",
            [("The table's edition", chronicle)]
            + [("The referee's edition, with secrets", f"{chronicle}?secrets=yes")]
            * member.is_referee,
        ),
    ]
    context = {"shelves": shelves, "tab": "print"}
    return show_still(request, member, "printing/contents.html", context)


@require_safe
def sheet(request: HttpRequest, campaign_id: int, character_id: int | None = None) -> HttpResponse:
    member, character = member_of(request, campaign_id), None
    if character_id is not None:
        character = find_character(member.campaign, character_id)
        check_not_deleted(character)
    notes = character.notes if character and keeps(member, character) else ""
    printout = game_of(member.campaign).sheet(member.campaign, character)
    return _show(request, member, printout, character=character, notes=notes)


@require_safe
def chronicle(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    return _show(request, member, booklet(member.campaign, secrets=_secrets(request, member)))


@require_safe
def other(request: HttpRequest, campaign_id: int, kind: str, key: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    if not (make := game_of(member.campaign).others.get(kind)):
        raise Missing("This game has nothing of that kind to print.")
    return _show(request, member, make(Request(member, key, _secrets(request, member))))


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
