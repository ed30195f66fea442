"""A character's values, arms and wounds, and the dice pools that they make."""

from dataclasses import dataclass, field, replace

from ..refusal import Refusal
from ..words import count
from .conditions import Condition, affected
from .harm import Wounds
from .pack import Armor, Weapon
from .rolls import Attempt, Carry, Pool
from .values import Values

NOBODY = Values()


@dataclass(frozen=True)
class Arm:
    """A weapon in someone's hand."""

    weapon: Weapon
    fired: int = 0
    loading: int = 0
    """Actions spent so far on reloading it."""

    @property
    def shots(self) -> int:
        return max(0, (self.weapon.shots or 0) - self.fired)

    @property
    def empty(self) -> bool:
        return bool(self.weapon.shots) and not self.shots

    @property
    def chambers(self) -> list[bool]:
        return [place < self.shots for place in range(self.weapon.shots or 0)]

    def fire(self) -> "Arm":
        if self.empty:
            actions = count(self.weapon.reload, "action")
            raise Refusal(f"The {self.weapon.name.lower()} is empty. Reloading takes {actions}.")
        return Arm(self.weapon, self.fired + 1) if self.weapon.shots else self

    def reload(self, *, at_leisure: bool = False) -> "Arm":
        """The weapon after one action of reloading or, with `at_leisure`, fully loaded."""
        if self.shots == (self.weapon.shots or 0):
            raise Refusal(f"The {self.weapon.name.lower()} needs no reloading.")
        if at_leisure or self.loading + 1 >= self.weapon.reload:
            return Arm(self.weapon)
        return replace(self, loading=self.loading + 1)


@dataclass(frozen=True)
class Standing:
    """A fighter's current values, armor, wounds and carried dice, which make their pools."""

    values: Values
    armor: Armor | None = None
    wounds: Wounds = field(default_factory=Wounds)
    carry: Carry | None = None
    rallied: int = 0
    """Dice won by a rally at 0 dice. They are the whole pool of the next action."""
    conditions: tuple[Condition, ...] = ()

    @property
    def rank(self) -> int:
        return self.values.rank

    @property
    def hindrance(self) -> int:
        return self.armor.penalty if self.armor else 0

    @property
    def speed(self) -> int:
        return self.rank - self.hindrance

    @property
    def dodge(self) -> int:
        return max(0, self.speed - self.wounds.lasting)

    @property
    def out(self) -> bool:
        return self.wounds.felled or self.wounds.lasting >= 2 * self.rank

    @property
    def bare(self) -> Pool:
        return Pool().plus("Rank", self.rank)

    def dodges(self, successes: int, attacker_rank: int) -> bool:
        return self.dodge >= successes or self.dodge > attacker_rank

    def acting(self, attempt: Attempt, against: Values = NOBODY, base: Pool | None = None) -> Pool:
        """The pool for an action. `base` replaces plain Rank, with Rank and a weapon, say."""
        key = attempt.key and self.values.key(attempt.key)
        if attempt.follow_up and not self.carry:
            raise Refusal("No dice are being carried, so there is nothing to follow up.")
        carried = self.carry.dice_for(attempt.complexity) if self.carry and attempt.follow_up else 0
        if self.rallied:
            return Pool().plus("Rallied", self.rallied)
        pool = (base or self.bare).plus(f"Key: {key}", bool(key)).plus("Carried", carried)
        pool = affected(pool.plus("Situation", attempt.modifier), self.conditions, "acting")
        pool = self._with_penalties(self._with_shared_flaws(pool, against), attempt)
        return pool.plus("Temporary", -self.wounds.temporary)

    def reacting(self, attempt: Attempt, against: Values) -> Pool:
        """The pool for a reaction: no temporary penalty, and no carried or rallied dice."""
        rested = replace(self, wounds=replace(self.wounds, temporary=0), carry=None, rallied=0)
        return rested.acting(attempt, against)

    def opposing(self, attempt: Attempt, actor: Values = NOBODY, base: Pool | None = None) -> Pool:
        if attempt.their_key and not self.values.ready:
            raise Refusal("All of their values are crossed off, so they can have no Key.")
        pool = (base or self.bare).plus("Key", attempt.their_key)
        pool = affected(pool, self.conditions, "resisting")
        return self._with_penalties(self._with_shared_flaws(pool, actor), attempt)

    def attacking(self, weapon: Weapon, attempt: Attempt, defender: Values) -> Pool:
        return self.acting(attempt, defender, self.bare.plus(weapon.name, weapon.dice))

    def resisting(self, attempt: Attempt, attacker: Values = NOBODY) -> Pool:
        armored = self.bare.plus(self.armor.name, self.armor.resist) if self.armor else self.bare
        return self.opposing(replace(attempt, agile=False), attacker, armored)

    def rallying(self, named: int) -> tuple[Pool, Pool]:
        if not 1 <= named <= self.rank:
            raise Refusal(f"Name a number of dice from 1 to {self.rank}, the full Rank.")
        return self.bare, Pool().plus("Named", named)

    def _with_shared_flaws(self, pool: Pool, other: Values) -> Pool:
        for flaw in self.values.shared_flaws(other):
            pool = pool.plus(f"Shared {flaw}", 1)
        return pool

    def _with_penalties(self, pool: Pool, attempt: Attempt) -> Pool:
        pool = pool.plus("Armor", -self.hindrance if attempt.agile else 0)
        return pool.plus("Lasting", -self.wounds.lasting)
