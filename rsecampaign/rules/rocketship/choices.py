"""What a player chose, and whether the rules allow it. Totals are never stored."""

from collections import Counter
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict

from ..words import count
from .levels import OTHER_STAT_LEVEL, SKILLS_A_LEVEL
from .pack import POINTS_ON_ONE_SKILL, SKILL_POINTS, CharacterClass
from .rulebook import Rulebook
from .stats import PSYCHE_KINDS, STATS, SUB_STATS, SUB_STATS_OF, other_kind

STAT_BONUSES = 2


class LevelChoice(BaseModel):
    model_config = ConfigDict(frozen=True)

    skills: tuple[str, ...] = ()
    psyche: str = ""
    stat: str = ""


class Choices(BaseModel):
    """Any of these may be missing or wrong: a half-built character has a sheet too."""

    model_config = ConfigDict(frozen=True)

    focus: str = ""
    class_id: str = ""
    stat_bonuses: tuple[str, ...] = ()
    skill_points: dict[str, int] = {}
    languages: tuple[str, ...] = ()
    levels: dict[int, LevelChoice] = {}
    school: str = ""
    maneuvers: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    """Like maneuvers, in the order picked. The level says how many of them count."""

    def but(self, **changes: object) -> "Choices":
        return self.model_copy(update=changes)

    def without_studies(self) -> "Choices":
        return self.but(school="", maneuvers=(), talents=())

    def with_level(self, level: int, choice: LevelChoice) -> "Choices":
        return self.but(levels={**self.levels, level: choice})


def focus_faults(book: Rulebook, choices: Choices) -> list[str]:
    return [] if choices.focus in SUB_STATS_OF else ["Choose a focus: Body or Soul."]


def class_faults(book: Rulebook, choices: Choices) -> list[str]:
    if not choices.class_id:
        return ["Choose a class."]
    return [] if choices.class_id in book.classes else [f"There is no class “{choices.class_id}”."]


def bonus_faults(book: Rulebook, choices: Choices) -> list[str]:
    bonuses = choices.stat_bonuses
    faults = [
        f"{stat.title()} cannot take a bonus: only the eight sub-stats can."
        for stat in bonuses
        if stat not in SUB_STATS
    ]
    faults += [f"{stat.title()} can take only one of the bonuses." for stat in _repeated(bonuses)]
    if len(bonuses) != STAT_BONUSES:
        faults.append(f"Raise two different sub-stats. You have chosen {len(bonuses)}.")
    return faults + [
        f"{stat.title()} is already {book.stat_cap}, and in this campaign no stat starts higher."
        for stat in bonuses
        if at_stat_cap(book, choices, stat)
    ]


def at_stat_cap(book: Rulebook, choices: Choices, stat: str) -> bool:
    """Whether the focus and the class have left this stat no room for a bonus."""
    character_class = book.classes.get(choices.class_id)
    primary = bool(character_class and character_class.primary == stat)
    return 1 + (stat in SUB_STATS_OF.get(choices.focus, ())) + primary == book.stat_cap


def at_rank_cap(book: Rulebook, choices: Choices, skill: str, level: int) -> bool:
    """Whether the levels before this one have left the skill no room for a rank."""
    if not book.rank_cap or skill not in book.skills:
        return False
    character_class = book.classes.get(choices.class_id)
    trained = bool(character_class and character_class.primary == book.skills[skill].stat)
    raised = sum(skill in pick.skills for taken, pick in choices.levels.items() if taken < level)
    return trained + choices.skill_points.get(skill, 0) + raised >= book.rank_cap


def points_to_spend(book: Rulebook, choices: Choices) -> int:
    character_class = book.classes.get(choices.class_id)
    return SKILL_POINTS + (character_class.free_points if character_class else 0)


def points_left(book: Rulebook, choices: Choices) -> int:
    return points_to_spend(book, choices) - sum(choices.skill_points.values())


def skill_point_faults(book: Rulebook, choices: Choices) -> list[str]:
    spent = {skill: points for skill, points in choices.skill_points.items() if points}
    faults = _skill_faults(book, choices, spent)
    faults += [
        f"{_skill_name(book, skill)} has {points} points. A skill takes 0 to {POINTS_ON_ONE_SKILL}."
        for skill, points in spent.items()
        if not 0 <= points <= POINTS_ON_ONE_SKILL
    ]
    budget, left = points_to_spend(book, choices), points_left(book, choices)
    spending = f"You have spent {budget - left} of {budget} skill points."
    if left:
        faults.append(f"{spending} {'Spend' if left > 0 else 'Take back'} {abs(left)}.")
    return faults


