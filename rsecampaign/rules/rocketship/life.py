"""Being hurt and getting better."""

from dataclasses import dataclass, replace

from ..refusal import Refusal
from .effects import Healing, Occasion
from .pack import Equipment
from .sheet import Sheet

DYING_BELOW = -10
MOST_DAMAGE = 9999
FIRST_AID_SKILL = "medical"


@dataclass(frozen=True)
class Health:
    life_max: int
    damage: int = 0
    non_lethal: int = 0
    had_first_aid: bool = False
    """Whether they have had first aid since they were last hurt."""

    @property
    def life(self) -> int:
        return self.life_max - self.damage

    @property
    def state(self) -> str:
        if self.life < DYING_BELOW:
            return "dying"
        if self.life <= 0:
            return "down"
        return "knocked out" if self.life <= self.non_lethal else ""

    def hurt(self, points: int, *, non_lethal: bool = False) -> "Health":
        if non_lethal:
            return replace(self, non_lethal=min(MOST_DAMAGE, self.non_lethal + points))
        return replace(self, damage=min(MOST_DAMAGE, self.damage + points), had_first_aid=False)

    def heal(self, points: int) -> "Health":
        return replace(self, damage=max(0, self.damage - points))

    def given_first_aid(self, points: int) -> "Health":
        return replace(self.heal(points), had_first_aid=True)

    def recover(self) -> "Health":
        """Health with non-lethal damage cleared, as when a fight ends."""
        return replace(self, non_lethal=0)

    def revive(self, life: int) -> "Health":
        if not DYING_BELOW <= self.life <= 0:
            raise Refusal(f"That works only between 0 and −10 life, not at {self.life}.")
        return replace(self, damage=max(0, self.life_max - life), non_lethal=0)


def healed_by_a_day(sheet: Sheet) -> int:
    return _healing(sheet, 1, "rest")


def healed_by_item(healer: Sheet, item: Equipment, *, on_self: bool) -> int:
    situations = ["remedy", "own-technology"] if item.technology and on_self else ["remedy"]
    return _healing(healer, item.heals, *situations)


def healed_by_first_aid(healer: Sheet, successes: int) -> int:
    return _healing(healer, successes, "first-aid") if successes else 0


def healed_by_psi(patient: Sheet, points: int) -> int:
    return _healing(patient, points, "empathic-healing")


def _healing(sheet: Sheet, points: int, *situations: str) -> int:
    effects = sheet.effects(Healing, Occasion(situations=frozenset(situations)))
    return max(0, points + sum(effect.amount for _, effect in effects))
