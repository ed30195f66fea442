"""What a game's entries look like, read from its pack's JSON Schema.

The forms, the reference and the differences are all built from these, so a new key in a pack's
model needs no code here.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

from rsecampaign.rules.games import RULES
from rsecampaign.rules.packs import ID_PATTERN, PICTURE_PATTERN, Entry
from rsecampaign.rules.words import TEXT_LIMIT

Form = Literal[
    "id",
    "line",
    "prose",
    "number",
    "decimal",
    "money",
    "flag",
    "choice",
    "picture",
    "several",
    "rows",
    "group",
]
Schema = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Shape:
    key: str
    label: str
    form: Form = "line"
    help: str = ""
    required: bool = False
    initial: Any = None
    least: int | None = None
    most: int | None = None
    """Limits on a number, on the length of text, or on how many a list holds."""
    words: tuple[str, ...] = ()
    """The fixed values of a choice."""
    lists: tuple[str, ...] | None = None
    """The pack lists that a choice's ids come from. If empty, they are inferred from `key`."""
    only_if: tuple[str, str] | None = None
    parts: tuple["Shape", ...] = ()
    """A group's keys, or the one shape of a list's rows."""
    variants: Mapping[str, "Shape"] = field(default_factory=dict)
    """The shapes of a tagged union, by the value of its first key."""
    kept_as: Literal["list", "mapping", "one"] = "list"
    """Forms treat a mapping as rows of pairs, and an optional group as at most one row."""

    @property
    def row(self) -> "Shape":
        return self.parts[0]

    @property
    def keys(self) -> set[str]:
        return {part.key for part in self.parts}

    @property
    def is_wordy(self) -> bool:
        """Whether this choice needs a wide field."""
        return self.lists is not None or any(len(word) > 12 for word in self.words)

    @property
    def is_entry(self) -> bool:
        return self.keys >= Entry.model_fields.keys()

    @property
    def nested_lists(self) -> list[str]:
        """The keys of its lists that hold whole entries, such as a class's shticks."""
        return [part.key for part in self.parts if part.form == "rows" and part.row.is_entry]

    def rows_of(self, value: Any) -> list[Any]:
        if self.kept_as == "mapping":
            keys = [part.key for part in self.row.parts]
            return [dict(zip(keys, pair, strict=True)) for pair in (value or {}).items()]
        if self.kept_as == "one":
            return [] if value is None else [value]
        return list(value or ())


def humanize(key: object) -> str:
    words = re.sub("[_-]", " ", str(key))
    return words[:1].upper() + words[1:]


@cache
def shapes_of(game: str) -> dict[str, Shape]:
    """The shape of an entry in each of the pack's lists, nested lists included."""
    pack = RULES[game].pack
    schema = pack.json_schema()
    reader = _Reader(schema["$defs"])
    shapes = {}
    for key in pack.lists():
        shapes[key] = entry = reader.shape(key, schema["properties"][key]).row
        shapes |= {part.key: part.row for part in entry.parts if part.key in entry.nested_lists}
    return shapes


