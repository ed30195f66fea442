"""Plotting a course, and each button of a voyage."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import as_referee, member_of, tap_view
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.prompts import fight_under_way
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.pools import pool_odds
from rsecampaign.rules.rocketship.rolls import PLAIN
from rsecampaign.rules.rocketship.ships.upkeep import REPAIR_SKILL
from rsecampaign.rules.rocketship.ships.voyage import span
from rsecampaign.rules.rocketship.stars.chart import Chart
from rsecampaign.rules.rocketship.stars.legs import Leg, Step
from rsecampaign.web.forms import LineField, WordsField, accepted, switched_on
from sheets.access import check_can_edit
from sheets.rocketship.models import Hero
from sheets.rocketship.tray import DiceForm, attempt_of, dice_of, preview

from ..aboard import Aboard
from ..actions import courses as actions
from ..charts import chart_of, find_place
from ..convoys import Convoy, convoy_of, hand_for
from ..fleet import Fleet
from .voyage import at_the_helm, escorts_of


class CourseForm(forms.Form):
    to = LineField(max_length=80)
    along = WordsField()
    opened = forms.BooleanField(required=False)


class LegForm(DiceForm):
    leg = LineField(max_length=80)


def ships_to_send(member: Member, fleet: Fleet, chart: Chart) -> list[Aboard]:
    """The ships on the chart, with the one that this member is likeliest to mean first."""
    charted = (one for one in fleet.ships if one.where.star in chart.stars)
    return sorted(charted, key=lambda one: (not one.is_crew(member), -len(one.crew)))


def _company(member: Member, fleet: Fleet, aboard: Aboard) -> list[Aboard]:
    here = aboard.where.position
    return [one for one in escorts_of(member, fleet, aboard) if one.where.position == here]


def _convoy(member: Member, fleet: Fleet, aboard: Aboard, form: Mapping[str, Any]) -> Convoy:
    chart, along = chart_of(member.campaign), fleet.named(form["along"])
    star, world = find_place(chart, form["to"])
    if not set(along) <= set(_company(member, fleet, aboard)):
        raise Refusal("Only another ship with a crew, in the same place, can come along.")
    return Convoy(chart, [aboard, *along], star.id, world.id if world else "")


@require_safe
def course_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member, form = member_of(request, campaign_id), dict(accepted(CourseForm(request.GET)))
    fleet = Fleet(member.campaign)
    aboard = fleet.aboard(ship_id)
    company = _company(member, fleet, aboard)
    if not form["opened"]:
        form = {**form, "along": [str(one.vessel.pk) for one in company if one.crew]}
    convoy = _convoy(member, fleet, aboard, form)
    knows_helm = aboard.understands(aboard.hidden_from(member), "drives")
    context = {
        "aboard": aboard,
        "convoy": convoy,
        "to": form["to"],
        "company": company,
        "others": [one for one in ships_to_send(member, fleet, convoy.chart) if one is not aboard],
        "faults": convoy.troubles(),
        "crew": aboard.is_crew(member),
        "knows_helm": knows_helm,
        "may_wave": member.is_referee and not fight_under_way(member.campaign),
    }
    return render(request, "rocketship/chart/course.html", context | _prospects(convoy))


def _prospects(convoy: Convoy) -> dict[str, Any]:
    if convoy.lost:
        return {}
    lead, fuel = convoy.lead, convoy.fuel

    def chance(chore: str, hero: Hero | None, least: int) -> object:
        plan = lead.chore_roll(chore, hero, PLAIN)
        return sum(pool_odds(plan.dice(), plan.rerolls)[least:])

    engineer, world = hand_for(REPAIR_SKILL, [lead]), convoy.chart.worlds.get(convoy.world_id)
    return {
        "timetable": [(leg, span(leg.hours)) for leg in convoy.legs if leg.hours],
        "upkeep": fuel + lead.where.upkeep_due,
        "on_course": chance("jump", convoy.astrogator, 1),
        "engineer": engineer,
        "holds": chance("upkeep", engineer, 2),
        "dry": [
            one.name
            for one in convoy.ships
            if fuel and one.ship.hull.fuel == fuel and not (world and world.has_port)
        ],
    }


@tap_view
def set_course(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet, aboard = at_the_helm(tap.member, ship_id)
    convoy = _convoy(tap.member, fleet, aboard, accepted(CourseForm(request.POST)))
    actions.set_course(tap, fleet, convoy=convoy)


def _under_way(member: Member, ship_id: int) -> tuple[Fleet, Convoy]:
    fleet = Fleet(member.campaign)
    return fleet, convoy_of(fleet, fleet.aboard(ship_id)).check_crew(member)


def _own_leg(member: Member, convoy: Convoy, key: str) -> Leg:
    """The next leg. Any of the crew may fly it, but a jump spends the astrogator's dice."""
    leg = actions.next_leg(convoy, key)
    if leg.step == Step.JUMP and (hero := convoy.astrogator):
        check_can_edit(member, hero.character)
    return leg


@tap_view
def drop_course(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    fleet, convoy = _under_way(tap.member, ship_id)
    actions.drop_course(tap, fleet, convoy=convoy)


@require_safe
def jump_tray(request: HttpRequest, campaign_id: int, ship_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    (_, convoy), form = _under_way(member, ship_id), accepted(LegForm(request.GET))
    leg, hero = _own_leg(member, convoy, form["leg"]), convoy.astrogator
    if leg.step != Step.JUMP:
        raise Refusal("That leg takes no roll.")
    plan = convoy.lead.chore_roll("jump", hero, attempt_of(form))
    context = {"convoy": convoy, "leg": leg, "takes": span(leg.hours), "referee": member.is_referee}
    return render(request, "rocketship/chart/jump.html", context | preview(plan, hero, form))


@tap_view
def fly_leg(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    (fleet, convoy), form = _under_way(tap.member, ship_id), accepted(LegForm(request.POST))
    leg, attempt, dice = _own_leg(tap.member, convoy, form["leg"]), attempt_of(form), dice_of(form)
    actions.fly_leg(
        tap, fleet, convoy=convoy, leg=leg, attempt=attempt, dice=dice, roller=system_dice
    )


@tap_view
def halt(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    as_referee(tap.member)
    fleet, convoy = _under_way(tap.member, ship_id)
    actions.set_halted(tap, fleet, convoy=convoy, halted=switched_on(request.POST))


@tap_view
def wave_through(request: HttpRequest, tap: Tap, ship_id: int) -> None:
    """Waves through the course that is set or, given `to`, a whole trip that was never set."""
    referee, fleet = as_referee(tap.member), Fleet(tap.campaign)
    aboard = fleet.aboard(ship_id)
    if "to" in request.POST:
        convoy = _convoy(referee, fleet, aboard, accepted(CourseForm(request.POST)))
    else:
        convoy = convoy_of(fleet, aboard)
    actions.wave_through(tap, fleet, convoy=convoy)
