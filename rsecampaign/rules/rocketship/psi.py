"""Psi talents: which rung of a talent a roll reaches, and for how long."""

from dataclasses import dataclass, replace

from ..refusal import Refusal
from ..words import count
from .effects import Multiplier
from .pack import RUNGS, Rung, Talent
from .rolls import Action, Roll
from .sheet import Sheet

PARTIAL_RUNGS = 2
PSI_SKILL = "psi"


@dataclass(frozen=True)
class Ladder:
    talent: Talent
    full: bool

    @property
    def top(self) -> int:
        return RUNGS if self.full else PARTIAL_RUNGS

    def reach(self, successes: int) -> int:
        return min(successes, self.top)

    def settle(self, successes: int, rung: int) -> tuple[Rung, str]:
        """The rung chosen, and the duration that the spare successes buy."""
        if rung > self.top:
            raise Refusal(f"{self.talent.name} is partly developed, and stops at rung {self.top}.")
        if not 1 <= rung <= successes:
            raise Refusal(f"Rung {rung} is beyond {count(successes, 'success', 'successes')}.")
        durations = self.talent.durations
        return self.talent.rungs[rung - 1], durations[min(successes - rung, len(durations) - 1)]

    def within_reach(self, successes: int) -> list[tuple[int, Rung, str]]:
        """The rungs that these successes reach, highest first, as (number, rung, duration)."""
        return [(n, *self.settle(successes, n)) for n in range(self.reach(successes), 0, -1)]


def ladder_of(sheet: Sheet, talent_id: str) -> Ladder:
    for talent, full in sheet.studies.talents:
        if talent.id == talent_id:
            return Ladder(talent, full)
    raise Refusal("That talent has not been learned.")


def psi_action(sheet: Sheet, talent_id: str) -> Action:
    action = Action.with_skill(sheet, sheet.book.skills[PSI_SKILL])
    return replace(action, talent=ladder_of(sheet, talent_id).talent)


def psi_bonus(plan: Roll) -> int:
    """The damage that multiplier effects add, once, to a talent's damaging rung."""
    return sum(effect.amount for _, effect in plan.action.sheet.effects(Multiplier, plan.occasion))
