"""The rules word a fault for a file, with keys and ids. This words it for the forms."""

import re
from collections.abc import Mapping
from functools import cached_property

from rsecampaign.rules.games import Book

from .inputs import ROOT, Binder, Input
from .names import shelf
from .shapes import humanize, shapes_of

Path = list[int | str]


def without_hint(fault: str) -> str:
    return fault.partition(" Did you mean")[0]


def split(fault: str) -> tuple[Path, str]:
    """The path and the cause of a fault such as "classes.ace.kit: There is no item"."""
    if not (found := re.fullmatch(r"([a-z0-9_#.-]+): (.+)", fault, re.DOTALL)):
        return [], fault
    steps = found[1].split(".")
    return [int(step[1:]) - 1 if step[0] == "#" else step for step in steps], found[2]


def place_of(trail: list[Input]) -> str:
    """Where the last input is in its form, by the labels and headings on the way to it."""
    steps = [
        one.title if one.number.isdecimal() else one.shape.label
        for one in trail[1:]
        if one is trail[-1] or one.shape.form != "rows"
    ]
    return " · ".join(steps)


class Wording:
    def __init__(self, game: str, book: Book) -> None:
        """`book` should hold every entry that a fault may name, even those that are missing."""
        self.shapes, self.book = shapes_of(game), book

    @cached_property
    def _names(self) -> dict[str, dict[str, str]]:
        shelves = (shelf(self.book, kind) for kind in self.shapes)
        return {one.noun: {key: entry.name for key, entry in one.items()} for one in shelves}

    def cause(self, cause: str, own: Mapping[str, str] = {}) -> str:
        """The cause, with each quoted id or key as its name. `own` adds those of one form."""

        def named(found: re.Match[str]) -> str:
            lead, key = found[1] or "", found[2]
            name = self._names.get(lead.strip(), {}).get(key) or own.get(key) or humanize(key)
            return f"{lead}“{name}”"

        return re.sub(r"(\w+ )?“([a-z0-9_-]+)”", named, without_hint(cause))

    def place(self, path: Path) -> str:
        """A place in the book, such as "Sky Marshal (class) · Kit"."""
        if len(path) < 2 or not (entry := shelf(self.book, kind := str(path[0])).get(str(path[1]))):
            return humanize(path[0]) if path else ""
        form = Binder({}, {ROOT: entry.model_dump(mode="json")}).bind(self.shapes[kind], ROOT, None)
        heading = f"{entry.name} ({shelf(self.book, kind).noun})"
        return " · ".join(filter(None, [heading, place_of(form.trail(path[2:], {}))]))

    def fault(self, fault: str) -> str:
        path, cause = split(fault)
        return ": ".join(filter(None, [self.place(path), self.cause(cause)]))
