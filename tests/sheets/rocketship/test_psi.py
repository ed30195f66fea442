import pytest

from rsecampaign.rules.rocketship.choices import Choices
from sheets.rocketship.models import Hero


def psi(table, kind, *talents):
    hero = table.hero(table.recruit(table.ann, "Mim", kind=kind))
    choices = Choices.model_validate(hero.choices | {"talents": talents})
    Hero.objects.filter(pk=hero.pk).update(choices=choices.model_dump(mode="json"))
    return hero.pk


@pytest.fixture
def warlock(table):
    return psi(table, "psi-warlock", "pyrokinesis", "telekinesis")


@pytest.fixture
def witch(table):
    return psi(table, "psi-witch", "empathic-healing", "illusion")


def test_the_tray_gives_the_chance_of_each_rung_that_is_learned(table, warlock):
    full = table.ann.reads("roll_tray", warlock, roll="talent.pyrokinesis")
    assert "4. Flame Burst" in full
    assert "not yet learned" not in full
    partial = table.ann.reads("roll_tray", warlock, roll="talent.telekinesis")
    assert partial.count("not yet learned") == 2


def test_a_rung_is_chosen_after_the_roll_and_hurts_its_target(table, warlock):
    table.ann.taps("roll", warlock, roll="talent.pyrokinesis", successes=3)
    assert "3 successes" in table.ann.reads("rung_tray", warlock)
    assert "beyond 3" in table.ann.is_refused("rung", warlock, rung=4)
    table.ann.taps("rung", warlock, rung=2, target=table.sam)
    assert "Ball Flame" in table.last.text
    assert f"takes {table.hero(table.sam).damage} damage" in table.last.text
    assert table.hero(table.sam).damage >= 5
    assert "no psi roll waiting" in table.ann.is_refused("rung", warlock, rung=1)


def test_spare_successes_buy_duration_and_a_partial_talent_stops_at_two(table, witch):
    table.ann.taps("roll", witch, roll="talent.illusion", successes=3)
    assert "partly developed" in table.ann.is_refused("rung", witch, rung=3)
    table.ann.taps("rung", witch, rung=1)
    assert table.last.text.endswith("Trick of the Light, for ten minutes")


def test_only_learned_talents_and_the_class_own_dice_are_rolled(table, witch):
    assert "not been learned" in table.ann.is_refused("roll", witch, roll="talent.telepathy")
    said = table.ann.is_refused("roll", witch, roll="talent.illusion", psyche="aggression-1")
    assert "does not take aggression" in said


def test_empathic_healing_works_once_a_day_on_each_patient(table, witch):
    table.bob.taps("life", table.sam, change="damage", amount=9)
    table.ann.taps("roll", witch, roll="talent.empathic-healing", successes=2)
    table.ann.taps("rung", witch, rung=2, target=table.sam)
    assert table.hero(table.sam).damage == 5
    table.ann.taps("roll", witch, roll="talent.empathic-healing", successes=2)
    assert "once a day" in table.ann.is_refused("rung", witch, rung=2, target=table.sam)
    table.referee.taps("set_clock", day="1937-01-01", hour=9)
    table.ann.taps("rung", witch, rung=2, target=table.sam)
    assert table.hero(table.sam).damage == 1


@pytest.mark.parametrize("successes", [0, 3])
def test_a_blind_roll_tells_the_psi_nothing(table, witch, successes):
    table.ann.taps("roll", witch, roll="talent.illusion", successes=successes, seen="referees")
    tray = table.ann.reads("rung_tray", witch)
    assert "The referee chooses the rung" in tray
    assert "success" not in tray
    assert "blind" in table.ann.is_refused("rung", witch, rung=4)
    table.referee.taps("rung", witch, rung=min(1, successes))
    assert "Trick of the Light" not in table.ann.reads("log")
