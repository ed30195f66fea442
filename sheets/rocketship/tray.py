"""What every roll tray has: psyche dice, shticks, real dice, and the odds."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Any

from django import forms

from rsecampaign.campaigns.prompts import Button
from rsecampaign.rules.dice import system_dice
from rsecampaign.rules.rocketship.pack import RUNGS, Rung
from rsecampaign.rules.rocketship.pools import most_successes, pool_odds
from rsecampaign.rules.rocketship.psi import ladder_of
from rsecampaign.rules.rocketship.rolls import Attempt, Dice, Roll
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS
from rsecampaign.rules.words import count, percent
from rsecampaign.web.forms import LineField, NumberField, WordsField, read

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
        "counts": range(most_successes(dice) + 1),
        "psyche_options": [
            (kind, number, number <= left[kind])
            for kind, limit in plan.psyche_limits.items()
            for number in range(1, limit + 1)
            if hero
        ],
        "shticks": [(one, action.sheet.uses_left(one)) for one in plan.shticks_on_offer],
    }


def quick_rolls(button: Button, plan: Roll, hero: Hero, verb: str) -> list[Button]:
    """Buttons that roll `plan` at once: with one psyche die, if it can take one, then with none."""
    gift = bool(plan.gift_on_offer)
    fields = {**(button.fields or {}), **({"gift": "on"} if gift else {})}

    def odds(**chosen: Any) -> str:
        rolled = replace(plan, attempt=replace(plan.attempt, gift=gift, **chosen))
        dice = rolled.dice()
        return f"{count(len(dice), 'die', 'dice')}, {percent(1 - pool_odds(dice, plan.rerolls)[0])}"

    kinds = [kind for kind, most in plan.psyche_limits.items() if most and hero.psyche.left(kind)]
    boosted = [
        Button(
            f"{button.key}-{kind}",
            "+1",
            button.address,
            fields | {"psyche": f"{kind}-1"},
            hint=odds(psyche_kind=kind, psyche_dice=1).rpartition(" ")[2],
            die=kind,
        )
        for kind in kinds[:1]
    ]
    return [*boosted, replace(button, label=verb, fields=fields, hint=odds(), primary=True)]


def ladder_odds(plan: Roll) -> list[tuple[Rung, Fraction | None]]:
    """The chance of reaching each rung. One beyond a partial talent has none."""
    if not (talent := plan.action.talent):
        return []
    top, chances = ladder_of(plan.action.sheet, talent.id).top, pool_odds(plan.dice(), plan.rerolls)
    return [
        (rung, sum(chances[number:], Fraction(0)) if number <= top else None)
        for number, rung in enumerate(talent.rungs, 1)
    ]


def rung_chosen(data: Mapping[str, Any]) -> tuple[int, bool]:
    """The rung that was pressed, and whether it was its harmless button."""
    name = "harmless" if data.get("harmless") else "rung"
    return read(data, **{name: NumberField(0, RUNGS)})[name], name == "harmless"
