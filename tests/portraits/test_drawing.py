from random import Random
from xml.etree.ElementTree import fromstring

import pytest

from rsecampaign.portraits.drawing import artwork, hidden_parts, portrait_svg
from rsecampaign.rules import lead_or_gold, rocketship
from rsecampaign.rules.games import RULES
from rsecampaign.rules.portraits import CHOICES, INK, POSTER, SPECIES, Parts

STYLES = pytest.mark.parametrize("style", [POSTER, INK], ids=["poster", "ink"])


@STYLES
def test_every_choice_draws_something_of_its_own(style):
    for part, choices in CHOICES.items():
        drawings = {portrait_svg(Parts(**{part: choice}), style) for choice in choices}
        assert len(drawings) == len(choices), part
        for svg in drawings:
            nodes = list(fromstring(svg).iter())
            tags = {node.tag.partition("}")[2] for node in nodes}
            assert tags <= {"svg", "defs", "clipPath", "pattern", "g", "path"}
            assert not any("O" in node.get("d", "") or node.get("style") for node in nodes)


def test_no_artwork_is_out_of_reach():
    for part, drawn in artwork().items():
        assert set(drawn) == set(CHOICES[part])
    for part in CHOICES:
        people = [style.shuffled(Random(0), one) for style in (POSTER, INK) for one in SPECIES]
        offered = {c for style in (POSTER, INK) for p in people for c in style.choices(p, part)}
        assert offered == set(CHOICES[part])


@STYLES
@pytest.mark.parametrize("species", SPECIES)
def test_a_shuffle_keeps_its_species_and_its_code(style, species):
    for seed in range(20):
        parts = style.shuffled(Random(seed), species)
        assert parts.species == species
        assert Parts.from_code(parts.code) == parts
        assert style.changed(parts, "face").species == species


@STYLES
def test_changing_one_part_goes_through_all_its_choices_and_touches_no_other(style):
    start = style.shuffled(Random(1))
    for part in CHOICES:
        parts, seen = start, []
        for _ in style.choices(start, part):
            parts = style.changed(parts, part)
            seen.append(getattr(parts, part))
        assert sorted(seen) == sorted(style.choices(start, part))
        assert parts == start


def test_a_martian_has_no_hair_to_change():
    assert "hair" in hidden_parts(Parts(face="martian"))
    bald, curly = (Parts(face="martian", hair=hair) for hair in ("bald", "curls"))
    assert portrait_svg(bald, POSTER) == portrait_svg(curly, POSTER)


@pytest.mark.parametrize("code", ["", "a", "a" * 15, "z" * 14, "é" * 14])
def test_a_code_that_names_nothing_is_refused(code):
    with pytest.raises(ValueError, match=r"zip|Input should be"):
        Parts.from_code(code)


def test_faces_that_nobody_chose_stay_as_they_are():
    assert [style.default("seed").code for style in (POSTER, INK)] == [
        "babcccdgabbhge",
        "babcccdgabnjgk",
    ]


def test_every_built_in_hero_has_a_face_of_their_own():
    classes = RULES[rocketship.GAME].built_in_pack().classes
    renegades = RULES[lead_or_gold.GAME].built_in_pack().characters
    for name in [one.ready_made.name for one in classes] + [one.name for one in renegades]:
        assert POSTER.for_name(name.upper()) == INK.for_name(name), name
