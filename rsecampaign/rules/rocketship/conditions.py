"""What a condition can do: the effects that need no button."""

from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, NamedTuple

from pydantic import Field

from .. import conditions
from .effects import (
    AddDice,
    Healing,
    Life,
    Multiplier,
    Occasion,
    Reroll,
    ShiftTarget,
    ShipPool,
)

Passive = AddDice | ShiftTarget | Multiplier | Reroll | Life | Healing | ShipPool


class Condition(conditions.Condition):
    effect: Annotated[Passive, Field(discriminator="effect")] | None = None

    @property
    def id(self) -> str:
        return self.name

    @property
    def effects(self) -> tuple[Passive, ...]:
        return (self.effect,) if self.effect else ()


def read(stored: Iterable[object]) -> tuple[Condition, ...]:
    return tuple(map(Condition.model_validate, stored))


class Sway(NamedTuple):
    """What conditions do to a roll by an enemy or a bogie, who has figures and no sheet."""

    dice: int = 0
    shift: int = 0
    multiplier: int = 0
    names: tuple[str, ...] = ()

    def difficulty(self, plain: int) -> int:
        return min(6, max(2, plain + self.shift)) if self.shift else plain

    def captioned(self, caption: str) -> str:
        return f"{caption} ({', '.join(self.names)})" if self.names else caption


UNSWAYED = Sway()


def sway(under: Iterable[Condition], tag: str | None = None) -> Sway:
    """The conditions' sum for an attack of the kind `tag` or, with none, for any other roll."""
    occasion = Occasion(tag=tag, situations=frozenset({"combat"} if tag else ()))
    kinds = (AddDice, ShiftTarget, Multiplier)
    bearing = [
        (one.name, one.effect)
        for one in under
        if isinstance(one.effect, kinds) and one.effect.applies(occasion)
    ]
    dice, shift, multiplier = (
        sum(effect.amount for _, effect in bearing if isinstance(effect, kind)) for kind in kinds
    )
    return Sway(dice, shift, multiplier, tuple(name for name, _ in bearing))


def sways(effect: Mapping[str, object], *, kinds: Collection[str]) -> bool:
    """Whether a stored effect is one of `kinds`, and could bear on someone with no skills."""
    return effect["effect"] in kinds and not (effect.get("skills") or effect.get("stats"))
