import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rsecampaign.rules.dice import seeded_dice
from rsecampaign.rules.rocketship.choices import (
    Choices,
    LevelChoice,
    at_rank_cap,
    at_stat_cap,
    balance_fault,
    language_faults,
    may_learn,
)
from rsecampaign.rules.rocketship.duels import Build, Fighter, class_table, duel
from rsecampaign.rules.rocketship.levels import sessions_needed
from rsecampaign.rules.rocketship.pack import KitItem, built_in_pack, read_pack
from rsecampaign.rules.rocketship.quick_build import quick_build, with_suggested_studies
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Roll
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.sheet import fold
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS, STATS, SUB_STATS
from tests.support.samples import BOOK, ROOT, SOLDIER

CAPPED = Rulebook([built_in_pack()], options={"stat-cap", "rank-cap"})
TABLE = {
    "soldier": ("strength", 2, 4, 2, "aggression"),
    "gangster": ("strength", 2, 4, 2, "aggression"),
    "smuggler": ("agility", 2, 2, 4, None),
    "flying-ace": ("agility", 2, 4, 2, "aggression"),
    "bodyguard": ("toughness", 3, 4, 2, None),
    "bounty-hunter": ("toughness", 3, 4, 2, "aggression"),
    "secret-agent": ("grace", 2, 2, 4, None),
    "aristocrat": ("grace", 2, 2, 4, None),
    "doctor": ("intelligence", 2, 2, 4, "logic"),
    "mad-scientist": ("intelligence", 2, 2, 4, "logic"),
    "astrogator": ("intelligence", 2, 2, 4, "logic"),
    "psi-witch": ("will", 1, 2, 4, "logic"),
    "psi-warlock": ("will", 1, 4, 2, "aggression"),
    "void-pilot": ("perception", 2, 2, 4, None),
    "big-game-hunter": ("perception", 2, 4, 2, None),
    "saboteur": ("guile", 2, 2, 4, None),
    "gambler": ("guile", 2, 2, 4, None),
}

every_class = pytest.mark.parametrize("one", BOOK.classes.values(), ids=list(BOOK.classes))


def at_level(book, choices, level):
    return fold(book, choices, sessions_survived=sessions_needed(level))


def test_the_class_table():
    assert {
        one.id: (one.primary, one.life_per_level, one.aggression, one.logic, one.larger)
        for one in BOOK.classes.values()
    } == TABLE


def test_who_flies_and_who_is_psi():
    classes = BOOK.classes.values()
    assert {one.id for one in classes if one.flies} == {"flying-ace", "void-pilot"}
    assert {one.id: (one.psi, len(one.talents)) for one in classes if one.psi} == {
        "psi-witch": ("logic", 6),
        "psi-warlock": ("aggression", 6),
    }
    assert sorted(talent for one in classes for talent in one.talents) == sorted(BOOK.talents)


def test_every_reference_is_defined():
    assert BOOK.faults() == []


@every_class
def test_ten_shticks_of_which_seven_have_effects(one):
    assert [shtick.level for shtick in one.shticks] == list(range(1, 11))
    assert sum(bool(shtick.effects) for shtick in one.shticks) >= 7
    assert all(shtick.text and (shtick.effects or shtick.uses) for shtick in one.shticks)
    source = "published" if one is SOLDIER else "house"
    assert {entry.source for entry in (one, *one.shticks)} == {source}


def test_no_two_classes_have_one_pattern_of_effects():
    patterns = {
        tuple(frozenset(effect.effect for effect in shtick.effects) for shtick in one.shticks)
        for one in BOOK.classes.values()
    }
    assert len(patterns) == len(BOOK.classes)


@every_class
@pytest.mark.parametrize("book", [BOOK, CAPPED], ids=["plain", "capped"])
def test_the_quick_build_and_its_hero_are_legal_at_every_level(book, one):
    assert one.quick_build
    assert one.ready_made.background
    assert one.ready_made.languages
    for level in range(1, 11):
        sheet = at_level(book, quick_build(book, one, level), level)
        assert (sheet.level, sheet.warnings, sheet.studies.pending) == (level, [], [])
        assert language_faults(one.ready_made.languages, sheet.stats["intelligence"]) == []


@every_class
def test_a_kit_has_fists_and_ammo_for_its_guns(one):
    assert "fists" in [entry.item for entry in one.kit]
    assert all(bool(entry.spare) == bool(BOOK.equipment[entry.item].capacity) for entry in one.kit)


