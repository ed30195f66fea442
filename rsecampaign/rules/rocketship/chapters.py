"""The chapters of How to play, as a pack holds them. `examples` rolls their dice."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from .. import guide
from ..files import Folded, fold_word
from ..packs import Id, Small
from .pools import white_dice
from .stats import PsycheKind

Stat = Annotated[int, Field(ge=1, le=6, examples=[2])]
Ranks = Annotated[int, Field(ge=0, le=8, examples=[2])]
Difficulty = Annotated[int, Field(ge=2, le=6)]
DIFFICULTY_OPTIONS = "difficulty", {number: str(number) for number in range(2, 7)}


def _up_to(most: int) -> dict[int, str]:
    return {number: str(number) for number in range(most + 1)}


class SkillExample(guide.Example):
    """A skill roll, or with a multiplier an attack."""

    example: Literal["skill"]
    stat: Stat
    ranks: Ranks
    difficulty: Difficulty = 4
    edge: Annotated[int, Field(ge=0, le=8)] = 0
    psyche: PsycheKind = "aggression"
    psyche_dice: Annotated[int, Field(ge=0, le=2)] = 0
    half: Annotated[bool, Field(title="Half action")] = False
    multiplier: Small = 0
    vary: Annotated[Literal["difficulty", "ranks", "edge", "psyche-dice"], Folded] = "difficulty"
    """What the reader may change."""

    @property
    def options(self) -> tuple[str, Mapping[int, str]]:
        return {
            "difficulty": DIFFICULTY_OPTIONS,
            "ranks": ("ranks", _up_to(max(4, self.ranks))),
            "edge": ("edge", _up_to(white_dice(self.ranks, half=self.half))),
            "psyche-dice": ("psyche_dice", _up_to(2)),
        }[self.vary]

    @model_validator(mode="after")
    def _has_the_dice_to_edge(self) -> Self:
        if self.edge > white_dice(0 if self.vary == "ranks" else self.ranks, half=self.half):
            raise ValueError("The example edges more white dice than it is sure to have")
        return self


class GeneralExample(guide.Example):
    """White dice alone, as for a general action."""

    example: Literal["general"]
    dice: Annotated[int, Field(ge=1, le=6, examples=[2])]
    difficulty: Difficulty = 4

    @property
    def options(self) -> tuple[str, Mapping[int, str]]:
        return "dice", {number: str(number) for number in range(1, 7)}


class NightExample(guide.Example):
    """The roll against a complication, when a session ends."""

    example: Literal["end-of-night"]
    will: Stat
    psyche: PsycheKind = "aggression"
    spent: Annotated[int, Field(ge=1, le=6)] = 4

    @property
    def options(self) -> tuple[str, Mapping[int, str]]:
        return "spent", {number: str(number) for number in range(1, 7)}


class PsiExample(guide.Example):
    """A roll on a talent's ladder."""

    example: Literal["psi"]
    talent: Id
    will: Stat
    ranks: Ranks

    @property
    def options(self) -> tuple[str, Mapping[int, str]]:
        return "ranks", _up_to(max(5, self.ranks))


class JumpExample(guide.Example):
    """An astrogator's roll."""

    example: Literal["jump"]
    stat: Stat
    ranks: Ranks
    days: Annotated[int, Field(ge=1, le=99)] = 7

    @property
    def options(self) -> tuple[str, Mapping[int, str]]:
        return "ranks", _up_to(max(5, self.ranks))


def _with_folded_kind(given: object) -> object:
    """The union reads its tag before any record has tidied its keys."""
    if not isinstance(given, dict):
        return given
    return dict(
        ("example", fold_word(value)) if fold_word(key) == "example" else (key, value)
        for key, value in given.items()
    )


Example = Annotated[
    SkillExample | GeneralExample | NightExample | PsiExample | JumpExample,
    Field(discriminator="example"),
    BeforeValidator(_with_folded_kind),
]


class Lesson(guide.Section):
    examples: Annotated[tuple[Example, ...], Field(max_length=3)] = ()


class Chapter(guide.Chapter):
    sections: Annotated[tuple[Lesson, ...], Field(max_length=20)] = ()
