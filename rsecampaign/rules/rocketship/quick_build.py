"""Quick builds: default choices for a new hero, and for each level."""

from .choices import (
    STAT_BONUSES,
    Choices,
    LevelChoice,
    at_rank_cap,
    at_stat_cap,
    balance_fault,
    may_learn,
    points_to_spend,
)
from .levels import OTHER_STAT_LEVEL, SKILLS_A_LEVEL
from .pack import POINTS_ON_ONE_SKILL, CharacterClass
from .rulebook import Rulebook
from .stats import SUB_STATS, SUB_STATS_OF, other_kind
from .studies import Studies


def quick_build(book: Rulebook, character_class: CharacterClass, level: int = 1) -> Choices:
    choices = _within_stat_cap(book, _at_creation(book, character_class))
    return with_suggested_levels(book, choices, level)


def with_suggested_bonuses(book: Rulebook, choices: Choices) -> Choices:
    """The player's stat bonuses, made up to their number with the quick build's."""
    usual = quick_build(book, book.classes[choices.class_id]).stat_bonuses
    return _within_stat_cap(book, choices.but(stat_bonuses=(*choices.stat_bonuses, *usual)))


def with_suggested_points(book: Rulebook, choices: Choices) -> Choices:
    """The player's skill points, with any that are left spent as the quick build would."""
    usual = quick_build(book, book.classes[choices.class_id]).skill_points
    points = dict(choices.skill_points)
    for skill, wanted in usual.items():
        left = points_to_spend(book, choices) - sum(points.values())
        if (more := min(left, wanted - points.get(skill, 0))) > 0:
            points[skill] = points.get(skill, 0) + more
    return choices.but(skill_points=points)


def with_suggested_levels(book: Rulebook, choices: Choices, level: int) -> Choices:
    for next_level in range(2, level + 1):
        choices = choices.with_level(next_level, suggest_level(book, choices, next_level))
    return with_suggested_studies(book, choices, level)


def with_suggested_studies(book: Rulebook, choices: Choices, level: int) -> Choices:
    """The choices plus the first school, cards and talents on offer, which are the handiest."""
    character_class = book.classes[choices.class_id]
    if character_class.flies and not choices.school and book.schools.offered:
        choices = choices.but(school=book.schools.offered[0].id)
    while cards := Studies(book, choices, character_class, level).cards_on_offer:
        choices = choices.but(maneuvers=(*choices.maneuvers, cards[0].id))
    while talents := Studies(book, choices, character_class, level).talents_on_offer:
        choices = choices.but(talents=(*choices.talents, talents[0].id))
    return choices


def suggest_level(book: Rulebook, choices: Choices, level: int) -> LevelChoice:
    """Default picks for a level, which raise in turn the skills that got points at creation."""
    character_class = book.classes[choices.class_id]
    earlier = [choice for taken, choice in choices.levels.items() if taken < level]

    def neglect(skill: str) -> float:
        raised = sum(skill in choice.skills for choice in earlier)
        return choices.skill_points.get(skill, 0) / (1 + raised)

    skills = [
        skill.id
        for skill in book.skills.offered
        if may_learn(book, choices, skill.id) and not at_rank_cap(book, choices, skill.id, level)
    ]
    favored = character_class.larger or "aggression"
    kind = favored if level % 2 == 0 else other_kind(favored)
    others = [stat for stat in choices.stat_bonuses if stat != character_class.primary]
    return LevelChoice(
        skills=tuple(sorted(skills, key=neglect, reverse=True)[:SKILLS_A_LEVEL]),
        psyche=favored if balance_fault(character_class, choices, level, kind) else kind,
        stat=others[0] if level == OTHER_STAT_LEVEL else "",
    )


def _within_stat_cap(book: Rulebook, choices: Choices) -> Choices:
    wanted = dict.fromkeys([*choices.stat_bonuses, *SUB_STATS_OF[choices.focus], *SUB_STATS])
    allowed = [stat for stat in wanted if not at_stat_cap(book, choices, stat)]
    return choices.but(stat_bonuses=tuple(allowed[:STAT_BONUSES]))


def _at_creation(book: Rulebook, character_class: CharacterClass) -> Choices:
    start = Choices(class_id=character_class.id)
    if quick := character_class.quick_build:
        return start.but(**quick.model_dump(exclude_none=True))
    primary = character_class.primary or "agility"
    focus = next(focus for focus, stats in SUB_STATS_OF.items() if primary in stats)
    second = next(stat for stat in SUB_STATS_OF[focus] if stat != primary)
    skills = [
        skill.id
        for stat in dict.fromkeys([primary, second, *SUB_STATS])
        for skill in book.skills_of(stat)
        if may_learn(book, start, skill.id) and not skill.retired
    ]
    to_go = range(points_to_spend(book, start), 0, -POINTS_ON_ONE_SKILL)
    points = {
        skill: min(left, POINTS_ON_ONE_SKILL) for skill, left in zip(skills, to_go, strict=False)
    }
    return start.but(focus=focus, stat_bonuses=(primary, second), skill_points=points)
