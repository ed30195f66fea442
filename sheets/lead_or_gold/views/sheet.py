"""The sheet, and the changes made by hand from it."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.models import Campaign
from rsecampaign.campaigns.prompts import fight_under_way
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.harm import DAMAGES, MOST_PENALTY, Wounds
from rsecampaign.rules.lead_or_gold.pack import UNARMED
from rsecampaign.web.forms import LineField, NumberField, read, switched_on

from ..actions import gear, health, values
from ..display import FighterDisplay
from ..models import Fighter
from ..roster import Roster, roster_to_render

REGIONS = ["head", "vitals", "turn", "values", "arms", "story"]


@require_safe
def sheet(request: HttpRequest, campaign_id: int, character_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _sheet_page, character_id)


def _sheet_page(campaign: Campaign, character_id: int) -> LivePage:
    roster = roster_to_render(campaign)
    fighter = roster.hero(character_id)
    character, shown = fighter.character, FighterDisplay(roster, fighter)
    assert character

    def context(viewer: Viewer) -> dict[str, Any]:
        return {
            "shown": shown,
            "character": character,
            "acts": viewer.can_edit and character.in_play,
            "notes": character.notes if viewer.can_edit else None,
        }

    regions = [Region(name, shown.version) for name in REGIONS]
    return LivePage("lead_or_gold/sheet.html", regions, context, "sheet", character.player_id)


@require_safe
def adjust_tray(request: HttpRequest, campaign_id: int, fighter_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    roster = Roster(member.campaign)
    context = {
        "shown": FighterDisplay(roster, roster.played(member, fighter_id)),
        "referee": member.is_referee,
        "book": roster.book,
        "weapons": [one for one in roster.book.weapons.offered if one.id != UNARMED],
        "damages": DAMAGES,
        "fight": not member.is_referee and fight_under_way(member.campaign),
    }
    return render(request, "lead_or_gold/trays/adjust.html", context)


def _played(tap: Tap, fighter_id: int) -> Fighter:
    return Roster(tap.campaign).played(tap.member, fighter_id)


def _place(request: HttpRequest) -> int:
    return int(read(request.POST, weapon=NumberField(0, 99))["weapon"])


def _word(request: HttpRequest) -> str:
    return str(read(request.POST, value=LineField())["value"])


@tap_view
def reload(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    roster = Roster(tap.campaign)
    gear.reload(tap, roster, fighter=roster.played(tap.member, fighter_id), place=_place(request))


@tap_view
def take(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    fighter = _played(tap, fighter_id)
    gear.take(tap, fighter=fighter, weapon_id=read(request.POST, weapon=LineField())["weapon"])


@tap_view
def drop(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    gear.drop(tap, fighter=_played(tap, fighter_id), place=_place(request))


@tap_view
def wear(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    fighter, form = _played(tap, fighter_id), read(request.POST, armor=LineField(required=False))
    gear.wear(tap, fighter=fighter, armor_id=form["armor"])


@tap_view
def cross(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    fighter = _played(tap, fighter_id)
    values.set_crossed(tap, fighter=fighter, word=_word(request), crossed=switched_on(request.POST))


@tap_view
def flaw(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    as_referee(tap.member)
    change = values.give_flaw if switched_on(request.POST) else values.lift_flaw
    change(tap, fighter=_played(tap, fighter_id), word=_word(request))


@tap_view
def harm(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    roster = Roster(as_referee(tap.member).campaign)
    fighter = roster.present(fighter_id)
    form = read(
        request.POST,
        damage=forms.ChoiceField(choices=DAMAGES),
        x=NumberField(1, 99),
        rank=NumberField(0, 99),
    )
    health.harm(tap, roster, fighter=fighter, **form)


@tap_view
def wounds(request: HttpRequest, tap: Tap, fighter_id: int) -> None:
    roster = Roster(as_referee(tap.member).campaign)
    fighter = roster.present(fighter_id)
    form = read(
        request.POST,
        temporary=NumberField(0, MOST_PENALTY),
        lasting=NumberField(0, MOST_PENALTY),
        felled=forms.BooleanField(required=False),
    )
    health.set_wounds(tap, roster, fighter=fighter, wounds=Wounds(**form))
