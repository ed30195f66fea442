"""What each creation choice does to the odds, worked out by the same plan as a roll."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from .choices import Choices, may_learn
from .pack import POINTS_ON_ONE_SKILL, Skill
from .pools import pool_odds
from .quick_build import quick_build
from .rolls import Action, Attempt, Roll
from .rulebook import Rulebook
from .sheet import Sheet, fold
from .stats import SUB_STATS, SUB_STATS_OF


class Shift(NamedTuple):
    """A skill's chance without a choice, and with it."""

    skill: Skill
    before: Fraction
    after: Fraction


class FocusTried(NamedTuple):
    stats: Sequence[str]
    life: int
    shifts: list[Shift]


def chance(sheet: Sheet, skill: Skill) -> Fraction:
    """Of at least one success at the usual difficulty, with no edge or psyche."""
    action = Action.with_skill(sheet, skill)
    plan = Roll(action, Attempt(difficulty=action.usual_difficulty))
    return 1 - pool_odds(plan.dice(), plan.rerolls)[0]


def best_skills(sheet: Sheet, most: int) -> list[tuple[Skill, Fraction]]:
    trained = [skill for skill in sheet.book.skills.offered if sheet.skill(skill.id).value]
    return sorted(((one, chance(sheet, one)) for one in trained), key=lambda one: -one[1])[:most]


@lru_cache(maxsize=256)
def strengths(book: Rulebook, class_id: str) -> list[tuple[Skill, Fraction]]:
    """What the class's quick build is best at."""
    return best_skills(fold(book, quick_build(book, book.classes[class_id])), 2)


@dataclass(frozen=True)
class CreationOdds:
    """A hero at level 1, tried with each option of a step and everything else as chosen."""

    book: Rulebook
    chosen: Choices

    def _with(self, **changes: object) -> Sheet:
        return fold(self.book, self.chosen.but(levels={}, **changes))

    def _shift(self, stat: str, before: Sheet, after: Sheet) -> Shift | None:
        """For the stat's best skill, which stands for the rest."""
        skills = [s for s in self.book.skills_of(stat) if may_learn(self.book, self.chosen, s.id)]
        best = max(skills, key=lambda skill: after.skill(skill.id).value, default=None)
        return Shift(best, chance(before, best), chance(after, best)) if best else None

    @cached_property
    def focuses(self) -> dict[str, FocusTried]:
        before, found = self._with(focus=""), {}
        for focus, stats in SUB_STATS_OF.items():
            after = self._with(focus=focus)
            shifts = [shift for stat in stats if (shift := self._shift(stat, before, after))]
            found[focus] = FocusTried(stats, after.life_max.value, shifts)
        return found

    @cached_property
    def bonuses(self) -> list[tuple[str, int, Shift | None]]:
        """Each sub-stat, its value before the bonuses, and what one would do."""
        before = self._with(stat_bonuses=())
        return [
            (stat, before.stats[stat], self._shift(stat, before, self._with(stat_bonuses=(stat,))))
            for stat in SUB_STATS
        ]

    def by_points(self, skill: Skill) -> list[Fraction]:
        """The skill's chance with no points in it, with one, and so on."""
        return [chance(sheet, skill) for sheet in self._evenly_skilled]

    @cached_property
    def _evenly_skilled(self) -> list[Sheet]:
        skills = [key for key in self.book.skills if may_learn(self.book, self.chosen, key)]
        return [
            self._with(skill_points=dict.fromkeys(skills, points))
            for points in range(POINTS_ON_ONE_SKILL + 1)
        ]
