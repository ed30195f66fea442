"""The ship builder, which also refits."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.live.pages import render_static
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold import ships
from rsecampaign.rules.lead_or_gold.ships import CLASSES, MOST_GUNS, MOST_POINTS, Design, Gun
from rsecampaign.rules.refusal import Refusal, refuse_any
from rsecampaign.web.forms import LineField, NumberField, accepted, choices, read, switched_on
from sheets.lead_or_gold.packs import rulebook_of
from ships.actions import find_ship

from ..actions import yard
from ..fleet import fleet_of

PAGE = "lead_or_gold/ships/builder.html"
BLANK = Design(armor=2, speed=2, guns=(Gun(name="Blaster", firepower=2),), hands=2)


class DesignForm(forms.Form):
    ship_class = forms.ChoiceField(choices=choices(*CLASSES), label="Class")
    armor = NumberField(0, MOST_POINTS, required=False)
    speed = NumberField(0, MOST_POINTS, required=False)
    shipwright = LineField(required=False)
    personality = LineField(max_length=ships.PERSONALITY_LIMIT, required=False)
    hands = NumberField(0, ships.MOST_HANDS, required=False)
    crew_rank = NumberField(1, ships.MOST_CREW_RANK, required=False, label="Their Rank")


class GunForm(forms.Form):
    name = LineField(required=False, label="Weapon")
    firepower = NumberField(0, MOST_POINTS, required=False)


def _design(data: QueryDict) -> Design:
    """The design in the builder's form. A weapon row with no name and no Firepower is empty."""
    rows = [accepted(GunForm(data, prefix=f"gun{place}")) for place in range(1, MOST_GUNS + 1)]
    refuse_any(
        [
            f"{row['name']} needs a Firepower of at least 1. To do without it, clear its name."
            for row in rows
            if row["name"] and not row["firepower"]
        ]
    )
    guns = tuple(
        Gun(name=row["name"] or f"Weapon {place}", firepower=row["firepower"])
        for place, row in enumerate(rows, 1)
        if row["firepower"]
    )
    return Design(**accepted(DesignForm(data)), guns=guns)


def _read_ship(tap: Tap, data: QueryDict) -> dict[str, Any]:
    form = read(data, name=LineField(), hostile=forms.BooleanField(required=False))
    if form["hostile"]:
        as_referee(tap.member)
    return form | {"design": _design(data)}


def _page(
    request: HttpRequest, member: Member, design: Design, context: Mapping[str, Any]
) -> HttpResponse:
    shown = {
        "tab": "ships",
        "design": design,
        "classes": CLASSES,
        "guns": [*design.guns, *[None] * MOST_GUNS][:MOST_GUNS],
        "most_hands": ships.MOST_HANDS,
        "most_rank": ships.MOST_CREW_RANK,
    }
    return render_static(request, member, PAGE, {**shown, **context})


@require_safe
def builder(request: HttpRequest, campaign_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    plans = rulebook_of(member.campaign).ships
    plan = plans.get(request.GET.get("plan", ""))
    context = {"plans": plans.offered, "plan": plan, "name": plan.name if plan else ""}
    return _page(request, member, plan or BLANK, context)


@require_safe
def standing(request: HttpRequest, campaign_id: int) -> HttpResponse:
    rulebook_of(member_of(request, campaign_id).campaign)
    try:
        context: dict[str, Any] = {"design": _design(request.GET)}
    except Refusal as refusal:
        context = {"faults": refusal.reasons}
    return render(request, f"{PAGE}#standing", context)


@tap_view
def build(request: HttpRequest, tap: Tap) -> None:
    rulebook_of(tap.campaign)
    yard.build(tap, **_read_ship(tap, request.POST))


@require_safe
def newest(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Redirects to the newest ship, whose URL the builder's form cannot know."""
    decks = fleet_of(member_of(request, campaign_id).campaign).decks
    return redirect(decks[-1].craft) if decks else redirect("crafts:hangar", campaign_id)


@require_safe
def refitting(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    deck = fleet_of(member.campaign).editable(member, ship_id)
    return _page(request, member, deck.design, {"deck": deck, "name": deck.name})


@tap_view
def refit(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    deck = fleet_of(tap.campaign).editable(tap.member, ship_id)
    yard.refit(tap, deck=deck, **_read_ship(tap, request.POST))


@tap_view
def set_deleted(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet, ship = fleet_of(tap.campaign), find_ship(tap.member, ship_id)
    in_battle = fleet.battle and ship_id in fleet.battle.line
    if (ship.craft.hostile or in_battle) and not tap.member.is_referee:
        raise PermissionDenied("Only a referee can do that to an enemy, or to a ship in battle.")
    yard.set_deleted(tap, fleet, ship=ship, deleted=switched_on(request.POST))
