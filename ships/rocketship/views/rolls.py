"""The trays that roll at a panel: cards, weapons, and the controls that are worked."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import real_dice, system_dice
from rsecampaign.rules.refusal import Refusal, objections
from rsecampaign.rules.rocketship.pools import pool_odds
from rsecampaign.rules.rocketship.rolls import PLAIN, Roll
from rsecampaign.rules.rocketship.ships.craft import Craft
from rsecampaign.rules.rocketship.ships.dogfight import TRACKED
from rsecampaign.rules.rocketship.ships.moves import BLOCK, Post, most_rounds
from rsecampaign.rules.rocketship.ships.packets import Weapon
from rsecampaign.web.forms import LineField, NumberField, accepted, read
from sheets.rocketship.tray import DiceForm, attempt_of, dice_of, preview

from ..aboard import Aboard, Place
from ..actions import dogfight
from ..actions import panel as actions
from ..panels import PURPOSES
from ..prompts import usual_rounds
from .panel import check_turn, operated_station


class CardForm(DiceForm):
    card = LineField()
    target = LineField(required=False)


class FireForm(DiceForm):
    weapon = LineField()
    target = LineField(required=False)
    rounds = NumberField(1, BLOCK, required=False)


class WorkForm(DiceForm):
    control = LineField()


def _tray(
    request: HttpRequest,
    template: str,
    aboard: Aboard,
    place: Place,
    plan: Roll,
    form: Mapping[str, Any],
    **context: Any,
) -> HttpResponse:
    context |= {"at": aboard.links_at(place), "fight": aboard.fight, "seat": place.seat}
    context |= preview(plan, place.hero, form)
    return render(request, f"rocketship/ships/trays/{template}.html", context)


def _targets(post: Post, chosen: str, *, every: bool) -> tuple[list[Craft], Craft]:
    """The foes on offer (untracked too with `every`), and the chosen or most aimed-at one."""
    foes = post.engaged.threats(post.ship)[: None if every else TRACKED]
    if not foes:
        raise Refusal("There is nothing out there to shoot at.")
    return foes, max(foes, key=lambda foe: (foe.key == chosen, post.on(f"aim:{foe.key}")))


@require_safe
def hand_tray(request: HttpRequest, campaign_id: int, ship_id: int, station: str) -> HttpResponse:
    _, aboard, place = operated_station(member_of(request, campaign_id), ship_id, station)
    post, hand = aboard.post(place), []
    for card in place.seat.sheet.studies.hand:
        plan = post.card_roll(card, PLAIN)
        faults = post.card_faults(card) if aboard.fight else []
        hand.append((card, 1 - pool_odds(plan.dice(), plan.rerolls)[0], faults))
    context = {
        "hand": sorted(hand, key=lambda line: bool(line[2])),
        "at": aboard.links_at(place),
        "aboard": aboard,
        "control": post.on("control"),
        "has_foes": bool(aboard.fight and aboard.fight.threats(aboard.ship)),
    }
    return render(request, "rocketship/ships/trays/hand.html", context)


@require_safe
def card_tray(request: HttpRequest, campaign_id: int, ship_id: int, station: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    fleet, aboard, place = operated_station(member, ship_id, station)
    form, post = accepted(CardForm(request.GET)), aboard.post(place)
    card = fleet.book.maneuvers.find(form["card"])
    foes, target = _targets(post, form["target"], every=True) if card.needs_target else ([], None)
    plan = post.card_roll(card, attempt_of(form))
    key = target.key if target else ""
    faults = objections(lambda forbid: aboard.post(place, forbid).check_fly(card, key))
    context = {"card": card, "faults": faults, "referee": member.is_referee}
    return _tray(request, "card", aboard, place, plan, form, foes=foes, target=target, **context)


@tap_view
def fly(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    fleet, aboard, place = operated_station(tap.member, ship_id, station)
    form = accepted(CardForm(request.POST))
    check_turn(aboard, request.POST)
    actions.fly(
        tap,
        fleet,
        aboard=aboard,
        place=place,
        card=fleet.book.maneuvers.find(form["card"]),
        target=form["target"],
        attempt=attempt_of(form),
        dice=dice_of(form),
    )
    dogfight.advance(tap, fleet, system_dice)


def _weapon(aboard: Aboard, place: Place, weapon_id: str) -> Weapon:
    if place.seat.has(weapon_id) and (weapon := aboard.packet.weapon(weapon_id)):
        return weapon
    raise Refusal("This panel has no such weapon.")


@require_safe
def fire_tray(request: HttpRequest, campaign_id: int, ship_id: int, station: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    _, aboard, place = operated_station(member, ship_id, station)
    form, post = accepted(FireForm(request.GET)), aboard.post(place)
    weapon = _weapon(aboard, place, form["weapon"])
    foes, target = _targets(post, form["target"], every=member.is_referee)
    left, most = aboard.ship.hull.rounds(weapon), most_rounds(weapon)
    rounds = min(form["rounds"] or usual_rounds(aboard, place, weapon), most)
    plan = post.attack_roll(weapon, target, rounds, attempt_of(form))
    faults = objections(
        lambda forbid: aboard.post(place, forbid).check_fire(weapon, target.key, rounds)
    )
    context = {"weapon": weapon, "left": left, "rounds": rounds, "bursts": range(1, most + 1)}
    context |= {"faults": faults, "referee": member.is_referee}
    aim = post.on(f"aim:{target.key}")
    return _tray(
        request, "fire", aboard, place, plan, form, foes=foes, target=target, aim=aim, **context
    )


@tap_view
def fire(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    fleet, aboard, place = operated_station(tap.member, ship_id, station)
    form = accepted(FireForm(request.POST))
    check_turn(aboard, request.POST)
    actions.fire(
        tap,
        fleet,
        aboard=aboard,
        place=place,
        weapon=_weapon(aboard, place, form["weapon"]),
        target=form["target"],
        rounds=form["rounds"] or 1,
        attempt=attempt_of(form),
        dice=dice_of(form),
    )
    dogfight.advance(tap, fleet, system_dice)


@require_safe
def work_tray(request: HttpRequest, campaign_id: int, ship_id: int, station: str) -> HttpResponse:
    member = member_of(request, campaign_id)
    _, aboard, place = operated_station(member, ship_id, station)
    form = accepted(WorkForm(request.GET))
    control = form["control"]
    plan = aboard.post(place).work_roll(control, attempt_of(form))
    faults = objections(lambda forbid: aboard.post(place, forbid).check_work(control))
    context = {"control": control, "faults": faults, "referee": member.is_referee}
    return _tray(request, "work", aboard, place, plan, form, purpose=PURPOSES[control], **context)


@tap_view
def work(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    fleet, aboard, place = operated_station(tap.member, ship_id, station)
    form = accepted(WorkForm(request.POST))
    check_turn(aboard, request.POST)
    attempt, dice = attempt_of(form), dice_of(form)
    actions.work(
        tap, fleet, aboard=aboard, place=place, on=form["control"], attempt=attempt, dice=dice
    )
    dogfight.advance(tap, fleet, system_dice)


@tap_view
def decoy(request: HttpRequest, tap: Tap, ship_id: int, station: str) -> None:
    fleet, aboard, place = operated_station(tap.member, ship_id, station)
    form = read(request.POST, hit=NumberField(0, 999), faces=LineField(required=False))
    check_turn(aboard, request.POST)
    roller = real_dice(form["faces"]) if form["faces"] else system_dice
    actions.decoy(tap, fleet, aboard=aboard, place=place, hit=form["hit"], roller=roller)
    dogfight.advance(tap, fleet, system_dice)
