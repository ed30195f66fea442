"""The roll tray and the roll."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rsecampaign.campaigns.access import member_of, tap_view
from rsecampaign.campaigns.taps import Tap
from rsecampaign.rules.dice import real_dice, system_dice
from rsecampaign.rules.rocketship import ammo
from rsecampaign.rules.rocketship.pools import DIFFICULTIES, HUMAN, pool_odds
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Roll
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS, STATS
from rsecampaign.web.forms import LineField, NumberField, accepted, choices
from rsecampaign.web.problems import Missing

from ..actions import rolling
from ..heroes import carried_item, played_hero
from ..models import Hero, Item
from ..numbers import number_of
from .sheet import tray_context

ODDS_SHOWN = 6
SWITCHES = ("half", "gift", "cover", "burst", "non_lethal")
DIE_NAMES = {"stat": "stat", "skill": "white"}


class RollForm(forms.Form):
    roll = LineField(max_length=80)
    difficulty = NumberField(1, 6, required=False)
    edge = NumberField(0, 99, required=False)
    psyche = forms.RegexField(rf"^({'|'.join(PSYCHE_KINDS)})-[1-9]$", required=False)
    half = forms.BooleanField(required=False)
    gift = forms.BooleanField(required=False)
    cover = forms.BooleanField(required=False)
    burst = forms.BooleanField(required=False)
    non_lethal = forms.BooleanField(required=False)
    faces = LineField(max_length=200, required=False)
    successes = NumberField(0, 99, required=False)


class SpendForm(forms.Form):
    kind = forms.ChoiceField(choices=choices(*PSYCHE_KINDS))


@require_safe
def tray(request: HttpRequest, campaign_id: int, hero_id: int) -> HttpResponse:
    member = member_of(request, campaign_id)
    hero, form = played_hero(member, hero_id), accepted(RollForm(request.GET))
    action, weapon = _action(hero, form["roll"])
    attempt = _attempt(action, form)
    can_burst = bool(weapon and weapon.equipment.automatic and weapon.loaded >= ammo.BURST)
    # On opening, a die that an ally has paid for is already in the pool.
    opening = not form["difficulty"]
    attempt = replace(attempt, burst=attempt.burst and can_burst, gift=attempt.gift or opening)
    plan = Roll(action, attempt, hero.given_dice).within(hero.psyche.left(attempt.psyche_kind))
    context = {
        "roll": form["roll"],
        "action": action,
        "weapon": weapon,
        "can_burst": can_burst,
        "plan": plan,
        "attempt": plan.attempt,
        **_options(hero, plan),
        **_prospects(plan),
        "numbers": [number_of(hero, key) for key in _number_keys(action)],
    }
    return render(request, "rocketship/trays/roll.html", tray_context(member, hero) | context)


@tap_view
def roll(request: HttpRequest, tap: Tap, hero_id: int) -> None:
    hero, form = played_hero(tap.member, hero_id), accepted(RollForm(request.POST))
    action, weapon = _action(hero, form["roll"])
    counted, faces = form["successes"], form["faces"]
    rolling.roll(
        tap,
        hero=hero,
        action=action,
        attempt=_attempt(action, form),
        weapon=weapon,
        dice=counted if counted is not None else real_dice(faces) if faces else system_dice,
        real=counted is not None or bool(faces),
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
        case ["item", item_id] if item_id.isdecimal():
            item = carried_item(hero, int(item_id))
            return Action.with_weapon(hero.sheet, item.equipment), item
    raise Missing("The sheet has nothing of that name to roll.")


def _attempt(action: Action, form: Mapping[str, Any]) -> Attempt:
    kind, dice = (form["psyche"] or "aggression-0").split("-")
    return Attempt(
        difficulty=form["difficulty"] or (HUMAN if action.is_attack else Attempt.difficulty),
        edge=form["edge"] or 0,
        psyche_kind=kind,
        psyche_dice=int(dice),
        **{switch: form[switch] for switch in SWITCHES},
    )


def _options(hero: Hero, plan: Roll) -> dict[str, Any]:
    action, psyche = plan.action, hero.psyche
    return {
        "difficulties": [one for one in DIFFICULTIES.items() if one[0] > 1 or not action.weapon],
        "edges": range(plan.most_edge + 1),
        "psyche_options": [
            (kind, dice, dice <= psyche.left(kind))
            for kind, limit in plan.psyche_limits.items()
            for dice in range(1, limit + 1)
        ],
    }


def _prospects(plan: Roll) -> dict[str, Any]:
    """The dice, and the chance of at least each number of successes."""
    dice, action = plan.dice(), plan.action
    chances = pool_odds(dice)
    non_lethal = plan.attempt.non_lethal
    multiplier = action.multiplier(non_lethal=non_lethal).value if action.weapon else None
    at_least = [sum(chances[n:], Fraction(0)) for n in range(1, len(chances))]
    return {
        "dice": dice,
        "groups": [
            (die, DIE_NAMES.get(die.kind, die.kind), list(run)) for die, run in groupby(dice)
        ],
        "multiplier": multiplier,
        "chance": at_least[0],
        "odds": [
            (n, chance, round(float(chance) * 100), multiplier and n * multiplier)
            for n, chance in enumerate(at_least[:ODDS_SHOWN], 1)
        ],
        "counts": range(len(dice) + 1),
    }


def _number_keys(action: Action) -> list[str]:
    keys = [f"stat.{action.stat}"]
    if action.skill:
        keys.append(f"skill.{action.skill.id}")
    if action.weapon:
        keys.append(f"multiplier.{action.weapon.id}")
    return keys
