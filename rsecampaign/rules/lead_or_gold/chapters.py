"""The chapters of How to play, and their examples, which use the same rules as a sheet's rolls."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from .. import guide
from ..dice import Die, Roller, ShownRoll
from ..files import Folded
from ..words import count, percent
from .hands import OURS, TARGET, THEIRS, Throw
from .harm import Damage, penalties
from .rolls import COMPLEXITIES, HIGHLY_COMPLEX, chance, let_stand, sacrifice

Dice = Annotated[int, Field(ge=1, le=12, examples=[5])]


class Example(guide.Example):
    dice: Dice
    """Rank, with any weapon's dice."""
    against: Dice
    complexity: Annotated[int, Field(ge=1, le=3)] = 1
    """The successes needed beyond the other side's."""
    key: bool = False
    expended: Annotated[int, Field(ge=0, le=3)] = 0
    """Values crossed off, for a success each."""
    shows: Annotated[Literal["margin", "combo", "wound", "structure"], Folded] = "margin"
    """What it says of a success."""
    damage: Damage = "sword"
    """For a wound."""
    vary: Annotated[Literal["against", "complexity", "key", "expended"], Folded] = "against"
    """What the reader may change."""

    @property
    def options(self) -> tuple[str, Mapping[int, str]]:
        least = max(1, self.against - 2)
        options: dict[str, Mapping[int, str]] = {
            "against": {number: str(number) for number in range(least, least + 5)},
            "complexity": {needed: name.capitalize() for needed, name in COMPLEXITIES.items()},
            "key": {0: "No Key", 1: "With a Key"},
            "expended": {number: str(number) for number in range(4)},
        }
        return self.vary, options[self.vary]


class Lesson(guide.Section):
    examples: Annotated[tuple[Example, ...], Field(max_length=3)] = ()


class Chapter(guide.Chapter):
    sections: Annotated[tuple[Lesson, ...], Field(max_length=20)] = ()


def show(book: object, example: Example, roller: Roller | None) -> ShownRoll:
    """The example rolled or, with no roller, its dice and their odds."""
    dice, needed = example.dice + example.key, example.complexity
    if not roller:
        blank = (Die(OURS, TARGET),) * dice + (Die(THEIRS, TARGET),) * example.against
        odds = percent(chance(dice, example.against, needed - example.expended))
        return ShownRoll(blank, f"{odds} chance to win by {needed}")
    ours, theirs = Throw(roller).hand(OURS, dice), Throw(roller).hand(THEIRS, example.against)
    margin = ours.successes + example.expended - theirs.successes
    bought = f" and {example.expended} expended" if example.expended else ""
    score = f"{count(ours.successes, 'success', 'successes')}{bought} against {theirs.successes}"
    if margin < needed:
        short = f"That is {needed - margin} short."
        return ShownRoll(ours.shown + theirs.shown, score, short, success=False)
    return ShownRoll(ours.shown + theirs.shown, score, _won(example, margin))


def _won(example: Example, margin: int) -> str:
    if example.shows == "wound":
        temporary, lasting = penalties(example.damage, margin)
        return f"X is {margin}: {temporary} temporary and {lasting} lasting."
    if example.shows == "structure":
        return f"X is {margin}: she loses {margin} Structure."
    if example.shows == "combo" and example.complexity < HIGHLY_COMPLEX:
        kept, given = let_stand(margin, example.complexity), sacrifice(margin, example.complexity)
        standing = f"Let it stand and carry {kept.dice if kept else 'nothing'}"
        return f"{standing}, or sacrifice it and carry {given}."
    return f"Won by {margin}."
