"""Six-sided dice: where their faces come from, and the exact odds of a pool."""

import random
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from .refusal import Refusal
from .words import count

T = TypeVar("T")
Roller = Callable[[int], list[int]]
"""A source of dice: given a number of dice, it returns their faces."""


def system_dice(number: int) -> list[int]:
    return [secrets.randbelow(6) + 1 for _ in range(number)]


def seeded_dice(chance: random.Random) -> Roller:
    """A repeatable roller, for simulations and the demo."""
    return lambda number: chance.choices((1, 2, 3, 4, 5, 6), k=number)


def real_dice(typed: str) -> Roller:
    """A roller that returns the typed faces, in any script's digits, with any separators."""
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
    """The lowest face that succeeds. At 7 the die cannot succeed."""
    face: int | None = None

    @property
    def hit(self) -> bool:
        return self.face is not None and self.face >= self.target

    @property
    def chance(self) -> Fraction:
        return Fraction(7 - self.target, 6)


def throw(dice: Sequence[Die], roller: Roller, rerolls: int = 0) -> tuple[Die, ...]:
    """Rolls the dice, then rerolls up to `rerolls` misses, the likeliest to succeed first."""
    faces = roller(len(dice))
    thrown = [Die(die.kind, die.target, face) for die, face in zip(dice, faces, strict=True)]
    if rerolls:
        misses = [place for place, die in enumerate(thrown) if not die.hit]
        again = sorted(misses, key=lambda place: dice[place].target)[:rerolls]
        for place, face in zip(again, roller(len(again)), strict=True):
            thrown[place] = Die(dice[place].kind, dice[place].target, face)
    return tuple(thrown)


def hits(dice: Iterable[Die]) -> int:
    return sum(die.hit for die in dice)


def pick(options: Sequence[T], roller: Roller) -> T:
    """A uniformly random option, chosen by rolling as many dice as that takes."""
    number = 1
    while 6**number < len(options):
        number += 1
    fair = 6**number - 6**number % len(options)
    while True:
        rolled = sum((face - 1) * 6**place for place, face in enumerate(roller(number)))
        if rolled < fair:
            return options[int(rolled % len(options))]


def odds(dice: Sequence[Die], rerolls: int = 0) -> list[Fraction]:
    """The chance of each number of successes, from none to all."""
    # By successes so far and rerolls left, taking dice in the order that `throw` rerolls them.
    states = {(0, rerolls): Fraction(1)}
    for die in sorted(dice, key=lambda die: die.target):
        hit, miss = die.chance, 1 - die.chance
        after: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
        for (successes, left), chance in states.items():
            after[successes + 1, left] += chance * hit
            if left:
                after[successes + 1, left - 1] += chance * miss * hit
                after[successes, left - 1] += chance * miss * miss
            else:
                after[successes, 0] += chance * miss
        states = after
    chances = [Fraction(0)] * (len(dice) + 1)
    for (successes, _), chance in states.items():
        chances[successes] += chance
    return chances


@dataclass(frozen=True)
class ShownRoll:
    """A roll as the table sees it in the log."""

    dice: tuple[Die, ...]
    outcome: str
    caption: str = ""
    success: bool = True


@dataclass
class Report:
    """What happened, for the log: a sentence for each event, and the rolls behind them."""

    events: list[str] = field(default_factory=list)
    rolls: list[ShownRoll] = field(default_factory=list)

    def told(self, opening: str) -> str:
        return ". ".join([opening, *self.events])
