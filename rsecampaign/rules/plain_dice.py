"""Dice that belong to no game, written as `2d6+1` or `d100`."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from .dice import Die, Roller, ShownRoll, pick
from .refusal import Refusal
from .words import fold, signed

MOST_DICE, MOST_SIDES, MOST_MODIFIER, LONGEST = 30, 1000, 9999, 60

_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—", "-"))
_TERM = re.compile(r"([+-])(?:(\d*)d(\d+|%)|(\d+))")


class Handful(NamedTuple):
    number: int
    """Below zero if these dice are taken from the total."""
    sides: int


@dataclass(frozen=True)
class Formula:
    handfuls: tuple[Handful, ...]
    modifier: int = 0

    def __str__(self) -> str:
        terms = [f"{signed(number)}d{sides}" for number, sides in self.handfuls]
        written = "".join([*terms, signed(self.modifier) if self.modifier else ""])
        return re.sub(r"\b1d", "d", written.removeprefix("+"))

    def roll(self, roller: Roller) -> tuple[int, tuple[Die, ...]]:
        """The total, and the dice as they fell. Each has the kind `dSIDES`, and cannot miss."""
        total, dice = self.modifier, []
        for number, sides in self.handfuls:
            faces = [pick(range(1, sides + 1), roller) for _ in range(abs(number))]
            total += sum(faces) if number > 0 else -sum(faces)
            dice += [Die(f"d{sides}", 1, face) for face in faces]
        return total, tuple(dice)

    def shown(self, roller: Roller) -> ShownRoll:
        total, dice = self.roll(roller)
        return ShownRoll(dice, f"Total {signed(total).removeprefix('+')}")


def parse(typed: str) -> Formula:
    """Reads a sum of dice and numbers, in any case or script, or refuses it with the cause."""
    if len(typed) > LONGEST:
        raise Refusal(f"Write dice in {LONGEST} characters at most.")
    # "2d6 1" is left with its space, and refused, since it may mean 2d6+1 or 2d61.
    text = re.sub(r" ?([-+d%]) ?", r"\1", fold(typed).translate(_MINUS_SIGNS))
    text = text if text.startswith(("+", "-")) else f"+{text}"
    terms = _TERM.findall(text)
    handfuls = tuple(
        Handful(int(sign + (number or "1")), 100 if sides == "%" else int(sides))
        for sign, number, sides, _ in terms
        if sides
    )
    if _TERM.sub("", text) or not handfuls:
        raise Refusal(f"“{typed.strip()}” is not dice. Write them like 2d6+1 or d100.")
    modifier = sum(int(sign + plain) for sign, _, _, plain in terms if plain)
    numbers = [abs(one.number) for one in handfuls]
    if not all(numbers) or sum(numbers) > MOST_DICE:
        raise Refusal(f"Roll from 1 to {MOST_DICE} dice at a time.")
    if not all(2 <= one.sides <= MOST_SIDES for one in handfuls):
        raise Refusal(f"A die has from 2 to {MOST_SIDES:,} sides.")
    if abs(modifier) > MOST_MODIFIER:
        raise Refusal(f"Add or take away {MOST_MODIFIER:,} at most.")
    return Formula(handfuls, modifier)
