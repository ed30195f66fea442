import re
from pathlib import Path
from typing import get_args

import pytest

from rsecampaign.rules import guide
from rsecampaign.rules.files import check
from rsecampaign.rules.games import RULES
from rsecampaign.rules.lead_or_gold import pack as lead_or_gold
from rsecampaign.rules.refusal import Refusal
from rsecampaign.rules.rocketship import pack as rocketship

ART = Path(__file__).parents[2] / "static" / "art"
BOTH = ("rocketship-empires", "lead-or-gold")


def book_of(game):
    return RULES[game].book([RULES[game].built_in_pack()], ())


def loaded(*faces):
    rest = iter(faces)
    return lambda number: [next(rest) for _ in range(number)]


@pytest.mark.parametrize(
    ("game", "chapter", "lesson", "value", "faces", "said"),
    [
        (BOTH[0], "edge", 1, 2, [4, 5, 4, 5, 6], "3 successes, 6 damage"),
        (BOTH[0], "half-actions", 0, 4, [4, 4, 1, 1, 1], "2 successes, half an action left"),
        (BOTH[0], "half-actions", 1, 4, [4, 4, 4], "3 successes"),
        (BOTH[0], "psyche", 0, 2, [1, 1, 1, 5, 4], "1 success, 1 damage"),
        (BOTH[0], "psyche", 2, 5, [4, 1], "A sound night's sleep"),
        (BOTH[0], "jumps", 1, 3, [4, 4, 4, 1], "3 successes On course. The jump takes 7 days."),
        (BOTH[0], "jumps", 1, 0, [1, 2, 3], "No successes 3 days late. The jump takes 12 days."),
        (
            BOTH[1],
            "rolls",
            1,
            2,
            [4, 4, 1, 1, 1, 4, 1, 1],
            "2 successes against 1 That is 1 short.",
        ),
        (
            BOTH[1],
            "expending",
            0,
            2,
            [4, 1, 1, 1, 1, 4, 4, 1, 1, 1, 1],
            "1 success and 2 expended against 2 Won by 1.",
        ),
        (
            BOTH[1],
            "fights",
            1,
            2,
            [4, 4, 4, 1, 1, 1, 4, 1],
            "3 successes against 1 X is 2: 2 temporary and 3 lasting.",
        ),
    ],
)
def test_an_example_comes_to_what_the_rules_say(game, chapter, lesson, value, faces, said):
    book = book_of(game)
    example = book.chapters[chapter].sections[lesson].examples[0].at(value)
    roll = RULES[game].show_example(book, example, loaded(*faces))
    assert f"{roll.outcome} {roll.caption}".strip() == said


@pytest.mark.parametrize("game", BOTH)
def test_every_example_rolls_the_dice_that_it_showed_at_every_setting(game):
    book, show = book_of(game), RULES[game].show_example
    for chapter in book.chapters.values():
        examples = [one for lesson in chapter.sections for one in lesson.examples]
        assert examples, chapter.id
        for example in examples:
            key, options = example.options
            assert getattr(example, key) in options
            for tried in map(example.at, options):
                needs = [(die.kind, die.target) for die in show(book, tried, None).dice]
                for face in (1, 6):
                    roll = show(book, tried, lambda number, face=face: [face] * number)
                    assert [(die.kind, die.target) for die in roll.dice] == needs


def test_every_drawing_and_emblem_that_a_pack_may_name_exists():
    assert set(get_args(guide.Drawing)) == {path.stem for path in (ART / "guide").iterdir()}
    drawn = set(re.findall(r'<g id="(\w+)"', (ART / "emblems.svg").read_text()))
    assert {*get_args(rocketship.Emblem), *get_args(lead_or_gold.Emblem)} <= drawn


def test_each_class_and_culture_has_an_emblem_and_a_line_of_its_own():
    chosen = [*rocketship.built_in_pack().classes, *lead_or_gold.built_in_pack().cultures]
    assert len({one.emblem for one in chosen}) == len({one.plays for one in chosen}) == len(chosen)


def test_every_power_on_the_chart_has_an_article():
    book = book_of(BOTH[0])
    written = {power for topic in book.gazetteer.values() for power in topic.powers}
    assert written == {world.power for world in book.worlds.values()} - {"Unclaimed"}


def pack_with(**lists):
    head = {"format": "rsecampaign-pack/1", "game": BOTH[0], "id": "ours", "name": "Ours"}
    return check(rocketship.Pack, head | lists)


def chapter_with(**example):
    lesson = {"name": "One", "examples": [{"name": "Try"} | example]}
    return [{"id": "new", "name": "New", "sections": [lesson]}]


def test_a_guide_that_names_what_is_missing_is_at_fault():
    pack = pack_with(
        chapters=chapter_with(Example=" PSI", talent="juggling", will=2, ranks=1),
        secrets=[{"id": "a", "name": "A", "about": "nowhere"}],
        timeline=[{"id": "b", "name": "B", "year": 1, "revealed_with": "nothing"}],
    )
    faults = RULES[BOTH[0]].book([rocketship.built_in_pack(), pack], ()).faults()
    places = {fault.partition(":")[0] for fault in faults}
    assert places == {"chapters.new.sections", "secrets.a.about", "timeline.b.revealed_with"}


def test_an_example_cannot_edge_dice_that_a_reader_could_take_away():
    with pytest.raises(Refusal, match="edges more white dice"):
        pack_with(chapters=chapter_with(example="skill", stat=2, ranks=3, edge=1, vary="ranks"))
