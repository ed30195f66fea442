"""The sheet, and the trays that explain its numbers."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import LivePage, Region, Viewer, render_live
from rsecampaign.campaigns.models import Campaign, Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.web.forms import LineField, NumberField, accepted
from sheets.access import can_edit

from ..actions import rulings
from ..display import display_of, links_of
from ..heroes import find_hero
from ..models import Hero
from ..numbers import number_of

REGIONS = ["head", "vitals", "arms", "skills", "studies", "shticks", "gear", "story", "road"]
MOST_NUMBERS = 4


class RulingForm(forms.Form):
    number = LineField(max_length=80)
    amount = NumberField(-99, 99)
    reason = LineField(max_length=120)

    def clean_amount(self) -> int:
        if not (amount := self.cleaned_data["amount"]):
            raise forms.ValidationError("Zero would change nothing.")
        # Phone keypads have no minus sign, so the form has a button for each direction.
        return int(-abs(amount) if self.data.get("lower") else amount)


@require_safe
def sheet(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    return render_live(request, member_of(request, campaign_id), _sheet_page, hero_id)


def _sheet_page(campaign: Campaign, hero_id: int) -> LivePage:
    shown = display_of(campaign, hero_id)
    hero, character = shown.hero, shown.hero.character

    def context(viewer: Viewer) -> dict[str, Any]:
        acts, links = viewer.can_edit and character.in_play, shown.links
        return {
            "shown": shown,
            "hero": hero,
            "sheet": hero.sheet,
            "character": character,
            "player": character.player,
            "links": links,
            "acts": acts,
            # A tap on a skill rolls it or, for an onlooker, explains it.
            "tapped": f"{links['roll_tray']}?roll=" if acts else f"{links['numbers']}?of=",
            "notes": character.notes if viewer.can_edit else None,
        }

    build, person, kit, whole = shown.versions
    versions = {"vitals": whole, "arms": kit, "gear": kit, "skills": build}
    regions = [Region(name, versions.get(name, person)) for name in REGIONS]
    return LivePage("rocketship/sheet.html", regions, context, "sheet", character.player_id)


def tray_context(member: Member, hero: Hero) -> dict[str, Any]:
    acts = can_edit(member, hero.character) and hero.character.in_play
    return {"hero": hero, "links": links_of(hero), "referee": member.is_referee, "acts": acts}


@require_safe
def numbers(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    hero = find_hero(member.campaign, hero_id)
    keys = request.GET.get("of", "").split(",")[:MOST_NUMBERS]
    context = {"numbers": [number_of(hero, key) for key in keys]}
    return render(request, "rocketship/trays/numbers.html", tray_context(member, hero) | context)


def _ruling(request: HttpRequest, tap: Tap, hero_id: int) -> dict[str, Any]:
    as_referee(tap.member)
    hero, form = find_hero(tap.campaign, hero_id), accepted(RulingForm(request.POST))
    number = number_of(hero, form["number"])
    return {"hero": hero, "number": number, "amount": form["amount"], "reason": form["reason"]}


@tap_view
def adjust(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    rulings.adjust(tap, **_ruling(request, tap, hero_id))


@tap_view
def lift(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    rulings.lift(tap, **_ruling(request, tap, hero_id))


@tap_view
def lift_complication(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    as_referee(tap.member)
    hero, complication = find_hero(tap.campaign, hero_id), request.POST.get("complication", "")
    rulings.lift_complication(tap, hero=hero, complication_id=complication)
