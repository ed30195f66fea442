"""Drives, and the chores that take a skill roll."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.clock import clock_of
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal, objections
from rsecampaign.rules.rocketship.rolls import Roll, prowess
from rsecampaign.rules.rocketship.ships.upkeep import check_shift
from rsecampaign.rules.rocketship.ships.voyage import BERTHS, Voyage
from rsecampaign.web.forms import (
    IdField,
    LineField,
    NumberField,
    WordsField,
    accepted,
    choices,
    read,
)
from sheets.access import can_edit
from sheets.rocketship.models import Hero
from sheets.rocketship.tray import DiceForm, attempt_of, dice_of, preview

from ..aboard import Aboard, chore_skill
from ..actions import upkeep
from ..actions import voyage as actions
from ..charts import chart_of
from ..display import ShipDisplay
from ..fleet import Fleet

LONGEST_WAIT = 366 * 24
CHECKS: dict[str, Callable[[Voyage], None]] = {"jump": Voyage.check_jump, "shift": check_shift}


class CourseForm(forms.Form):
    berth = forms.ChoiceField(choices=choices(*BERTHS))
    place = LineField(required=False)


class CruiseForm(CourseForm):
    au = forms.DecimalField(
        label="Distance", min_value=Decimal("0.01"), max_value=999, decimal_places=2
    )
    along = WordsField()


class ChoreForm(DiceForm):
    chore = forms.ChoiceField(choices=choices("jump", "upkeep", "shift", "salvage"))
    hero = IdField(required=False)
    place = LineField(required=False)
    part = LineField(required=False)
    along = WordsField()


def at_the_helm(member: Member, ship_id: int) -> tuple[Fleet, Aboard]:
    fleet = Fleet(member.campaign)
    return fleet, _check_helm(member, fleet.aboard(ship_id))


def _check_helm(member: Member, aboard: Aboard) -> Aboard:
    if not aboard.check_crew(member).understands(aboard.hidden_from(member), "drives"):
        raise Refusal("You have yet to find the controls for that. Try some on the panels.")
    return aboard


@tap_view
def maneuver(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet, aboard = at_the_helm(tap.member, ship_id)
    actions.maneuver(tap, fleet, aboard=aboard, **accepted(CourseForm(request.POST)))


@require_safe
def cruise_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    fleet, aboard = at_the_helm(member, ship_id)
    context = _setting_out(member, fleet, aboard, Voyage.check_cruise)
    return render(request, "rocketship/ships/trays/cruise.html", context)


def escorts_of(member: Member, fleet: Fleet, aboard: Aboard) -> list[Aboard]:
    """The other ships that this member may take along."""
    star = aboard.where.star
    near = (one for one in fleet.ships if not star or one.where.star in ("", star))
    return [one for one in near if one is not aboard and (one.crew or member.is_referee)]


def _along(member: Member, fleet: Fleet, aboard: Aboard, ids: list[str]) -> list[Aboard]:
    along = fleet.named(ids)
    if not set(along) <= set(escorts_of(member, fleet, aboard)):
        raise Refusal("Only another ship with a crew, at the same star, can come along.")
    return along


def _setting_out(
    member: Member, fleet: Fleet, aboard: Aboard, check: Callable[[Voyage], None]
) -> dict[str, Any]:
    """A tray's context: what must come first, and the ships that are fit to come along."""

    def faults(one: Aboard) -> list[str]:
        return objections(lambda forbid: check(one.voyage(forbid)))

    return {
        "aboard": aboard,
        "referee": member.is_referee,
        "faults": faults(aboard) or [*filter(None, [ShipDisplay(aboard).grounded_by])],
        "escorts": [one for one in escorts_of(member, fleet, aboard) if not faults(one)],
    }


@tap_view
def cruise(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet, aboard = at_the_helm(tap.member, ship_id)
    form = accepted(CruiseForm(request.POST))
    along = _along(tap.member, fleet, aboard, form["along"])
    actions.cruise(tap, fleet, aboard=aboard, **{**form, "along": along})


@tap_view
def wait(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = Fleet(tap.campaign)
    aboard = fleet.aboard(ship_id).check_crew(tap.member)
    # The clock as the page showed it, so that a second press does not rest a second time.
    if request.POST.get("at", now := str(clock_of(tap.campaign))) != now:
        raise Refusal(f"Time has passed since that button was drawn. It is {now}.")
    actions.wait(
        tap, fleet, aboard=aboard, **read(request.POST, hours=NumberField(1, LONGEST_WAIT))
    )


@tap_view
def resupply(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = Fleet(tap.campaign)
    actions.resupply(tap, fleet, aboard=fleet.aboard(ship_id).check_crew(tap.member))


@tap_view
def repair(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet = Fleet(tap.campaign)
    aboard = fleet.aboard(ship_id).check_aboard(tap.member)
    upkeep.repair(
        tap, fleet, aboard=aboard, job_key=read(request.POST, job=LineField(max_length=80))["job"]
    )


def _plan(
    member: Member, aboard: Aboard, form: Mapping[str, Any]
) -> tuple[list[Hero], Hero | None, Roll]:
    """Who could roll, who does (the best, unless one is chosen), and their roll."""
    jumping, book = form["chore"] == "jump", aboard.ship.book
    aboard = _check_helm(member, aboard) if jumping else aboard.check_aboard(member)
    skill = book.skills[chore_skill(form["chore"])]
    hands = [hero for hero in aboard.everyone if can_edit(member, hero.character)]
    hero = max(hands, key=lambda h: (h.pk == form["hero"], prowess(h.sheet, skill)), default=None)
    if form["hero"] and (not hero or hero.pk != form["hero"]):
        raise PermissionDenied("That is not a character of yours aboard this ship.")
    return hands, hero, aboard.chore_roll(form["chore"], hero, attempt_of(form))


@require_safe
def chore_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member, form = member_of(request, campaign_id), accepted(ChoreForm(request.GET))
    fleet = Fleet(member.campaign)
    aboard = fleet.aboard(ship_id)
    hands, hero, plan = _plan(member, aboard, form)
    context = _setting_out(member, fleet, aboard, CHECKS.get(form["chore"], Voyage.check_calm))
    context |= {"form": form, "hands": hands, "hero": hero}
    if form["chore"] == "jump" and aboard.where.star in (chart := chart_of(member.campaign)).stars:
        lanes = chart.lanes_from(aboard.where.star)
        context["lanes"] = [(chart.stars[key], days) for key, days in lanes.items()]
    if form["chore"] == "salvage":
        context["wreck"], _, context["part"] = upkeep.find_salvage(aboard, form["part"])
    return render(request, "rocketship/ships/trays/chore.html", context | preview(plan, hero, form))


@tap_view
def chore(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet, form = Fleet(tap.campaign), accepted(ChoreForm(request.POST))
    aboard = fleet.aboard(ship_id)
    _, hero, plan = _plan(tap.member, aboard, form)
    roll: dict[str, Any] = {"aboard": aboard, "hero": hero, "plan": plan, "dice": dice_of(form)}
    match form["chore"]:
        case "jump":
            along = _along(tap.member, fleet, aboard, form["along"])
            actions.jump(tap, fleet, place=form["place"], along=along, roller=system_dice, **roll)
        case "upkeep":
            upkeep.roll_upkeep(tap, fleet, roller=system_dice, **roll)
        case "shift":
            upkeep.work_shift(tap, fleet, **roll)
        case _:
            upkeep.salvage(tap, fleet, key=form["part"], **roll)