def random_choices(book, one, chance):
    choices = Choices(class_id=one.id, focus=chance.choice(["body", "soul"]))
    stats = [stat for stat in SUB_STATS if not at_stat_cap(book, choices, stat)]
    skills = [skill for skill in book.skills if may_learn(book, choices, skill)]
    points = chance.sample(skills * 2, 16)
    choices = choices.but(
        stat_bonuses=tuple(chance.sample(stats, 2)),
        skill_points={skill: points.count(skill) for skill in points},
        talents=tuple(chance.sample(one.talents, len(one.talents))),
        school=chance.choice(list(book.schools)) if one.flies else "",
    )
    for level in range(2, 11):
        # Few enough skills that the rank cap comes into play.
        room = [
            s for s in dict.fromkeys(points + skills) if not at_rank_cap(book, choices, s, level)
        ]
        kinds = [kind for kind in PSYCHE_KINDS if not balance_fault(one, choices, level, kind)]
        pick = LevelChoice(
            skills=tuple(chance.sample(room[:6], 4)),
            psyche=chance.choice(kinds),
            stat=chance.choice([s for s in STATS if s != one.primary]) if level == 8 else "",
        )
        choices = choices.with_level(level, pick)
    return with_suggested_studies(book, choices, 10)


@every_class
@settings(max_examples=8, deadline=None, derandomize=True)
@given(book=st.sampled_from([BOOK, CAPPED]), chance=st.randoms(use_true_random=False))
def test_any_legal_choices_reach_level_ten(one, book, chance):
    sheet = at_level(book, random_choices(book, one, chance), 10)
    assert (sheet.level, sheet.warnings, len(sheet.shticks)) == (10, [], 10)
    assert sheet.life_max.value >= 5 + 9 * one.life_per_level
    assert not one.larger or sheet.pool[one.larger] > min(sheet.pool.values())
    every_switch = Attempt(shticks=tuple(shtick.id for shtick in sheet.shticks), psyche_dice=9)
    for skill in sheet.ranks:
        assert Roll(Action.with_skill(sheet, book.skills[skill]), every_switch).within(9).dice()


def test_every_weapon_skill_has_a_weapon_of_its_own():
    armed = {item.skill for item in BOOK.equipment.values()}
    assert [skill.id for skill in BOOK.skills.values() if skill.tag and skill.id not in armed] == []


def test_every_item_has_a_price_and_a_line_of_text():
    assert len(BOOK.equipment) >= 60
    assert [
        item.id for item in BOOK.equipment.values() if item.price is None or not item.text
    ] == []


def test_the_example_pack_works_on_top_of_the_built_in_one():
    pack = read_pack(ROOT / "rsecampaign/rules/rocketship/early-drafts.yaml")
    book = Rulebook([built_in_pack(), pack])
    assert book.faults() == []
    assert not {shtick.id for shtick in pack.shticks} & set(BOOK.shticks)
    for one in pack.classes:
        assert at_level(book, quick_build(book, one, 10), 10).warnings == []


def test_a_seed_gives_one_table():
    table = class_table(BOOK, 1, fights=4, seed=1)
    assert list(table) == list(BOOK.classes)
    assert table == class_table(BOOK, 1, fights=4, seed=1)
    assert table != class_table(BOOK, 1, fights=4, seed=2)


def test_a_duel_is_won_lost_or_drawn():
    recruit, veteran = Build(BOOK, SOLDIER, 1), Build(BOOK, SOLDIER, 10)

    def always(face):
        return lambda number: [face] * number

    assert (duel(veteran, recruit, always(6)), duel(recruit, veteran, always(6))) == (1, 0)
    assert duel(recruit, recruit, always(6)) == 0.5
    assert duel(recruit, recruit, always(1)) == 0.5


def test_a_duelist_runs_out_of_rounds_psyche_and_uses():
    kit = (KitItem(item="express-rifle", spare=1), KitItem(item="fists"))
    hunter = BOOK.classes["big-game-hunter"].model_copy(update={"kit": kit})
    fighter = Fighter(Build(BOOK, hunter, 4), seeded_dice(random.Random(1)))
    rolls = [blow and blow.attack.roll for blow in (fighter.strike() for _ in range(5))]
    assert [
        roll and (roll.action.name, roll.attempt.psyche_dice, roll.attempt.shticks)
        for roll in rolls
    ] == [
        ("Express rifle", 2, ("hold-your-breath",)),
        ("Express rifle", 2, ()),
        None,
        ("Express rifle", 2, ()),
        ("Fists", 0, ()),
    ]