@dataclass(frozen=True)
class _Reader:
    definitions: Mapping[str, Schema]

    def shape(self, key: str, schema: Schema, *, required: bool = False) -> Shape:
        title = schema.get("title", "")
        # Pydantic makes up a title for every key, in which every word has a capital.
        made_up = title in ("", key.replace("_", " ").title())
        base = Shape(
            key,
            humanize(key) if made_up else title,
            help=" ".join(schema.get("description", "").split()),
            required=required,
            initial=schema.get("examples", [schema.get("default")])[0],
            only_if=tuple(schema["x-only-if"]) if "x-only-if" in schema else None,
        )
        if "anyOf" not in schema:
            return self._typed(base, schema)
        shape = self._typed(base, {**schema["anyOf"][0], **schema})
        if shape.form == "group":
            row = replace(shape, label=base.label.lower(), help="", initial=None)
            return replace(base, form="rows", kept_as="one", most=1, parts=(row,))
        return shape

    def _typed(self, base: Shape, schema: Schema) -> Shape:
        match schema:
            case {"$ref": reference}:
                return self._group(base, self._defined(reference))
            case {"discriminator": {"propertyName": key, "mapping": references}}:
                return self._variants(base, key, references)
            case {"enum": words}:
                return replace(base, form="choice", words=tuple(map(str, words)))
            case {"const": word}:
                return replace(base, form="choice", words=(str(word),))
            case {"type": "array"}:
                return self._list(base, schema)
            case {"type": "object"}:
                return self._mapping(base, schema)
            case {"type": "boolean"}:
                return replace(base, form="flag")
            case {"type": "integer"}:
                least, most = schema.get("minimum"), schema.get("maximum")
                return replace(base, form="number", least=least, most=most)
            case {"type": "number", "format": "double"}:
                return replace(base, form="decimal")
            case {"type": "number"}:
                return replace(base, form="money")
        return _text(base, schema)

    def _defined(self, reference: str) -> Schema:
        return self.definitions[reference.rpartition("/")[2]]

    def _group(self, base: Shape, schema: Schema) -> Shape:
        parts = [
            self.shape(key, part, required=key in schema.get("required", ()))
            for key, part in schema["properties"].items()
        ]
        parts.sort(key=_form_order)
        noun = re.sub("(?<=.)(?=[A-Z])", " ", schema["title"]).lower()
        return replace(base, form="group", label=base.label or noun, parts=tuple(parts))

    def _variants(self, base: Shape, key: str, references: Mapping[str, str]) -> Shape:
        variants = {}
        for tag, reference in references.items():
            schema = self._defined(reference)
            group = self._group(replace(base, label=key), schema)
            meaning = schema.get("description", "")
            kind = Shape(key, humanize(key), "choice", meaning, True, tag, words=tuple(references))
            others = (part for part in group.parts if part.key != key)
            variants[tag] = replace(
                group, parts=(kind, *sorted(others, key=lambda part: not part.required))
            )
        return replace(next(iter(variants.values())), variants=variants)

    def _list(self, base: Shape, schema: Schema) -> Shape:
        item = schema.get("items") or schema["prefixItems"][0]
        row = self._typed(Shape(base.key, "", required=True), item)
        base = replace(base, least=schema.get("minItems"), most=schema.get("maxItems"))
        if row.form == "choice":
            return replace(base, form="several", words=row.words, lists=row.lists)
        noun = row.label or base.label.lower().removesuffix("s")
        return replace(base, form="rows", parts=(replace(row, label=noun),))

    def _mapping(self, base: Shape, schema: Schema) -> Shape:
        """A mapping as rows of pairs: `skill_points` becomes rows of a skill and its points."""
        anything = {"": schema.get("additionalProperties")}
        [(pattern, values)] = schema.get("patternProperties", anything).items()
        first, _, rest = base.key.partition("_")
        keys = {"pattern": pattern, **schema.get("propertyNames", {})}
        pair = (
            self.shape(first, keys, required=True),
            self.shape(rest or "value", values, required=True),
        )
        row = Shape(base.key, first, "group", required=True, parts=pair)
        return replace(base, form="rows", kept_as="mapping", parts=(row,))


def _form_order(part: Shape) -> int:
    """A sort key: the heading, plain values, lists, optional extras, then the retired box."""
    bulk = (part.form in ("rows", "group")) + (part.kept_as == "one")
    return {"name": 0, "text": 1, "retired": 5}.get(part.key, 2 + bulk)


def _text(base: Shape, schema: Schema) -> Shape:
    if schema.get("pattern") == PICTURE_PATTERN:
        return replace(base, form="picture")
    if schema.get("pattern") != ID_PATTERN:
        most = schema.get("maxLength")
        return replace(base, form="prose" if most == TEXT_LIMIT else "line", most=most)
    if base.key == "id":
        return replace(base, form="id")
    words, lists = tuple(schema.get("x-words", ())), tuple(schema.get("x-lists", ()))
    return replace(base, form="choice", words=words, lists=None if words and not lists else lists)
