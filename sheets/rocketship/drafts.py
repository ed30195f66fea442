"""A hero in the builder: the steps, the faults in each, and finishing the draft."""

from rsecampaign.campaigns.models import Member
from rsecampaign.campaigns.taps import Tap, new_key
from rsecampaign.rules.portraits import POSTER, Parts
from rsecampaign.rules.refusal import refuse_any
from rsecampaign.rules.rocketship.choices import (
    CREATION_CHECKS,
    Choices,
    creation_faults,
    language_faults,
    may_learn,
)
from rsecampaign.rules.rocketship.levels import sessions_needed
from rsecampaign.rules.rocketship.quick_build import with_suggested_levels
from rsecampaign.rules.rocketship.rulebook import Rulebook
from rsecampaign.rules.rocketship.sheet import Sheet, fold

from .actions.growth import create_hero
from .models import Draft, Hero

STEPS = {
    "name": "Casting",
    "focus": "Focus",
    "class": "Class",
    "stat_bonuses": "Stats",
    "skill_points": "Skills",
    "kit": "Finish",
}


def draft_of(member: Member) -> Draft:
    return Draft.objects.filter(member=member).first() or Draft(member=member, key=new_key())


def sheet_of(book: Rulebook, draft: Draft) -> Sheet:
    choices = Choices.model_validate(draft.choices)
    # After a change of class, points in a skill that is no longer offered are free again.
    points = {
        skill: spent
        for skill, spent in choices.skill_points.items()
        if skill in book.skills and may_learn(book, choices, skill)
    }
    choices = choices.but(skill_points=points)
    if draft.suggest_levels and not creation_faults(book, choices):
        choices = with_suggested_levels(book, choices, draft.level)
    return fold(book, choices, sessions_survived=sessions_needed(draft.level))


def drawn_parts(draft: Draft) -> Parts:
    return Parts(**draft.portrait_parts) if draft.portrait_parts else POSTER.default(draft.key)


def faults_by_step(draft: Draft, sheet: Sheet) -> dict[str, list[str]]:
    return {
        "name": [] if draft.name else ["Give your hero a name."],
        **{step: faults(sheet.book, sheet.choices) for step, faults in CREATION_CHECKS.items()},
        "kit": language_faults(sheet.choices.languages, sheet.stats["intelligence"]),
    }


def finish(tap: Tap, *, book: Rulebook, draft: Draft) -> Hero:
    sheet = sheet_of(book, draft)
    refuse_any([fault for faults in faults_by_step(draft, sheet).values() for fault in faults])
    draft.delete()
    return create_hero(
        tap,
        name=draft.name,
        choices=sheet.choices,
        level=draft.level,
        background=draft.background,
        left_behind=draft.left_behind,
        portrait=drawn_parts(draft),
    )
