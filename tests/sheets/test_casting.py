"""The builders: their cards, odds, suggestions and rolled words."""

import pytest

from rsecampaign.rules import lead_or_gold
from rsecampaign.rules.games import RULES
from rsecampaign.rules.portraits import POSTER, Parts
from rsecampaign.rules.rocketship import GAME
from rsecampaign.rules.rocketship.choices import creation_faults
from rsecampaign.rules.rocketship.creation_odds import CreationOdds, chance
from rsecampaign.rules.rocketship.quick_build import (
    quick_build,
    with_suggested_bonuses,
    with_suggested_points,
)
from rsecampaign.rules.rocketship.sheet import fold
from sheets.models import Character
from tests.support.markup import Html, words
from tests.support.samples import BOOK
from tests.support.table import Table

DAPPER = Parts(hat="top-hat", eyewear="monocle")
CLASSES = pytest.mark.parametrize("one", BOOK.classes.values(), ids=BOOK.classes)


def step(person, name, /, **data):
    return person.post("builder_step", name, key="one-draft-key", **data)


def newest_face(game=GAME):
    return Character.objects.latest("pk").drawn_parts(game)


@CLASSES
def test_the_odds_on_each_option_are_those_of_the_hero_who_takes_it(one):
    chosen = quick_build(BOOK, one)
    creation_odds, sheet = CreationOdds(BOOK, chosen), fold(BOOK, chosen)
    for key, points in chosen.skill_points.items():
        assert creation_odds.by_points(BOOK.skills[key])[points] == chance(sheet, BOOK.skills[key])
    shifts = [shift for stat, _, shift in creation_odds.bonuses if stat in chosen.stat_bonuses]
    for shift in shifts + creation_odds.focuses[chosen.focus].shifts:
        assert shift.before <= shift.after == chance(sheet, shift.skill)


@CLASSES
def test_suggestions_finish_a_hero_and_keep_what_the_player_chose(one):
    begun = quick_build(BOOK, one).but(stat_bonuses=("grace",), skill_points={"dance": 1})
    done = with_suggested_points(BOOK, with_suggested_bonuses(BOOK, begun))
    assert creation_faults(BOOK, done) == []
    assert done.stat_bonuses[0] == "grace"
    assert done.skill_points["dance"] >= 1


def test_a_card_and_one_more_press_make_the_hero_on_it(table):
    ace = BOOK.classes["flying-ace"]
    assert ace.plays in words(Html(table.ann.reads("builder_step", "name")))
    step(table.ann, "name", level=1, quick="soldier")
    step(table.ann, "name", level=1, quick=ace.id)
    step(table.ann, "kit", go="on")
    assert Character.objects.latest("pk").name == ace.ready_made.name
    assert newest_face() == POSTER.for_name(ace.ready_made.name)


def test_the_builders_odds_are_the_roll_trays(table):
    step(table.ann, "name", name="Dot", level=1, quick="soldier")
    best = table.ann.get("builder_step", "kit").context["best"]
    step(table.ann, "kit", go="on")
    hero = Character.objects.latest("pk")
    for skill, promised in best:
        tray = table.ann.get("roll_tray", hero, roll=f"skill.{skill.id}")
        assert tray.context["chance"] == promised


def test_the_name_and_face_of_the_last_step_outlast_another_card(table):
    step(table.ann, "name", level=1, quick="soldier")
    left = step(table.ann, "kit", name="Dot", portrait=DAPPER.code, background="Nuns.", to="name")
    assert left["HX-Redirect"].endswith("/name/")
    step(table.ann, "name", name="Dot", level=1, quick="gambler")
    assert "Nuns." in table.ann.reads("builder_step", "kit")
    step(table.ann, "kit", go="on")
    assert (Character.objects.latest("pk").name, newest_face()) == ("Dot", DAPPER)


def test_choosing_the_rest_goes_on_only_once_there_is_a_class(table):
    assert "You have chosen 0" in step(table.ann, "stat_bonuses", suggest="on").text
    step(table.ann, "focus", focus="soul")
    step(table.ann, "class", class_id="soldier")
    assert step(table.ann, "stat_bonuses", suggest="on")["HX-Redirect"].endswith("/skill_points/")
    assert step(table.ann, "skill_points", suggest="on")["HX-Redirect"].endswith("/kit/")


def test_rolled_words_come_from_human_tables_and_are_not_logged(table):
    before, tables = table.number, {one.key: one for one in RULES[GAME].tables()}
    past = table.ann.reads("roll-for-hero", "background")
    assert all(any(row in past for row in rows) for rows in tables["backgrounds"].columns)
    assert not tables["martian-names"].heroes
    assert table.ann.get("roll-for-hero", "hat").status_code == 409
    assert table.number == before


class TestLeadOrGold:
    @pytest.fixture
    def ann(self, db):
        return Table(lead_or_gold.GAME).ann

    def test_a_name_is_of_its_culture(self, ann):
        tables = {one.key: one for one in RULES[lead_or_gold.GAME].tables()}
        name = ann.reads("roll-for-hero", "name", culture="karsk")
        assert name.split()[-1] in tables["karsk-names"].columns[-1]
        assert ann.reads("roll-for-hero", "name", culture="Moon folk")

    def test_the_form_starts_legal_named_and_at_full_rank(self, ann):
        page = ann.get("gold:builder").context
        assert (page["faults"], page["creation_odds"].standing.rank) == ([], 5)
        assert page["name"]

    def test_arms_and_virtues_move_the_odds(self, ann):
        chosen = {"culture": "karsk", "virtues-karsk": ["Unity", "Courage"], "weapons": "rifle"}
        page = ann.reads("gold:standing", portrait=DAPPER.code, armor="leather", **chosen)
        text = words(Html(page))
        # Of 16 ways for two dice against two, 5 come out ahead; of 32 for three against two, 16.
        assert "Plainly 2 dice 31% With a Key 3 dice 50% Where speed counts 1 die" in text
        assert "Resisting their fists 3 dice 36%" in text

    def test_the_portrait_is_kept(self, ann):
        ann.taps("create", name="Zed", own_culture="Moon", own_virtues="Awe", portrait=DAPPER.code)
        assert newest_face(lead_or_gold.GAME) == DAPPER
