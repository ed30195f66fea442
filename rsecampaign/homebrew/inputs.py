"""An entry as a form holds it: a tree of inputs, which keeps whatever was typed, right or wrong.

An input is named by its path, such as `e.shticks.3.effects.0.amount`. A row keeps its number when
others come and go, and the list's own input gives their order. What was not sent starts afresh.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rsecampaign.rules.files import as_whole
from rsecampaign.web.forms import LineField, ProseField

from .shapes import Shape, humanize

ROOT = "e"
UNSAVED = "+"
"""The prefix of a row's temporary id, until saving gives it a real one."""
_LINE, _PROSE = LineField(), ProseField()


@dataclass(eq=False)
class Input:
    shape: Shape
    name: str
    typed: list[str] = field(default_factory=list)
    parts: list["Input"] = field(default_factory=list)
    options: Mapping[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def __iter__(self) -> Iterator["Input"]:
        yield self
        for part in self.parts:
            yield from part

    def part(self, key: str) -> "Input | None":
        return next((part for part in self.parts if part.shape.key == key), None)

    def text_of(self, key: str) -> str:
        return found.text if (found := self.part(key)) else ""

    @property
    def text(self) -> str:
        return self.typed[0] if self.typed else ""

    @property
    def template(self) -> str:
        return f"homebrew/inputs.html#{self.shape.form}"

    @property
    def number(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def chosen(self) -> list[tuple[str, str]]:
        return [(key, self.options.get(key) or humanize(key)) for key in self.typed]

    @property
    def unchosen(self) -> list[tuple[str, str]]:
        return [pair for pair in self.options.items() if pair[0] not in self.typed]

    @property
    def choices(self) -> list[tuple[str, str]]:
        """The options, plus any chosen value that has since been retired or removed."""
        return list({**self.options, **dict(self.chosen)}.items())

    @property
    def has_room(self) -> bool:
        return not self.shape.most or len(self.typed) < self.shape.most

    @property
    def may_shrink(self) -> bool:
        return len(self.typed) > (self.shape.least or 0)

    @property
    def is_small(self) -> bool:
        """Whether this row is short enough to show without collapsing it."""
        forms = [part.shape.form for part in self.parts]
        return len(forms) <= 2 and set(forms) <= {"choice", "number"} and not self.shape.variants

    @property
    def title(self) -> str:
        """The heading of this row."""
        if name := self.text_of("name"):
            return name
        if not self.shape.required:
            return humanize(self.shape.label)
        picks = [
            part.chosen[0][1] for part in self.parts if part.shape.form == "choice" and part.typed
        ]
        return ", ".join(picks[:2]) or self.text or humanize(self.shape.label)

    @property
    def summary(self) -> str:
        numbers = (one for one in self.parts if one.shape.form in ("number", "money") and one.text)
        telling = (
            one for one in numbers if one.shape.required or one.text != str(one.shape.initial)
        )
        return ", ".join(f"{one.shape.label.lower()} {one.text}" for one in telling)

    def value(self, ids: Mapping[str, str]) -> Any:
        """The value as a pack file would hold it. `ids` maps temporary ids to real ones."""
        match self.shape.form:
            case "group":
                return {part.shape.key: part.value(ids) for part in self.parts}
            case "rows" if self.shape.kept_as == "mapping":
                return {row.parts[0].value(ids): row.parts[1].value(ids) for row in self.parts}
            case "rows" if self.shape.kept_as == "one":
                return self.parts[0].value(ids) if self.parts else None
            case "rows":
                return [row.value(ids) for row in self.parts]
            case "several":
                return [ids.get(key, key) for key in self.typed]
            case "id" | "choice":
                return ids.get(self.text, self.text)
            case "flag":
                return bool(self.text)
            case "number":
                return as_whole(self.text)
        return (_PROSE if self.shape.form == "prose" else _LINE).to_python(self.text)

    def trail(self, place: Sequence[int | str], ids: Mapping[str, str]) -> list["Input"]:
        """The inputs along a path of keys, row numbers and row ids, as far as they go."""
        if self.shape.kept_as == "one" and self.parts:
            return self.parts[0].trail(place, ids)
        if not place or self.shape.kept_as == "mapping":
            return [self]
        step, *rest = place
        if step in self.shape.variants and step == self.parts[0].text:
            return self.trail(rest, ids)
        onward: dict[int | str, Input] = dict(enumerate(self.parts))
        for part in self.parts:
            own_id = part.text_of("id")
            onward[ids.get(own_id, own_id) or part.shape.key] = part
        return [self, *(onward[step].trail(rest, ids) if step in onward else ())]


@dataclass(frozen=True)
class Binder:
    sent: Mapping[str, Sequence[str]]
    starts: Mapping[str, Any] = field(default_factory=dict)
    """By name, the values that some new rows start with."""

    def bind(self, shape: Shape, name: str, start: Any) -> Input:
        start = self.starts.get(name, start)
        if shape.form == "group":
            return self._group(shape, name, start or {})
        if shape.form == "rows":
            return self._rows(shape, name, start)
        if name in self.sent:
            typed = [text.replace("\0", "") for text in self.sent[name]]
        else:
            typed = _shown(_default(shape, name) if start is None else start)
        return Input(shape, name, list(dict.fromkeys(filter(None, typed))))

    def _group(self, shape: Shape, name: str, start: Mapping[str, Any]) -> Input:
        if variants := shape.variants:
            tag = self.bind(shape.row, f"{name}.{shape.row.key}", start.get(shape.row.key)).text
            shape = replace(variants.get(tag, shape), variants=variants)
        group = Input(shape, name)
        for part in shape.parts:
            asked = not part.only_if or group.text_of(part.only_if[0]) == part.only_if[1]
            # Whatever a referee writes is homebrew, and only whole entries are retired.
            fixed = part.key == "source" or (part.key == "retired" and name != ROOT)
            if asked and not (shape.is_entry and fixed):
                first = f"New {shape.label}" if part.key == "name" else part.initial
                group.parts.append(
                    self.bind(part, f"{name}.{part.key}", start.get(part.key, first))
                )
        return group

    def _rows(self, shape: Shape, name: str, start: Any) -> Input:
        if name in self.sent:
            rows = dict.fromkeys(n for n in self.sent[name] if re.fullmatch("[0-9]{1,4}", n))
        else:
            values = shape.rows_of(start) or [None] * (shape.least or 0)
            rows = {str(number): value for number, value in enumerate(values)}
        parts = [self.bind(shape.row, f"{name}.{number}", row) for number, row in rows.items()]
        return Input(shape, name, list(rows), parts)


def _default(shape: Shape, name: str) -> Any:
    if shape.form == "id":
        return UNSAVED + name.replace(".", "_")
    if shape.required and shape.form == "number":
        return 1 if shape.least is None else max(shape.least, 1)
    if shape.required and shape.form == "choice" and shape.lists is None:
        return shape.words[0]
    return None


def _shown(value: Any) -> list[str]:
    if value is None or isinstance(value, bool):
        return ["yes"] if value else []
    return [str(one) for one in value] if isinstance(value, list) else [str(value)]