CREATION_CHECKS = {
    "focus": focus_faults,
    "class": class_faults,
    "stat_bonuses": bonus_faults,
    "skill_points": skill_point_faults,
}


def creation_faults(book: Rulebook, choices: Choices) -> list[str]:
    return [fault for faults in CREATION_CHECKS.values() for fault in faults(book, choices)]


def language_faults(languages: tuple[str, ...], intelligence: int) -> list[str]:
    if len(languages) <= intelligence:
        return []
    return [
        f"Intelligence {intelligence} reads {count(intelligence, 'language')}, "
        f"not {len(languages)}."
    ]


def level_faults(book: Rulebook, choices: Choices, level: int) -> list[str]:
    """What is wrong with one level's picks, given the levels before it."""
    choice = choices.levels[level]
    faults = _skill_faults(book, choices, choice.skills)
    faults += [
        f"{_skill_name(book, skill)} can gain only one rank a level."
        for skill in _repeated(choice.skills)
    ]
    faults += [
        f"{_skill_name(book, skill)} is at this campaign's cap of {book.rank_cap} ranks."
        for skill in choice.skills
        if at_rank_cap(book, choices, skill, level)
    ]
    if len(choice.skills) != SKILLS_A_LEVEL:
        faults.append(f"Choose four different skills. You have chosen {len(choice.skills)}.")
    character_class = book.classes.get(choices.class_id)
    if choice.psyche not in PSYCHE_KINDS:
        faults.append("Choose a psyche die: aggression or logic.")
    elif character_class and (
        fault := balance_fault(character_class, choices, level, choice.psyche)
    ):
        faults.append(fault)
    if level != OTHER_STAT_LEVEL:
        if choice.stat:
            faults.append(f"A stat is chosen only at level {OTHER_STAT_LEVEL}.")
    elif choice.stat not in STATS:
        faults.append("Choose a stat to raise.")
    elif character_class and choice.stat == character_class.primary:
        faults.append(f"{choice.stat.title()} is the primary stat. Raise any other.")
    return faults


def balance_fault(character_class: CharacterClass, choices: Choices, level: int, kind: str) -> str:
    """Why this kind of die may not be taken at this level, if it may not."""
    larger = character_class.larger
    if larger is None or larger == kind:
        return ""
    pool = Counter(character_class.pool)
    pool.update([kind, *(c.psyche for earlier, c in choices.levels.items() if earlier < level)])
    if pool[larger] > pool[kind]:
        return ""
    return (
        f"A {character_class.name} must always have more {larger} than {other_kind(larger)}, "
        f"and this die would make it {pool[larger]} and {pool[kind]}."
    )


def may_learn(book: Rulebook, choices: Choices, skill: str) -> bool:
    character_class = book.classes.get(choices.class_id)
    return not book.skills[skill].psi_only or bool(character_class and character_class.psi)


def trained_in(book: Rulebook, choices: Choices) -> list[str]:
    """The skills in which the class gives a rank. A retired one counts if the choices name it."""
    character_class = book.classes.get(choices.class_id)
    if not (character_class and character_class.primary):
        return []
    named = {*choices.skill_points, *(s for pick in choices.levels.values() for s in pick.skills)}
    return [
        skill.id
        for skill in book.skills_of(character_class.primary)
        if may_learn(book, choices, skill.id) and (skill.id in named or not skill.retired)
    ]


def keeping_training(book: Rulebook, choices: Choices, *, was: tuple[Rulebook, Choices]) -> Choices:
    """The choices, naming with no points each retired skill that the hero was trained in."""
    held = [*trained_in(*was), *(key for key, points in was[1].skill_points.items() if not points)]
    kept = {key: 0 for key in held if key in book.skills and book.skills[key].retired}
    spent = {key: points for key, points in choices.skill_points.items() if points}
    return choices.but(skill_points=kept | spent)


def _skill_faults(book: Rulebook, choices: Choices, skills: Iterable[str]) -> list[str]:
    faults = []
    for skill in skills:
        if skill not in book.skills:
            faults.append(f"There is no skill “{skill}”.")
        elif not may_learn(book, choices, skill):
            faults.append(f"Only a psi class may have ranks in {book.skills[skill].name}.")
    return faults


def _skill_name(book: Rulebook, skill: str) -> str:
    return book.skills[skill].name if skill in book.skills else skill


def _repeated(picks: Iterable[str]) -> list[str]:
    return [pick for pick, times in Counter(picks).items() if times > 1]
