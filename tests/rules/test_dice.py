from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rsecampaign.rules.dice import real_dice, system_dice
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship.pools import general_pool, pool_odds, skill_pool, stat_target
from rsecampaign.rules.rocketship.psyche import Psyche, reckon, reckoning_dice
from rsecampaign.rules.rocketship.rolls import Action, Attempt, Roll
from rsecampaign.rules.words import percent
from tests.support.samples import BOOK, needs, scripted, soldier

NONE = {"aggression": 0, "logic": 0}


@given(
    st.integers(1, 6),
    st.integers(0, 9),
    st.integers(2, 6),
    st.integers(0, 3),
    st.booleans(),
    st.data(),
)
def test_odds_agree_with_icepool(stat, ranks, difficulty, psyche, half, data):
    white = -(-(1 + ranks) // 2) - 1 if half else ranks
    edge = data.draw(st.integers(0, white))

    def hits(number, target):
        return number @ icepool.d6.map(lambda face: int(face >= target))

    expected = (
        hits(1, {1: 6, 2: 5, 3: 4, 4: 3}.get(stat, 2))
        + hits(white - edge + psyche, difficulty)
        + hits(edge, difficulty + 1)
    )
    dice = skill_pool(
        stat=stat,
        ranks=ranks,
        difficulty=difficulty,
        edge=edge,
        psyche=["logic"] * psyche,
        half=half,
    )
    assert pool_odds(dice) == [expected.probability(n) for n in range(2 + white + psyche)]


def test_the_stat_die():
    assert [stat_target(stat) for stat in range(1, 8)] == [6, 5, 4, 3, 2, 2, 2]


def test_only_white_dice_left_after_halving_can_be_edged():
    with pytest.raises(Refusal, match="this roll has 1 white die"):
        skill_pool(stat=2, ranks=3, difficulty=4, edge=2, half=True)


def test_a_general_action_halves_rounding_up():
    assert needs(general_pool(stat=3, difficulty=4, half=True)) == [("skill", 4)] * 2


def test_difficulty_one_succeeds_without_a_roll():
    outcome = Roll(Action(soldier(), "will"), Attempt(difficulty=1)).throw(scripted())
    assert (outcome.dice, outcome.successes, outcome.half_action) == ((), 1, False)
    assert pool_odds(()) == [0, 1]


def test_cover_adds_one_up_to_six():
    rifle = Action.with_weapon(soldier(), BOOK.equipment["rifle"])
    assert [Roll(rifle, Attempt(difficulty=d, cover=True)).difficulty for d in (4, 5, 6)] == [
        5,
        6,
        6,
    ]


@pytest.mark.parametrize(
    ("skill", "half", "earned"),
    [("climbing", False, True), ("climbing", True, False), ("brawl", False, False)],
)
def test_no_half_action_is_earned_by_an_attack_or_a_half_action(skill, half, earned):
    roll = Roll(Action.with_skill(soldier(), BOOK.skills[skill]), Attempt(half=half, psyche_dice=1))
    assert roll.report(2).half_action is earned


def test_fists_use_the_best_unarmed_skill():
    sheet = soldier()
    assert Action.with_weapon(sheet, BOOK.equipment["fists"]).skill.id == "brawl"
    sheet.sources["skill.savate"] = sheet.sources["skill.brawl"] * 2
    assert Action.with_weapon(sheet, BOOK.equipment["fists"]).skill.id == "savate"


@pytest.mark.parametrize("typed", ["6 3 5", "635", " 6, 3,5 ", "６３５", "٦ ٣ ٥", "6-3-5", "6.3.5"])
def test_real_dice_as_people_type_them(typed):
    assert real_dice(typed)(3) == [6, 3, 5]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("6 3", "3 dice, but you typed 2"),
        ("6 7 1", "1 to 6"),
        ("10 2", "1 to 6"),
        ("six", "only the numbers"),
    ],
)
def test_wrong_faces_are_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        real_dice(typed)(3)


def test_system_dice_show_every_face_and_no_other():
    assert set(system_dice(600)) == {1, 2, 3, 4, 5, 6}


def test_percentages_never_promise_too_much():
    chances = [Fraction(0), Fraction(1, 1000), Fraction(7, 9), Fraction(999, 1000), Fraction(1)]
    assert list(map(percent, chances)) == ["0%", "<1%", "78%", ">99%", "100%"]


def test_the_end_of_night_difficulty():
    assert [reckoning_dice(1, n)[0].target for n in (1, 2, 3, 8, 9, 20)] == [2, 2, 3, 5, 6, 6]


def test_the_end_of_night_kind():
    def kind(aggression, logic):
        night = reckon(BOOK, 2, {"aggression": aggression, "logic": logic}, scripted(1, 1, 3))
        return night and night.complication.kind

    assert [kind(0, 0), kind(2, 2), kind(1, 2)] == [None, "aggression", "logic"]


@given(st.lists(st.tuples(st.sampled_from(["aggression", "logic"]), st.integers(1, 3))))
def test_no_psyche_die_is_made_or_lost(spendings):
    psyche = Psyche({"aggression": 7, "logic": 4}, NONE, NONE)
    for kind, dice in spendings:
        if dice <= psyche.left(kind):
            psyche = psyche.spend(kind, dice)
        for each, size in psyche.pool.items():
            assert psyche.left(each) + psyche.spent[each] + psyche.aside[each] == size
