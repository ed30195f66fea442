"""The part of a character file that play adds: gear, wounds, spent dice and rulings."""

from collections.abc import Callable
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from ..files import Folded, Name, Record
from ..numbers import Cash
from ..packs import Shelf
from .rulebook import Rulebook
from .sheet import Adjustment
from .stats import PSYCHE_KINDS, STATS, PsycheKind

Amount = Annotated[int, Field(ge=0, le=10**9)]
IdOf = Callable[[Shelf[Any], str, str], str]
"""Resolves a name or an id on a shelf to an id. It is also given the key in the file."""


class Gear(Record):
    item: Name | None = None
    name: Name | None = None
    """With no `item`, it is something that the player wrote in."""
    quantity: Amount = 1
    loaded: Amount | None = None
    spare: Amount = 0

    @model_validator(mode="after")
    def _has_item_or_name(self) -> Self:
        if not (self.item or self.name):
            raise ValueError("This needs an item or a name")
        return self


class Ruling(Record):
    number: Annotated[str, Folded]
    amount: Annotated[int, Field(ge=-9999, le=9999)]
    reason: Annotated[str, Field(min_length=1, max_length=500)]

    @field_validator("number")
    @classmethod
    def _is_known_number(cls, number: str) -> str:
        fixed = [*(f"stat.{s}" for s in STATS), *(f"psyche.{kind}" for kind in PSYCHE_KINDS)]
        if number in ("life_max", "ship_pool", *fixed):
            return number
        if number.startswith(("skill.", "multiplier.")):
            return number
        raise ValueError(f"The sheet has no number “{number:.60}”")


def _named_item(given: object) -> object:
    return given if isinstance(given, dict) else {"item": given}


class Belongings(Record):
    gear: (
        Annotated[tuple[Annotated[Gear, BeforeValidator(_named_item)], ...], Field(max_length=200)]
        | None
    ) = None
    """Left out, it is the class's kit, and likewise its cash."""
    cash: Cash | None = None
    damage: Amount = 0
    non_lethal: Amount = 0
    had_first_aid: bool = False
    psyche_spent: dict[PsycheKind, Amount] = {}
    psyche_aside: dict[PsycheKind, Amount] = {}
    shticks_used: Annotated[tuple[Annotated[Name, Folded], ...], Field(max_length=200)] = ()
    complications: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    adjustments: Annotated[tuple[Ruling, ...], Field(max_length=100)] = ()

    def by_id(self, book: Rulebook, id_of: IdOf) -> Self:
        def ruled(ruling: Ruling) -> Ruling:
            kind, _, word = ruling.number.partition(".")
            shelves: dict[str, Shelf[Any]] = {"skill": book.skills, "multiplier": book.equipment}
            if kind not in shelves:
                return ruling
            number = f"{kind}.{id_of(shelves[kind], word, 'adjustments')}"
            return ruling.model_copy(update={"number": number})

        def carried(gear: Gear) -> Gear:
            item = gear.item and id_of(book.equipment, gear.item, "gear")
            return gear.model_copy(update={"item": item})

        troubles = (id_of(book.complications, one, "complications") for one in self.complications)
        return self.model_copy(
            update={
                "gear": self.gear and tuple(map(carried, self.gear)),
                "complications": tuple(troubles),
                "adjustments": tuple(map(ruled, self.adjustments)),
            }
        )

    def for_the_fold(self) -> dict[str, Any]:
        return {
            "adjustments": [Adjustment(**one.model_dump()) for one in self.adjustments],
            "complications": self.complications,
            "gear": [one.item for one in self.gear or () if one.item and one.quantity],
            "damage": self.damage,
            "shticks_used": self.shticks_used,
        }
