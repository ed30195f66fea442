"""Random tables. The built-in ones are outside the packs, so that every campaign has the latest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path

import yaml

from . import plain_dice
from .dice import Roller, pick
from .files import placed
from .refusal import Refusal
from .words import NAME_LIMIT, one_line

MOST_ROWS, LONGEST_ROW = 200, 200

_DICE = re.compile(r"\{([^{}]*)\}")
_NUMBERING = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ")


class Yields(StrEnum):
    """What a table's results can become."""

    IDEA = "idea"
    PERSON = "person"
    ITEM = "item"


@dataclass(frozen=True)
class Table:
    key: str
    name: str
    yields: Yields
    columns: tuple[tuple[str, ...], ...]
    """A result is one row from each, such as a given name and a family name."""
    joined_by: str = " "
    heroes: str = ""
    """What a builder rolls on it: a "name", a "background", or nothing."""

    def roll(self, roller: Roller) -> str:
        """A result, with any `{2d6}` in it rolled."""
        row = self.joined_by.join(pick(column, roller) for column in self.columns)
        return _DICE.sub(lambda dice: str(plain_dice.parse(dice[1]).roll(roller)[0]), row)


def roll_for_hero(tables: Sequence[Table], what: str, roller: Roller, people: str = "") -> str:
    """A name or a background. It comes from the table of that `people`, if they have one."""
    fitting = [table for table in tables if table.heroes == what]
    if not fitting:
        raise Refusal("This game has no table for that. Write your own.")
    theirs = [table for table in fitting if table.key == f"{people}-names"]
    return pick(theirs or fitting, roller).roll(roller)


def read_rows(typed: str) -> list[str]:
    """A table's rows from its lines, without blank ones or a pasted list's bullets and numbers."""
    rows = []
    for number, line in enumerate(typed.splitlines(), 1):
        if row := _NUMBERING.sub("", one_line(line)):
            with placed(f"Line {number}"):
                if len(row) > LONGEST_ROW:
                    raise Refusal(f"A row has {LONGEST_ROW} characters at most, not {len(row)}.")
                for dice in _DICE.findall(row):
                    plain_dice.parse(dice)
            rows.append(row)
    if not 2 <= len(rows) <= MOST_ROWS:
        raise Refusal(f"A table has from 2 to {MOST_ROWS} rows, one to a line, not {len(rows)}.")
    return rows


def name_and_note(result: str) -> tuple[str, str]:
    """A result such as "Flare gun: one flare left" as a name that fits, and what is said of it."""
    name, _, note = result.partition(": ")
    if 0 < len(name) <= NAME_LIMIT:
        return name, note
    return result if len(result) <= NAME_LIMIT else f"{result[: NAME_LIMIT - 1]}…", result


@cache
def built_in_tables(game_folder: Path) -> tuple[Table, ...]:
    text = (game_folder / "tables.yaml").read_text(encoding="utf-8")
    return tuple(
        Table(
            key,
            one["name"],
            Yields(one["yields"]),
            tuple(map(tuple, one["columns"])),
            one.get("joined_by", " "),
            one.get("heroes", ""),
        )
        for key, one in yaml.load(text, yaml.CBaseLoader).items()
    )
