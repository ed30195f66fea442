from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from rsecampaign.rules.rocketship.choices import Choices, LevelChoice, balance_fault
from rsecampaign.rules.rocketship.levels import level_earned
from rsecampaign.rules.rocketship.sheet import Adjustment, fold
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS, STATS, SUB_STATS
from tests.support.samples import BOOK, SOLDIER, soldier

SKILLS = [skill for skill in BOOK.skills if skill != "psi"]


def several(options, number):
    return st.lists(st.sampled_from(options), min_size=number, max_size=number, unique=True)


def test_each_sub_stat_has_eight_skills():
    assert Counter(skill.stat for skill in BOOK.skills.values()) == dict.fromkeys(SUB_STATS, 8)


def test_levels_earned():
    firsts = [n for n in range(1, 99) if level_earned(n) > level_earned(n - 1)]
    assert firsts == [3, 7, 12, 17, 23, 29, 36, 43, 51]


def test_every_quick_build_is_legal():
    assert [(soldier(n).level, soldier(n).warnings) for n in range(1, 11)] == [
        (n, []) for n in range(1, 11)
    ]


@given(st.data())
def test_any_legal_soldier_adds_up_at_level_ten(data):
    choices = Choices(
        focus=data.draw(st.sampled_from(["body", "soul"])),
        class_id="soldier",
        stat_bonuses=data.draw(several(SUB_STATS, 2)),
        skill_points=dict.fromkeys(data.draw(several(SKILLS, 8)), 2),
    )
    for level in range(2, 11):
        kinds = [kind for kind in PSYCHE_KINDS if not balance_fault(SOLDIER, choices, level, kind)]
        others = [stat for stat in STATS if stat != "strength"] if level == 8 else [""]
        choice = LevelChoice(
            skills=data.draw(several(SKILLS, 4)),
            psyche=data.draw(st.sampled_from(kinds)),
            stat=data.draw(st.sampled_from(others)),
        )
        choices = choices.with_level(level, choice)
    sheet = fold(BOOK, choices, sessions_survived=51)
    assert sheet.warnings == []
    assert sum(sheet.ranks.values()) == 8 + 16 + 9 * 4
    assert sum(sheet.stats.values()) == 10 + 5 + 1 + 2 + 2
    assert sum(sheet.pool.values()) == 6 + 9
    assert sheet.pool["aggression"] > sheet.pool["logic"]
    assert sheet.life_max.value == (31 if choices.focus == "body" else 26)


words = st.sampled_from(["", "nonsense", "body", "soldier", "psi", "brawl", "logic"])
level_choices = st.builds(LevelChoice, skills=st.lists(words), psyche=words, stat=words)


@given(
    st.builds(
        Choices,
        focus=words,
        class_id=words,
        stat_bonuses=st.lists(words),
        skill_points=st.dictionaries(words, st.integers(-99, 99)),
        levels=st.dictionaries(st.integers(0, 12), level_choices),
    ),
    st.integers(0, 99),
)
def test_a_sheet_opens_whatever_was_chosen(choices, sessions):
    sheet = fold(BOOK, choices, sessions_survived=sessions, complications=["no-longer-in-the-pack"])
    assert sheet.warnings
    assert min(sheet.stats.values()) >= 1
    assert sheet.life_max.value >= 5
    assert all(rank > 0 for rank in sheet.ranks.values())


def test_raising_body_at_level_eight_adds_no_life_and_no_sub_stats():
    usual = soldier(8)
    pick = usual.choices.levels[8].model_copy(update={"stat": "body"})
    sheet = fold(BOOK, usual.choices.with_level(8, pick), sessions_survived=36)
    assert (sheet.stats["body"], sheet.stats["toughness"]) == (3, 2)
    assert sheet.life_max == usual.life_max


def test_the_primary_stat_rises_at_level_four():
    assert [soldier(level).stats["strength"] for level in (3, 4)] == [3, 4]


def test_a_level_is_pending_until_it_is_chosen():
    sheet = fold(BOOK, soldier().choices, sessions_survived=12)
    assert (sheet.level, sheet.levels_pending, sheet.life_max.value) == (1, 3, 10)


def test_an_adjustment_is_a_source_and_cannot_sink_a_stat():
    figure = soldier(adjustments=[Adjustment("stat.will", -3, "cursed")]).stat("will")
    assert figure.sources == (("Human", 1), ("Referee: cursed", -3), ("Never below 1", 3))
    assert figure.value == 1
