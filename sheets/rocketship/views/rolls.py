"""The roll tray and the roll."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship import ammo
from rsecampaign.rules.rocketship.life import FIRST_AID_SKILL
from rsecampaign.rules.rocketship.pools import DIFFICULTIES, HUMAN
from rsecampaign.rules.rocketship.psi import psi_action
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Roll
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS, STATS
from rsecampaign.web.errors import NotFound
from rsecampaign.web.forms import IdField, LineField, NumberField, accepted, choices
from sheets import calls

from ..actions import rolling
from ..heroes import carried_item, in_play, played_hero, played_hero_and_ally
from ..models import Hero, Item
from ..numbers import number_of
from ..tray import DiceForm, attempt_of, dice_of, preview
from . import psi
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
    hero, form = played_hero(member, hero_id), accepted(RollForm(request.GET))
    action, weapon = _action(hero, form["roll"])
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
        "ladder": psi.ladder_odds(shown["plan"]),
        "patient": form["patient"],
        "patients": _is_first_aid(action)
        and in_play(member.campaign).filter(damage__gt=0, had_first_aid=False),
        "edges": range(shown["plan"].most_edge + 1),
        "numbers": [number_of(hero, key) for key in _number_keys(action)],
    }
    return render(request, "rocketship/trays/roll.html", tray_context(member, hero) | context)


@tap_view
def roll(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    form = accepted(RollForm(request.POST))
    hero, patient = played_hero_and_ally(tap.member, hero_id, form["patient"])
    action, weapon = _action(hero, form["roll"])
    if form["patient"] and not _is_first_aid(action):
        raise Refusal("First aid is a roll of Medical.")
    calls.answer(tap, request.POST, character=hero.character)
    rolling.roll(
        tap,
        hero=hero,
        action=action,
        attempt=_attempt(action, form),
        weapon=weapon,
        patient=patient if form["patient"] else None,
        dice=dice_of(form),
    )


@tap_view
def spend(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    hero = played_hero(tap.member, hero_id)
    rolling.spend_die(tap, hero=hero, kind=accepted(SpendForm(request.POST))["kind"])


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
    at_someone = action.is_attack or (action.talent and action.talent.against_a_creature)
    return replace(
        attempt_of(form),
        difficulty=form["difficulty"] or (HUMAN if at_someone else Attempt.difficulty),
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
