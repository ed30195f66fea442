"""The roll tray and the roll."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship import ammo
from rsecampaign.rules.rocketship.fights import Deed, Move
from rsecampaign.rules.rocketship.life import FIRST_AID_SKILL
from rsecampaign.rules.rocketship.pools import DIFFICULTIES
from rsecampaign.rules.rocketship.psi import psi_action
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Roll
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS, STATS
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, LineField, NumberField, accepted, choices
from sheets import calls

from ..actions import rolling
from ..fights import moves
from ..fights.from_sheet import InFight, in_fight
from ..fights.views.moves import declaration_tray
from ..fights.views.turns import turn_tray
from ..heroes import carried_item, in_play, played_hero, played_hero_and_ally
from ..models import Hero, Item
from ..numbers import number_of
from ..tray import DiceForm, attempt_of, dice_of, ladder_odds, preview
from .sheet import tray_context

SWITCHES = ("half", "cover", "burst", "non_lethal")


class RollForm(DiceForm):
    roll = LineField(max_length=80)
    patient = IdField(required=False)
    difficulty = NumberField(1, 6, required=False)
    edge = NumberField(0, 99, required=False)
    half = forms.BooleanField(required=False)
    cover = forms.BooleanField(required=False)
    burst = forms.BooleanField(required=False)
    non_lethal = forms.BooleanField(required=False)


class SpendForm(forms.Form):
    kind = forms.ChoiceField(choices=choices(*PSYCHE_KINDS))


@require_safe
def tray(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    hero = played_hero(member, hero_id)
    form = _read(request.GET, hero)
    action, weapon = _action(hero, form["roll"])
    fighting = None if request.GET.get("call") else in_fight(member.campaign, hero)
    if fighting and (
        instead := _fight_tray(request, member, fighting, _move(fighting, action, weapon))
    ):
        return instead
    attempt = _attempt(action, form)
    can_burst = bool(weapon and weapon.equipment.automatic and weapon.loaded >= ammo.BURST)
    attempt = replace(attempt, burst=attempt.burst and can_burst)
    shown = preview(Roll(action, attempt, hero.given_dice), hero, form)
    context = {
        "roll": form["roll"],
        "weapon": weapon,
        "can_burst": can_burst,
        **shown,
        "difficulties": [
            one for one in DIFFICULTIES.items() if one[0] > 1 or not (weapon or action.talent)
        ],
        "ladder": ladder_odds(shown["plan"]),
        "patient": form["patient"],
        "on_the_side": bool(fighting),
        "fixed": request.GET.get("call") or form["patient"],
        "patients": _is_first_aid(action)
        and not fighting
        and in_play(member.campaign).filter(damage__gt=0, had_first_aid=False),
        "edges": range(shown["plan"].most_edge + 1),
        "numbers": [number_of(hero, key) for key in _number_keys(action)],
    }
    return render(request, "rocketship/trays/roll.html", tray_context(member, hero) | context)


@tap_view
def roll(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    make_roll(tap, hero_id, request.POST)


def make_roll(tap: Tap, hero_id: int, data: Mapping[str, Any]) -> None:
    """Rolls what a `RollForm` asks for. The API calls this too."""
    patient_id = accepted(RollForm(data))["patient"]
    hero, patient = played_hero_and_ally(tap.member, hero_id, patient_id)
    form = _read(data, hero)
    action, weapon = _action(hero, form["roll"])
    if form["patient"] and not _is_first_aid(action):
        raise Refusal("First aid is a roll of Medical.")
    attempt = _attempt(action, form)
    if fighting := None if data.get("call") else in_fight(tap.campaign, hero):
        move = _move(fighting, action, weapon, patient if patient_id else None)
        move = replace(move, burst=attempt.burst, non_lethal=attempt.non_lethal)
        if fighting.takes_turn(move) and fighting.perform(
            tap, move, system_dice, dice_of(form), attempt
        ):
            return
    calls.answer(tap, data, character=hero.character)
    rolling.roll(
        tap,
        hero=hero,
        action=action,
        attempt=attempt,
        weapon=weapon,
        patient=patient if form["patient"] else None,
        dice=dice_of(form),
    )


@tap_view
def spend(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    hero = played_hero(tap.member, hero_id)
    rolling.spend_die(tap, hero=hero, kind=accepted(SpendForm(request.POST))["kind"])


def _read(data: Mapping[str, Any], hero: Hero) -> dict[str, Any]:
    """The form, with what a call or first aid fixes in place of what was sent."""
    form = dict(accepted(RollForm(data)))
    if terms := calls.terms(data, character=hero.character):
        if terms["roll"] != form["roll"]:
            raise Refusal("The referee has called for another roll.")
        form["difficulty"] = int(terms["difficulty"])
    elif form["patient"]:
        form["difficulty"] = Attempt.difficulty
    return form


def _move(
    fighting: InFight, action: Action, weapon: Item | None, patient: Hero | None = None
) -> Move:
    """The move in a fight that a roll from the sheet stands for."""
    if weapon:
        return Move(Deed.ATTACK, str(weapon.pk))
    if action.talent:
        return moves.aimed(fighting.lineup, fighting.one, Move(Deed.PSI, action.talent.id))
    declared = fighting.one.move
    if patient or (_is_first_aid(action) and declared and declared.deed == Deed.FIRST_AID):
        return Move(Deed.FIRST_AID, target=fighting.id_of(patient) if patient else None)
    skill = f"skill.{action.skill.id}" if action.skill else f"stat.{action.stat}"
    return Move(Deed.SKILL, skill=skill)


def _fight_tray(
    request: HttpRequest, member: Member, fighting: InFight, move: Move
) -> HttpResponse | None:
    """The fight's own tray for this move, or the reason that it must wait. None for a side roll."""
    lineup, one = fighting.lineup, fighting.one
    if not fighting.takes_turn(move) or (member.is_referee and request.GET.get("aside")):
        return None
    if fighting.declares() and moves.revalidated(lineup, one, move):
        return declaration_tray(request, member, lineup, one, move)
    if objection := fighting.objection(move):
        anyway = member.is_referee and f"{request.get_full_path()}&aside=on"
        context = {"title": "Not now", "reason": objection, "anyway": anyway}
        return render(request, "rocketship/fights/moved_on.html", context)
    return turn_tray(request, member, lineup, one, move)


def _action(hero: Hero, roll: str) -> tuple[Action, Item | None]:
    match roll.split("."):
        case ["stat", stat] if stat in STATS:
            return Action(hero.sheet, stat), None
        case ["skill", skill] if skill in hero.book.skills:
            return Action.with_skill(hero.sheet, hero.book.skills[skill]), None
        case ["talent", talent]:
            return psi_action(hero.sheet, talent), None
        case ["item", item_id] if item_id.isdecimal():
            item = carried_item(hero, int(item_id))
            return Action.with_weapon(hero.sheet, item.equipment), item
    raise NotFound("The sheet has nothing of that name to roll.")


def _is_first_aid(action: Action) -> bool:
    return bool(action.skill and action.skill.id == FIRST_AID_SKILL)


def _attempt(action: Action, form: Mapping[str, Any]) -> Attempt:
    return replace(
        attempt_of(form),
        difficulty=form["difficulty"] or action.usual_difficulty,
        edge=form["edge"] or 0,
        **{switch: form[switch] for switch in SWITCHES},
    )


def _number_keys(action: Action) -> list[str]:
    keys = [f"stat.{action.stat}"]
    if action.skill:
        keys.append(f"skill.{action.skill.id}")
    if action.weapon:
        keys.append(f"multiplier.{action.weapon.id}")
    return keys
