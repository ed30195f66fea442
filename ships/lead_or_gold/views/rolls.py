"""Firing, repair, and taking damage off the areas."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.lead_or_gold.rolls import Attempt
from rsecampaign.rules.lead_or_gold.ships import ARMOR, FIRST_GUN, MOST_POINTS
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.forms import IdField, NumberField, accepted, choices, read
from sheets.lead_or_gold.actions import contests
from sheets.lead_or_gold.deed import Plan, deed_named
from sheets.lead_or_gold.models import Fighter
from sheets.lead_or_gold.tray import AttemptForm, attempt_of, preview, throw_of
from sheets.lead_or_gold.views.contests import contest_view, unsettled_tray

from ..actions import hulls
from ..deeds import Gunnery, Repair
from ..fleet import Deck, fleet_of


class CrewForm(AttemptForm):
    deed = forms.ChoiceField(choices=choices(Gunnery.name, Repair.name))
    who = IdField(required=False)
    area = NumberField(0, 99, required=False)
    target = IdField(required=False)


def _worker(member: Member, deck: Deck, form: Mapping[str, Any]) -> Fighter | None:
    return deck.fleet.roster.played(member, form["who"]) if form["who"] else None


def _plan(deck: Deck, worker: Fighter | None, form: Mapping[str, Any], attempt: Attempt) -> Plan:
    if form["deed"] == Repair.name:
        return Repair().plan(deck, worker, form["area"] or ARMOR, attempt)
    if not form["target"]:
        raise Refusal("There is no ship to fire on.")
    target = deck.fleet.find(form["target"])
    return Gunnery().plan(deck, form["area"] or FIRST_GUN, worker, target, attempt)


@require_safe
def tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    fleet = fleet_of(member.campaign)
    deck, form = fleet.commanded(member, ship_id), dict(accepted(CrewForm(request.GET)))
    crew = [fighter for fighter in deck.crew if fighter.editable_by(member)]
    targets = sorted(
        (other for other in fleet.decks if other is not deck and not other.hull.disabled),
        key=lambda other: (not other.battle, other.craft.hostile == deck.craft.hostile),
    )
    if not form["opened"]:
        idle = [fighter for fighter in crew if fighter in deck.idle]
        likeliest = idle or ([] if deck.idle_hands else crew)
        form["who"] = form["who"] or (likeliest[0].pk if likeliest else None)
        form["target"] = form["target"] or (targets[0].pk if targets else None)
    worker = _worker(member, deck, form)
    contest = fleet.roster.open_contest_of(worker) if worker else None
    if unsettled := unsettled_tray(request, member, fleet.roster, contest):
        return unsettled
    context = {
        **preview(form, fleet.roster, worker, partial(_plan, deck, worker, form)),
        "referee": member.is_referee,
        "form": form,
        "deed": deed_named(form["deed"]),
        "deck": deck,
        "gun": next((gun for gun in deck.hull.guns if gun.place == form["area"]), None),
        "crew": crew,
        "busy": [one for one in crew if fleet.roster.open_contest_of(one)],
        "targets": targets,
    }
    return render(request, "lead_or_gold/ships/trays/roll.html", context)


@contest_view
def roll(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = fleet_of(tap.campaign)
    deck, form = fleet.commanded(tap.member, ship_id), accepted(CrewForm(request.POST))
    plan = _plan(deck, _worker(tap.member, deck, form), form, attempt_of(form))
    contests.roll(tap, fleet.roster, plan, throw_of(form), named=form["named"] or 0)


@require_safe
def damage_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    deck = fleet_of(member.campaign).commanded(member, ship_id)
    hull = deck.hull
    areas = [
        (area, range(min(area.left, hull.to_place) + 1), suggested)
        for area, suggested in zip(hull.areas, hull.spread, strict=True)
    ]
    context = {"deck": deck, "hull": hull, "areas": areas, "referee": member.is_referee}
    return render(request, "lead_or_gold/ships/trays/damage.html", context)


@tap_view
def place(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    deck = fleet_of(tap.campaign).commanded(tap.member, ship_id)
    fields: dict[str, forms.Field] = {
        f"area{area.place}": NumberField(0, MOST_POINTS, required=False, label=area.name)
        for area in deck.hull.areas
    }
    hulls.place(tap, deck=deck, points=[n or 0 for n in read(request.POST, **fields).values()])


@tap_view
def harm(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = fleet_of(as_referee(tap.member).campaign)
    deck = fleet.find(ship_id)
    hulls.harm(tap, fleet, deck=deck, **read(request.POST, x=NumberField(1, 999, label="Damage")))


@tap_view
def overhaul(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = fleet_of(as_referee(tap.member).campaign)
    hulls.overhaul(tap, fleet, deck=fleet.find(ship_id))
