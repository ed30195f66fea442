"""Shticks and complications that act by themselves. Those with buttons are in actions/."""

import pytest

from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.life import Health, healed_by_a_day, healed_by_item
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Gift, Roll
from tests.support.samples import BOOK, soldier


def roll(sheet, skill, gifts=(), **attempt):
    return Roll(Action.with_skill(sheet, BOOK.skills[skill]), Attempt(**attempt), gifts)


def test_true_child_of_cane_helps_fists_and_names_itself():
    multiplier = Action.with_weapon(soldier(), BOOK.equipment["fists"]).multiplier()
    assert multiplier.sources == (("Fists", 1), ("True Child of Cane", 1))


def test_true_child_of_cane_does_not_help_ship_guns():
    gun = BOOK.equipment["revolver"].model_copy(update={"skill": "gunnery-auto"})
    assert Action.with_weapon(soldier(), gun).multiplier().value == 2


def test_atlantean_born_gives_three_life_once():
    assert soldier(3).life_max.sources == (
        ("5 × a starting Body of 2", 10),
        ("Level 2", 2),
        ("Level 3", 2),
        ("Atlantean Born", 3),
    )


def test_fast_healer():
    spray = BOOK.equipment["healing-spray"]
    assert [healed_by_a_day(soldier(level)) for level in (3, 4)] == [1, 2]
    assert [healed_by_item(soldier(level), spray, on_self=True) for level in (3, 4)] == [4, 5]
    assert healed_by_item(soldier(4), spray, on_self=False) == 4


@pytest.mark.parametrize("skill", ["pistols", "melee", "thrown-weapons"])
def test_professional_killer_lets_logic_stand_in(skill):
    assert roll(soldier(5), skill).psyche_limits == {"aggression": 2}
    assert roll(soldier(6), skill).psyche_limits == {"aggression": 2, "logic": 2}


def test_professional_killer_does_not_cover_fists():
    with pytest.raises(Refusal, match="Brawl does not take logic"):
        roll(soldier(6), "brawl", psyche_kind="logic", psyche_dice=1).dice()


def test_ultimate_weapon_raises_only_aggression_and_only_in_close_or_with_small_arms():
    assert roll(soldier(9), "brawl").psyche_limits == {"aggression": 2}
    assert roll(soldier(10), "brawl").psyche_limits == {"aggression": 3}
    assert roll(soldier(10), "rifles").psyche_limits == {"aggression": 3, "logic": 2}
    assert roll(soldier(10), "grenades").psyche_limits == {"aggression": 2}


def test_a_given_die_comes_on_top_of_the_limit():
    gifts = [Gift("Joe", "combat-leader")]
    dice = roll(soldier(), "pistols", gifts, psyche_dice=2, gift=True).dice()
    assert [die.kind for die in dice].count("aggression") == 3


@pytest.mark.parametrize(
    ("shtick", "skill", "offered"),
    [
        ("combat-leader", "climbing", True),
        ("combat-leader", "drive", True),
        ("combat-leader", "medical", False),
        ("combat-commander", "climbing", False),
        ("combat-commander", "rifles", True),
    ],
)
def test_which_rolls_take_a_given_die(shtick, skill, offered):
    assert bool(roll(soldier(), skill, [Gift("Joe", shtick)]).gift_on_offer) is offered


def test_there_is_a_complication_for_every_face_of_both_tables():
    places = sorted((one.kind, one.face) for one in BOOK.complications.values())
    assert places == [(kind, face) for kind in ("aggression", "logic") for face in range(1, 7)]


@pytest.mark.parametrize(
    ("complication", "skill", "expected"),
    [
        ("hair-trigger-temper", "diplomacy", {"difficulty": 5}),
        ("the-shakes", "pistols", {"ranks": 1}),
        ("split-knuckles", "brawl", {"ranks": 2}),
        ("red-mist", "drive", {"pool": {"aggression": 4, "logic": 1}}),
        ("bull-in-a-china-shop", "stealth", {"difficulty": 5}),
        ("punch-drunk", "drive", {"limits": {"aggression": 1, "logic": 2}}),
        ("second-thoughts", "melee", {"ranks": 1}),
        ("cold-fish", "leadership", {"difficulty": 5}),
        ("splitting-headache", "medical", {"difficulty": 5}),
        ("lost-nerve", "drive", {"pool": {"aggression": 3, "logic": 2}}),
        ("head-in-the-stars", "rifles", {"ranks": 1}),
        ("tied-in-knots", "drive", {"limits": {"aggression": 2, "logic": 1}}),
    ],
)
def test_each_complication_changes_one_thing(complication, skill, expected):
    def facts(sheet):
        plan = roll(sheet, skill)
        limits = plan.psyche_limits
        return {
            "difficulty": plan.difficulty,
            "ranks": plan.ranks,
            "limits": limits,
            "pool": sheet.pool,
        }

    before, after = facts(soldier()), facts(soldier(complications=[complication]))
    assert {name: value for name, value in after.items() if value != before[name]} == expected


def test_losing_a_die_never_takes_the_stat_die():
    dice = roll(soldier(complications=["the-shakes"]), "lasers").dice()
    assert [die.kind for die in dice] == ["stat"]


@pytest.mark.parametrize(
    ("damage", "non_lethal", "state"),
    [
        (9, 0, ""),
        (10, 0, "down"),
        (20, 0, "down"),
        (21, 0, "dying"),
        (4, 5, ""),
        (4, 6, "knocked out"),
    ],
)
def test_states_of_health(damage, non_lethal, state):
    assert Health(10, damage, non_lethal).state == state
