"""Each kind of effect changes a result: the same hero, without it and with it."""

from typing import get_args

import pytest

from rsecampaign.campaigns.taps import tapping
from rsecampaign.rules.rocketship.effects import Effect
from rsecampaign.rules.rocketship.life import healed_by_a_day
from rsecampaign.rules.rocketship.pack import Equipment, Shtick, built_in_pack
from rsecampaign.rules.rocketship.rolls import PLAIN, Action, Roll
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.sheet import fold
from rsecampaign.rules.rocketship.ships.seats import Seat
from sheets.rocketship.actions import shticks
from sheets.rocketship.models import Hero
from tests.support.fights import react, under_attack
from tests.support.samples import BOOK, needs, scripted, soldier


def shtick(**effect):
    return Shtick.model_validate({"id": "knack", "name": "Knack", "level": 1, "effects": [effect]})


def shot(sheet):
    return Roll(Action.with_weapon(sheet, BOOK.equipment["revolver"]), PLAIN)


# The Soldier's first shtick already raises the revolver to 3.
PASSIVE = {
    "add-dice": ({"amount": 2}, lambda sheet: len(shot(sheet).dice()), 3, 5),
    "shift-target": ({"amount": -1}, lambda sheet: needs(shot(sheet).dice())[-1][1], 4, 3),
    "reroll": (
        {"amount": 1},
        lambda sheet: shot(sheet).throw(scripted(1, 1, 1, 6)).successes,
        0,
        1,
    ),
    "multiplier": ({"amount": 1}, lambda sheet: shot(sheet).report(2).damage, 6, 8),
    "psyche-limit": (
        {"kind": "aggression", "amount": 1},
        lambda sheet: shot(sheet).psyche_limits["aggression"],
        2,
        3,
    ),
    "psyche-allowed": ({"kind": "logic"}, lambda sheet: len(shot(sheet).psyche_limits), 1, 2),
    "psyche-pool": ({"kind": "logic", "amount": 2}, lambda sheet: sheet.pool["logic"], 2, 4),
    "ship-pool": (
        {"amount": 1},
        lambda sheet: Seat(BOOK.packets["hurricane"].stations[0], sheet, "Joe").pool.value,
        6,
        7,
    ),
    "life": ({"amount": 3}, lambda sheet: sheet.life_max.value, 10, 13),
    "healing": ({"amount": 2}, healed_by_a_day, 1, 3),
}
BUTTONS = {
    "regain": ({"kind": "logic", "amount": 1}, lambda table: table.left(table.joe)[1], 1, 2),
    "give-die": ({"kind": "logic"}, lambda table: len(table.hero(table.sam).gifts), 0, 1),
    "cancel-success": (
        {"on": 5},
        lambda table: "is cancelled" in str(table.last.rolls),
        False,
        True,
    ),
    "heal": ({"amount": 3}, lambda table: table.hero(table.joe).health.life, -2, 1),
    "revive": ({"life": 4}, lambda table: table.hero(table.joe).health.life, -2, 4),
}


def test_every_kind_is_listed():
    kinds = get_args(get_args(Effect)[0])
    names = {get_args(kind.model_fields["effect"].annotation)[0] for kind in kinds}
    assert names == {*PASSIVE, *BUTTONS, "take-hit"}


@pytest.mark.parametrize("kind", PASSIVE)
def test_a_passive_effect(kind):
    effect, measure, without, having = PASSIVE[kind]
    charm = {"id": "charm", "name": "Charm", "effects": [{"effect": kind, **effect}]}
    book = Rulebook([built_in_pack(), built_in_pack().model_copy(update=only(charm))])
    choices = soldier().choices
    assert measure(fold(book, choices)) == without
    assert measure(fold(book, choices, gear=["charm"])) == having


def test_taking_a_hit(table):
    brawl = under_attack(table, "bodyguard", 3, at="Sam")
    react(brawl, "take-the-bullet")
    brawl.step("apply")
    assert (brawl["Vet"].hero.damage, brawl["Sam"].hero.damage) == (3, 0)


def only(item):
    return {"id": "charms", "equipment": (Equipment.model_validate(item),)}


@pytest.mark.parametrize("kind", BUTTONS)
def test_a_button(table, kind):
    effect, measure, before, after = BUTTONS[kind]
    Hero.objects.filter(pk=table.joe).update(damage=12, logic_spent=1)
    hero = table.hero(table.joe)
    ally = table.hero(table.sam) if kind == "give-die" else hero
    assert measure(table) == before
    with tapping(table.ann.member) as tap:
        shticks.use(
            tap, hero=hero, shtick=shtick(effect=kind, **effect), ally=ally, roller=scripted(5)
        )
    assert measure(table) == after
