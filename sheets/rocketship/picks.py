"""Creation and level choices as forms send them. Whether they are legal is for the rules."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict

from rsecampaign.rules.portraits import POSTER, Parts
from rsecampaign.rules.rocketship.choices import (
    Choices,
    LevelChoice,
    points_left,
    points_to_spend,
)
from rsecampaign.rules.rocketship.creation_odds import CreationOdds, strengths
from rsecampaign.rules.rocketship.pack import POINTS_ON_ONE_SKILL, CharacterClass, Skill
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.sheet import fold
from rsecampaign.rules.rocketship.stats import PSYCHE_KINDS, STATS, SUB_STATS, SUB_STATS_OF
from rsecampaign.rules.words import fold as fold_word
from rsecampaign.web.forms import LineField, NumberField, choices, read

from .display import stat_families


def _one(*values: str) -> forms.Field:
    return forms.ChoiceField(choices=choices(*values), required=False)


def _several(*values: str) -> forms.Field:
    return forms.MultipleChoiceField(choices=choices(*values), required=False)


def read_focus(book: Rulebook, data: QueryDict) -> dict[str, Any]:
    return read(data, focus=_one(*SUB_STATS_OF))


def read_class(book: Rulebook, data: QueryDict) -> dict[str, Any]:
    return read(data, class_id=_one(*book.classes))


def read_bonuses(book: Rulebook, data: QueryDict) -> dict[str, Any]:
    return {"stat_bonuses": tuple(read(data, bonus=_several(*SUB_STATS))["bonus"])}


def read_skill_points(book: Rulebook, data: QueryDict) -> dict[str, Any]:
    fields = {
        f"points-{skill.id}": NumberField(0, POINTS_ON_ONE_SKILL, required=False, label=skill.name)
        for skill in book.skills.values()
    }
    spent = read(data, **fields).items()
    return {"skill_points": {name.removeprefix("points-"): n for name, n in spent if n}}


CREATION_READERS: dict[str, Callable[[Rulebook, QueryDict], dict[str, Any]]] = {
    "focus": read_focus,
    "class": read_class,
    "stat_bonuses": read_bonuses,
    "skill_points": read_skill_points,
}


def read_languages(data: QueryDict) -> tuple[str, ...]:
    typed = read(data, languages=LineField(max_length=300, required=False))["languages"]
    names = filter(None, map(str.strip, re.split("[,;，、،]", typed)))
    return tuple({fold_word(name): name for name in names}.values())


def read_level(book: Rulebook, data: QueryDict) -> LevelChoice:
    fields = {"skills": _several(*book.skills), "psyche": _one(*PSYCHE_KINDS), "stat": _one(*STATS)}
    return LevelChoice(**read(data, **fields))


class ClassCard(NamedTuple):
    """A class as its card shows it."""

    character_class: CharacterClass
    face: Parts | None
    strengths: list[tuple[Skill, Fraction]]


def creation_options(book: Rulebook, chosen: Choices) -> dict[str, Any]:
    """What the creation forms offer. The costly lists are functions, which a template calls."""
    creation_odds = CreationOdds(book, chosen)

    def class_cards() -> list[ClassCard]:
        return [
            ClassCard(
                one,
                POSTER.for_name(one.ready_made.name) if one.ready_made else None,
                strengths(book, one.id),
            )
            for one in book.classes.values()
            if not one.retired or one.id == chosen.class_id
        ]

    def skill_blocks() -> list[tuple[Any, list[tuple[Any, int, list[Fraction]]]]]:
        return [
            (
                block,
                [
                    (
                        line,
                        chosen.skill_points.get(line.skill.id, 0),
                        creation_odds.by_points(line.skill),
                    )
                    for line in block.skills
                    if line.learnable
                ],
            )
            for family in stat_families(fold(book, chosen.but(skill_points={}, levels={})))
            for block in family.blocks
        ]

    return {
        "chosen": chosen,
        "creation_odds": creation_odds,
        "class_cards": class_cards,
        "skill_blocks": skill_blocks,
        "points_to_spend": points_to_spend(book, chosen),
        "points_left": points_left(book, chosen),
    }
