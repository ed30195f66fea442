"""The sixteen worked examples of the character rules, in their order."""

from fractions import Fraction
from itertools import product

import pytest

from rsecampaign.rules.dice import odds
from rsecampaign.rules.rocketship.choices import Choices, LevelChoice, level_faults
from rsecampaign.rules.rocketship.pack import built_in_pack
from rsecampaign.rules.rocketship.pools import skill_pool
from rsecampaign.rules.rocketship.psyche import Psyche, reckon
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Roll
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.sheet import fold
from rsecampaign.rules.rocketship.stats import SUB_STATS, SUB_STATS_OF
from tests.support.samples import BOOK, SOLDIER, needs, scripted, soldier

NONE = {"aggression": 0, "logic": 0}


def civilian(**skill_points):
    """Body focus and no class, so no shtick."""
    return fold(BOOK, Choices(focus="body", skill_points=skill_points))


def damage(sheet, weapon, successes, **attempt):
    action = Action.with_weapon(sheet, BOOK.equipment[weapon])
    return Roll(action, Attempt(difficulty=5, **attempt)).report(successes).damage


def test_body_focus_before_a_class():
    stats = civilian().stats
    assert {stats[stat] for stat in ("body", *SUB_STATS_OF["body"])} == {2}
    assert {stats[stat] for stat in ("soul", *SUB_STATS_OF["soul"])} == {1}


def test_body_focus_an_agility_class_and_bonuses_in_perception_and_guile():
    smuggler = SOLDIER.model_copy(update={"id": "smuggler", "primary": "agility"})
    book = Rulebook([built_in_pack().model_copy(update={"classes": (smuggler,)})])
    choices = Choices(focus="body", class_id="smuggler", stat_bonuses=("perception", "guile"))
    stats = fold(book, choices).stats
    assert [stats[stat] for stat in SUB_STATS] == [2, 3, 2, 2, 1, 1, 2, 2]


@pytest.mark.parametrize(("focus", "body", "life"), [("soul", 1, 5), ("body", 2, 10)])
def test_life_is_five_times_body(focus, body, life):
    sheet = fold(BOOK, Choices(focus=focus))
    assert (sheet.stats["body"], sheet.life_max.value) == (body, life)


def pistols(**attempt):
    sheet = soldier()
    assert (sheet.stats["agility"], sheet.ranks["pistols"]) == (3, 2)
    return Roll(Action.with_skill(sheet, BOOK.skills["pistols"]), Attempt(**attempt)).dice()


def test_pistols_at_a_human_and_at_a_martian():
    assert needs(pistols(difficulty=5)) == [("stat", 4), ("skill", 5), ("skill", 5)]
    assert needs(pistols(difficulty=4)) == [("stat", 4), ("skill", 4), ("skill", 4)]


def test_pistols_at_a_human_with_one_die_edged():
    assert needs(pistols(difficulty=5, edge=1)) == [("stat", 4), ("skill", 5), ("edged", 6)]


def test_rank_one_with_two_aggression_dice():
    dice = skill_pool(stat=2, ranks=1, difficulty=5, psyche=["aggression"] * 2)
    assert needs(dice) == [("stat", 5), ("skill", 5), ("aggression", 5), ("aggression", 5)]


@pytest.mark.parametrize(("faces", "successes", "half"), [((3, 5), 1, False), ((4, 5), 2, True)])
def test_strength_two_on_a_hard_boiled_door(faces, successes, half):
    outcome = Roll(Action(civilian(), "strength"), Attempt(difficulty=4)).throw(scripted(*faces))
    assert (len(outcome.dice), outcome.successes, outcome.half_action) == (2, successes, half)


def test_brawl_two_as_a_half_action():
    roll = Roll(Action.with_skill(civilian(brawl=2), BOOK.skills["brawl"]), Attempt(half=True))
    assert [die.kind for die in roll.dice()] == ["stat", "skill"]


def test_a_revolver():
    assert [damage(civilian(pistols=2), "revolver", hits) for hits in (1, 3)] == [2, 6]


def test_a_one_point_blade():
    assert damage(civilian(melee=2), "blade", 3) == 3
    assert damage(soldier(), "blade", 3) == 6
    assert damage(soldier(), "blade", 3, non_lethal=True) == 3


def test_spending_one_logic():
    psyche = Psyche({"aggression": 6, "logic": 4}, NONE, NONE).spend("logic")
    assert (psyche.left("aggression"), psyche.left("logic")) == (5, 3)


def test_spending_two_aggression_twice():
    once = Psyche({"aggression": 4, "logic": 2}, NONE, NONE).spend("aggression", 2)
    twice = once.spend("aggression", 2)
    assert (once.left("aggression"), once.left("logic")) == (2, 0)
    assert (twice.left("aggression"), twice.left("logic")) == (0, 0)
    assert twice.spent == {"aggression": 4, "logic": 0}


def test_a_soldier_at_four_and_three_asks_for_logic():
    logic = LevelChoice(skills=("brawl", "melee", "pistols", "rifles"), psyche="logic")
    choices = soldier().choices.with_level(2, logic).with_level(3, logic)
    assert fold(BOOK, choices, sessions_survived=3).pool == {"aggression": 4, "logic": 3}
    assert level_faults(BOOK, choices, 2) == []
    assert level_faults(BOOK, choices, 3) == [
        "A Soldier must always have more aggression than logic, and this die would make it 4 and 4."
    ]


def test_a_body_focus_soldiers_life():
    assert [soldier(level).life_max.value for level in (1, 2, 10)] == [10, 15, 31]


def test_the_odds_of_pistols_at_a_human():
    assert list(map(str, odds(pistols(difficulty=5)))) == ["2/9", "4/9", "5/18", "1/18"]


@pytest.mark.parametrize(("spent", "chance"), [(4, Fraction(1, 3)), (6, Fraction(1, 2))])
def test_the_chance_of_a_complication_at_will_one(spent, chance):
    tally = {"aggression": spent, "logic": 0}
    nights = [reckon(BOOK, 1, tally, scripted(*faces)) for faces in product(range(1, 7), repeat=2)]
    assert Fraction(sum(bool(night.complication) for night in nights), 36) == chance
