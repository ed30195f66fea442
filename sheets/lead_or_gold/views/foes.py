"""The referee's side: foes, the cast's figures, and an idea for an episode."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import pick, system_dice
from rsecampaign.rules.lead_or_gold.pack import MOST_WEAPONS, UNARMED, Figures
from rsecampaign.rules.lead_or_gold.rulebook import Rulebook
from rsecampaign.rules.refusal import Refusal
from rsecampaign.story.models import Page, PageKind
from rsecampaign.web.forms import IdField, LineField, NumberField, read
from sheets.cast import find_person

from .. import cast
from ..actions import foes
from ..forms import read_figures
from ..models import CastFigures
from ..packs import rulebook_of
from ..roster import Roster

MOST_AT_ONCE = 6


def _figures_form(book: Rulebook, figures: Figures) -> dict[str, Any]:
    return {
        "book": book,
        "figures": figures,
        "carried": [*figures.weapons, "", ""][:MOST_WEAPONS],
        "weapons": [one for one in book.weapons.values() if one.id != UNARMED],
    }


@require_safe
def tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    known = campaign.pages.filter(kind=PageKind.PERSON, deleted_at=None, hidden=False, dead=False)
    context = {
        **_figures_form(rulebook_of(campaign), Figures()),
        "campaign": campaign,
        "people": sorted(known, key=lambda page: page.sort_title),
        "numbers": range(1, MOST_AT_ONCE + 1),
    }
    return render(request, "lead_or_gold/trays/foe.html", context)


def _chosen(roster: Roster, request: HttpRequest) -> tuple[str, Figures, Page | None]:
    book = roster.book
    match read(request.POST, foe=LineField(max_length=80, required=False))["foe"].split("."):
        case ["enemy" | "ready" as kind, key]:
            entry = (book.enemies if kind == "enemy" else book.characters).find_offered(key)
            return entry.name, cast.figures_from(entry), None
        case ["cast", key]:
            page = find_person(roster.campaign, read({"who": key}, who=IdField())["who"])
            foes.check_known(page)
            return page.title, cast.figures_of(page), page
    return read(request.POST, name=LineField())["name"], read_figures(book, request.POST), None


@tap_view
def bring_on(request: HttpRequest, tap: Tap) -> None:
    roster = Roster(as_referee(tap.member).campaign)
    name, figures, page = _chosen(roster, request)
    number = read(request.POST, number=NumberField(1, MOST_AT_ONCE, required=False))["number"]
    foes.bring_on(tap, roster, name=name, figures=figures, number=number or 1, page=page)


@tap_view
def dismiss(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    roster = Roster(as_referee(tap.member).campaign)
    foes.dismiss(tap, roster, foe=roster.present(fighter_id))


@tap_view
def rename(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    roster, form = (
        Roster(as_referee(tap.member).campaign),
        read(request.POST, name=LineField(label="Name")),
    )
    foes.rename(tap, roster, foe=roster.present(fighter_id), **form)


@require_safe
def figures_tray(request: HttpRequest, campaign_id: int, page_id: int) -> HttpResponse:
    campaign = as_referee(member_of(request, campaign_id)).campaign
    book, page = rulebook_of(campaign), find_person(campaign, page_id)
    context = _figures_form(book, cast.figures_of(page)) | {"page": page}
    return render(request, "lead_or_gold/trays/figures.html", context)


@tap_view
def set_figures(request: HttpRequest, tap: Tap, page_id: int) -> None:
    book = rulebook_of(as_referee(tap.member).campaign)
    page = find_person(tap.campaign, page_id)
    CastFigures.set_figures(tap, page, read_figures(book, request.POST))


@require_safe
def episode_tray(request: HttpRequest, campaign_id: int) -> HttpResponse:
    episodes = rulebook_of(as_referee(member_of(request, campaign_id)).campaign).episodes.offered
    fresh = [one for one in episodes if one.id != request.GET.get("not")] or episodes
    if not fresh:
        raise Refusal("Every episode has been retired. Write some under Homebrew.")
    return render(request, "lead_or_gold/trays/episode.html", {"episode": pick(fresh, system_dice)})
