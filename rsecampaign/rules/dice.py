"""Six-sided dice: where their faces come from, and the exact odds of a pool."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from .refusal import Refusal
from .words import count

Roller = Callable[[int], list[int]]
"""Gives the faces of that many dice."""


def system_dice(number: int) -> list[int]:
    return [secrets.randbelow(6) + 1 for _ in range(number)]


def real_dice(typed: str) -> Roller:
    """Faces read off the table, in any script's digits, with or without separators."""
    if any(mark.isalnum() and not mark.isdecimal() for mark in typed):
        raise Refusal("Type only the numbers on the dice, such as 6 3 5.")
    faces = [int(mark) for mark in typed if mark.isdecimal()]
    if not all(1 <= face <= 6 for face in faces):
        raise Refusal("A die shows a number from 1 to 6.")

    def roll(number: int) -> list[int]:
        if number != len(faces):
            raise Refusal(
                f"This roll has {count(number, 'die', 'dice')}, "
                f"but you typed {count(len(faces), 'face')}."
            )
        return faces

    return roll


@dataclass(frozen=True)
class Die:
    kind: str
    target: int
    """The face that it must reach. At 7 it cannot succeed."""
    face: int | None = None

    @property
    def hit(self) -> bool:
        return self.face is not None and self.face >= self.target

    @property
    def chance(self) -> Fraction:
        return Fraction(7 - self.target, 6)


def throw(dice: Sequence[Die], roller: Roller) -> tuple[Die, ...]:
    faces = roller(len(dice))
    return tuple(Die(die.kind, die.target, face) for die, face in zip(dice, faces, strict=True))


def odds(dice: Sequence[Die]) -> list[Fraction]:
    """The chance of each number of successes, from none to all."""
    chances, never = [Fraction(1)], Fraction(0)
    for die in dice:
        chances = [
            level * (1 - die.chance) + one_fewer * die.chance
            for level, one_fewer in zip([*chances, never], [never, *chances], strict=True)
        ]
    return chances


@dataclass(frozen=True)
class ShownRoll:
    """A roll as the table sees it in the log."""

    dice: tuple[Die, ...]
    outcome: str
    caption: str = ""
    success: bool = True
