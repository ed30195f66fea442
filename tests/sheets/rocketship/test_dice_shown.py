"""The dice on a button and on paper are those that the tray shows and the tap rolls."""

import re

import pytest

from sheets.rocketship.models import Hero
from tests.support.homebrew import adopt, upload
from tests.support.text import text_of


def split_knuckles(table):
    Hero.objects.filter(pk=table.joe).update(complications=["split-knuckles"])


def charmed(table, **scope):
    effects = [{"effect": "add-dice", "amount": 2, **scope}]
    upload(table.referee, equipment=[{"id": "charm", "name": "Charm", "effects": effects}])
    adopt(table.referee)
    table.ann.taps("add", table.joe, name="Charm", quantity=1)


def charmed_when_wounded(table):
    charmed(table, situation="wounded")
    table.ann.taps("life", table.joe, change="damage", amount=8)


def rolled(table, roll):
    tray = table.ann.get("roll_tray", table.joe, roll=roll).context["dice"]
    table.ann.taps("roll", table.joe, roll=roll)
    assert len(table.last.rolls[0]["dice"]) == len(tray)
    return len(tray)


@pytest.mark.parametrize(
    ("cause", "change"), [(split_knuckles, -1), (charmed, 2), (charmed_when_wounded, 2)]
)
def test_one_number_everywhere(table, cause, change):
    fists = f"item.{table.item(table.joe, 'fists').pk}"
    rank = table.hero(table.joe).sheet.ranks["brawl"]
    cause(table)
    dice = rolled(table, fists)
    assert dice == rolled(table, "skill.brawl") == 1 + rank + change
    sheet, paper = (text_of(table.ann.reads(page, table.joe)) for page in ("sheet", "print-sheet"))
    assert f"Fists {dice} dice" in sheet
    assert f"Fists Brawl {dice} " in paper
    for shown in (sheet, paper):
        assert re.search(rf"Brawl rank {rank} (A )?{dice - 1} ", shown)


def test_a_stat_says_when_it_rolls_other_than_its_score(table):
    charmed(table)
    dice = rolled(table, "stat.will")
    assert f"Will 1 rolls {dice}" in text_of(table.ann.reads("sheet", table.joe))
    assert f"will rolls {dice}" in text_of(table.ann.reads("print-sheet", table.joe))


def test_an_edged_die_that_cannot_succeed_adds_no_count_to_tap(table):
    roll = {"roll": "skill.brawl", "difficulty": 6, "edge": 1}
    tray = table.ann.get("roll_tray", table.joe, opened="on", **roll).context
    assert max(tray["counts"]) == len(tray["dice"]) - 1
    table.ann.taps("roll", table.joe, successes=max(tray["counts"]), **roll)
