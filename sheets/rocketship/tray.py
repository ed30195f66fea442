"""What every roll tray has: psyche dice, shticks, real dice, and the odds."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Any

from django import forms

from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.rocketship.pools import pool_odds
from rsecampaign.rules.rocketship.rolls import Attempt, Dice, Roll
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS
from rsecampaign.web.forms import LineField, NumberField, WordsField

from .models import Hero

ODDS_SHOWN = 6
DIE_NAMES = {"skill": "white"}


class DiceForm(forms.Form):
    psyche = forms.RegexField(rf"^({'|'.join(PSYCHE_KINDS)})-[1-9]$", required=False)
    gift = forms.BooleanField(required=False)
    shticks = WordsField()
    faces = LineField(max_length=200, required=False)
    successes = NumberField(0, 99, required=False)
    opened = forms.BooleanField(required=False)


def attempt_of(form: Mapping[str, Any]) -> Attempt:
    kind, dice = (form["psyche"] or "aggression-0").split("-")
    return Attempt(
        psyche_kind=kind, psyche_dice=int(dice), gift=form["gift"], shticks=tuple(form["shticks"])
    )


def dice_of(form: Mapping[str, Any]) -> Dice:
    counted: int | None = form["successes"]
    return counted if counted is not None else form["faces"] or system_dice


def preview(plan: Roll, hero: Hero | None, form: Mapping[str, Any]) -> dict[str, Any]:
    """A roll tray's context: the dice and their odds. With no `hero`, there are no psyche dice."""
    left = {kind: hero.psyche.left(kind) if hero else 0 for kind in PSYCHE_KINDS}
    if not form["opened"]:
        # A die that an ally has paid for is in the pool from the start.
        plan = replace(plan, attempt=replace(plan.attempt, gift=True))
    plan = plan.within(left[plan.attempt.psyche_kind])
    dice, action = plan.dice(), plan.action
    chances = pool_odds(dice, plan.rerolls)
    multiplier = action.multiplier(plan.attempt).value if action.weapon else None
    at_least = [sum(chances[n:], Fraction(0)) for n in range(1, len(chances))]
    return {
        "plan": plan,
        "action": action,
        "attempt": plan.attempt,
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
        "psyche_options": [
            (kind, number, number <= left[kind])
            for kind, limit in plan.psyche_limits.items()
            for number in range(1, limit + 1)
            if hero
        ],
        "shticks": [(one, action.sheet.uses_left(one)) for one in plan.shticks_on_offer],
    }
