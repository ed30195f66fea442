import pytest

from rsecampaign.campaigns.models import Kind
from rsecampaign.campaigns.taps import tapping


def append(tap, hero):
    hero.complications.append("red-mist")
    tap.change(hero, complications=hero.complications)


def append_then_copy(tap, hero):
    hero.complications.append("red-mist")
    tap.change(hero, complications=list(hero.complications))


def change_within(tap, hero):
    choices = dict(hero.choices)
    choices["skill_points"]["dance"] = 1
    tap.change(hero, choices=choices)


def assign_first(tap, hero):
    hero.damage = 3
    tap.change(hero, damage=hero.damage)


def change_twice(tap, hero):
    append(tap, hero)
    hero.complications.append("cold-fish")
    tap.change(hero, complications=hero.complications)


@pytest.mark.parametrize(
    "edit", [append, append_then_copy, change_within, assign_first, change_twice]
)
def test_a_value_changed_in_place_is_saved_and_can_be_undone(table, edit):
    before = table.hero(table.joe).stored_values()
    with tapping(table.referee.member) as tap:
        edit(tap, hero := table.hero(table.joe))
        tap.log(Kind.RULING, "Edited")
    assert table.hero(table.joe).stored_values() == hero.stored_values() != before
    table.referee.taps("undo", table.number)
    assert table.hero(table.joe).stored_values() == before


def test_a_change_that_the_tap_was_never_given_raises(table):
    hero = table.hero(table.joe)
    hero.complications.append("red-mist")
    with tapping(table.referee.member) as tap, pytest.raises(RuntimeError, match="complications"):
        tap.log(Kind.RULING, "Edited", about=[hero])
