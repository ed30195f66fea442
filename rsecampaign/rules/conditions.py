"""Conditions: what a creature or a ship is under for a while. Each game says what they can do."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from .files import Name, Record
from .words import count

MOST_CONDITIONS, MOST_ROUNDS = 8, 99


class Until(StrEnum):
    ROUNDS = "rounds"
    FIGHT = "fight"
    SESSION = "session"
    DATE = "date"
    LIFTED = "lifted"


class Condition(Record):
    name: Name
    effect: Any = None
    """Each game's subclass narrows this to its own effects."""
    does: Annotated[str, Field(max_length=300)] = ""
    """The effect in words, kept so that showing it needs no rulebook."""
    until: Until = Until.LIFTED
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    """The rounds left, counting this one."""
    day: date | None = None
    """The day in the story on which it is gone."""

    def __hash__(self) -> int:
        # Without the effect, which may be a plain dict.
        return hash(self.name)

    @model_validator(mode="after")
    def _has_its_end(self) -> Self:
        if self.until == Until.ROUNDS and not self.rounds:
            raise ValueError("Say how many rounds it lasts")
        if self.until == Until.DATE and not self.day:
            raise ValueError("Say on which day it ends")
        return self

    @property
    def lasts(self) -> str:
        if self.until == Until.ROUNDS and self.rounds:
            return f"for {count(self.rounds, 'round')}"
        if self.until == Until.DATE and self.day:
            return f"until {self.day.day} {self.day:%B} {self.day.year}"
        return "until lifted" if self.until == Until.LIFTED else f"until the {self.until} ends"

    @property
    def label(self) -> str:
        """The name, with any count of rounds, for a tag."""
        return f"{self.name} · {self.rounds}" if self.until == Until.ROUNDS else self.name

    @property
    def stored(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)


Passing = Callable[[Condition], Condition | None]
"""Some time going by. It gives the condition as it is afterwards, or None if that ends it."""


def round_ends(condition: Condition) -> Condition | None:
    if condition.until != Until.ROUNDS or not condition.rounds:
        return condition
    left = condition.rounds - 1
    return condition.model_copy(update={"rounds": left}) if left else None


def fight_ends(condition: Condition) -> Condition | None:
    return None if condition.until in (Until.ROUNDS, Until.FIGHT) else condition


def session_ends(condition: Condition) -> Condition | None:
    return None if condition.until == Until.SESSION else condition


def day_comes(today: date) -> Passing:
    return lambda one: None if one.until == Until.DATE and one.day and one.day <= today else one
