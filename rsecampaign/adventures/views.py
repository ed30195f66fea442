"""The referee's page of adventures: adding one, and saving a serial as one."""

from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

from django.db.models import Count, Model
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, key_of, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.models import Campaign, Entry, Kind, Member, UndoBy
from rsecampaign.campaigns.packs import load
from rsecampaign.campaigns.taps import AlreadyDone, Tap, new_key, tapping
from rsecampaign.improvising.models import RandomTable
from rsecampaign.plans.display import prep_version
from rsecampaign.plans.models import Outline
from rsecampaign.plans.slots import Slot
from rsecampaign.rules.envelopes import game_in
from rsecampaign.rules.files import ILLUSTRATED_LIMIT, parse_document
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.words import listed
from rsecampaign.story.access import edited_page
from rsecampaign.story.models import LINE_LIMIT, Page, PageKind
from rsecampaign.transfer.views import PREVIEW, previewing, upload_in
from rsecampaign.web.errors import NotFound
from rsecampaign.web.files import saved_as
from rsecampaign.web.forms import LineField, read
from sheets.models import Character
from ships import actions as ship_actions
from ships.models import Ship

from .adding import ADDED, Addition, add_adventure, check_game
from .contents import Rows, SerialContents
from .documents import json_schema
from .models import Part
from .reading import CheckedAdventure, is_adventure
from .saving import SavedAdventure
from .starters import has_starter, starter

CHOICES: dict[type[Model], tuple[str, str]] = {
    Page: ("page", "Pages"),
    RandomTable: ("table", "Tables"),
    Ship: ("ship", "Ships"),
    Character: ("hero", "Your characters, as ready-made heroes"),
}
"""What a referee may choose to save: the name of each list's field, and its heading."""


class ListedSerial(NamedTuple):
    page: Page
    episodes: list[tuple[Slot, str, int]]
    """Each with its title and its number of scenes."""
    waiting: list[Ship]
    added_by: Entry | None


