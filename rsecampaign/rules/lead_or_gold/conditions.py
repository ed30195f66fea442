"""What a condition can do. All that this game has to change is the dice in a pool."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from .. import conditions
from ..files import Record
from ..words import signed
from .rolls import Pool

ROLLS = {"any": "on any roll", "acting": "when acting", "resisting": "when resisting"}


class AddDice(Record):
    effect: Literal["add-dice"]
    amount: Annotated[int, Field(ge=-20, le=20)]
    rolls: Literal["any", "acting", "resisting"] = "any"

    def __str__(self) -> str:
        dice = "die" if abs(self.amount) == 1 else "dice"
        return f"{signed(self.amount)} {dice} {ROLLS[self.rolls]}."


class Condition(conditions.Condition):
    effect: AddDice | None = None


def read(stored: Iterable[object]) -> tuple[Condition, ...]:
    return tuple(map(Condition.model_validate, stored))


def affected(pool: Pool, under: Iterable[Condition], rolls: str) -> Pool:
    """The pool with the dice of each condition that bears on "acting" or "resisting"."""
    for one in under:
        if one.effect and one.effect.rolls in ("any", rolls):
            pool = pool.plus(one.name, one.effect.amount)
    return pool