@require_safe
def adventures(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return render_live(request, as_referee(member_of(request, campaign_id)), _adventures_page)


def _adventures_page(campaign: Campaign) -> LivePage:
    def context(viewer: Viewer) -> dict[str, Any]:
        serials = _listed_serials(campaign)
        adventures = (getattr(one.page, "adventure", None) for one in serials)
        return {
            "serials": serials,
            "starter": starter(campaign.game) if has_starter(campaign.game) else None,
            "has_starter": any(one and one.is_starter for one in adventures),
            "limit_mb": ILLUSTRATED_LIMIT // 10**6,
        }

    regions = [Region("shelf", prep_version(campaign))]
    return LivePage("adventures/shelf.html", regions, context, "plans", referees_only=True)


def _listed_serials(campaign: Campaign) -> list[ListedSerial]:
    pages = campaign.pages.filter(kind=PageKind.SERIAL, deleted_at=None).defer("text", "secret")
    outlines = Outline.objects.filter(serial__campaign=campaign)
    titles = {(pk, n): title for pk, n, title in outlines.values_list("serial", "number", "title")}
    scenes = campaign.scenes.filter(deleted=False).values_list("serial", "number")
    sizes = {(pk, number): size for pk, number, size in scenes.annotate(size=Count("pk"))}
    waiting: dict[int, list[Any]] = defaultdict(list)
    for part in Part.objects.filter(ship__campaign=campaign, ship__hidden=True).select_related(
        "ship"
    ):
        waiting[part.serial_id].append(part.ship)
    standing = campaign.entries.filter(kind=Kind.TEXT, undone_at=None, undo_by=UndoBy.REFEREES)
    additions = standing.filter(text__startswith=ADDED).defer("earlier")
    by_subject = {subject: entry for entry in additions for subject in entry.subjects}
    nights = dict(campaign.recaps.values_list("session_number", "title"))
    planned = {key for key in {*titles, *sizes} if key[0]}

    def episode(serial: Page, number: int) -> tuple[Slot, str, int]:
        slot, key = Slot(campaign.pk, serial, number), (serial.pk, number)
        return slot, nights.get(slot.session or 0) or titles.get(key, ""), sizes.get(key, 0)

    return [
        ListedSerial(
            page,
            [episode(page, n) for pk, n in sorted(planned) if pk == page.pk],
            waiting[page.pk],
            by_subject.get(page.subjects[0]),
        )
        for page in pages.select_related("adventure")
        .annotate(heroes=Count("ready_made_heroes"))
        .order_by("-pk")
    ]


@tap_view
def add_starter(request: HttpRequest, tap: Tap) -> None:
    if not has_starter(as_referee(tap.member).campaign.game):
        raise NotFound("This game has no starter adventure.")
    add_adventure(tap, adventure=starter(tap.campaign.game))


@previewing
def add_file(request: HttpRequest, campaign_id: int) -> HttpResponse:
    referee = as_referee(member_of(request, campaign_id))
    campaign, (file, name, seal) = referee.campaign, upload_in(request)
    if not is_adventure(document := parse_document(file, name)):
        raise Refusal("This is not an adventure, which begins “format: rsecampaign-adventure/1”.")
    check_game(campaign, game_in(document))
    adventure = CheckedAdventure(document, packs=list(map(load, campaign.pack_revisions)))
    if request.POST.get("seal") != seal:
        written = adventure.file
        facts = [written.tagline, written.credit, listed(adventure.contents)]
        context = {
            "name": written.title,
            "facts": [*filter(None, facts), "Players see none of it until you reveal it"],
            "cautions": list(Addition(campaign, adventure).cautions),
            "button": "Add it, hidden",
        }
        return render(request, PREVIEW, context | {"seal": seal, "key": new_key()})
    with suppress(AlreadyDone), tapping(referee, key_of(request)) as tap:
        add_adventure(tap, adventure=adventure)
    return redirect("adventures", campaign_id)


@tap_view
def bring_on(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    ship = ship_actions.find_ship(as_referee(tap.member), ship_id)
    ship_actions.set_deleted(tap, ship=ship, deleted=False)


def _saved(request: HttpRequest, referee: Member, contents: SerialContents) -> SavedAdventure:
    """With the choices of the tray's form or, if the address has none, the usual ones."""
    if "credit" not in request.GET:
        return SavedAdventure(referee, contents)
    credit = read(request.GET, credit=LineField(max_length=LINE_LIMIT, required=False))["credit"]
    return SavedAdventure(referee, contents, chosen=_chosen(request, contents), credit=credit)


def _chosen(request: HttpRequest, contents: SerialContents) -> Rows:
    return {
        model: [row for row in rows if str(row.pk) in request.GET.getlist(CHOICES[model][0])]
        for model, rows in contents.eligible.items()
    }


def _contents_of(referee: Member, page_id: int) -> SerialContents:
    serial = edited_page(referee, page_id, PageKind.SERIAL)
    if serial.deleted_at:
        raise NotFound("That serial is deleted. Restore it first.")
    return SerialContents(serial)


@require_safe
def save_tray(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    """The choices, and what the file would hold. A change of choice asks for the latter alone."""
    referee = as_referee(member_of(request, campaign_id))
    contents = _contents_of(referee, page_id)
    context: dict[str, Any] = {"page": contents.serial}
    try:
        saved = _saved(request, referee, contents)
        context |= {"saved": saved, "size": len(saved.as_file()[1])}
    except Refusal as refusal:
        context["faults"] = refusal.reasons[:10]
    if "credit" in request.GET:
        return render(request, "adventures/save_tray.html#verdict", context)
    usual = {row for rows in contents.usual.values() for row in rows}
    context["choices"] = [
        (*CHOICES[model], sorted(rows, key=lambda row: row not in usual), usual)
        for model, rows in contents.eligible.items()
        if rows
    ]
    return render(request, "adventures/save_tray.html", context)


@require_safe
def download(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    referee = as_referee(member_of(request, campaign_id))
    contents = _contents_of(referee, page_id)
    ending, content = _saved(request, referee, contents).as_file()
    headers = saved_as(contents.serial.title, ending)
    return HttpResponse(content, f"application/{ending[1:]}", headers=headers)


@require_safe
def schema(request: HttpRequest, campaign_id: int) -> HttpResponse:
    game = as_referee(member_of(request, campaign_id)).campaign.game
    headers = saved_as(game, "-adventure.schema.json")
    return JsonResponse(json_schema(game), json_dumps_params={"indent": 2}, headers=headers)
