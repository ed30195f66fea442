"""Describing any pack entry in words, for the reference and the list of changes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rsecampaign.rules.files import Record
from rsecampaign.rules.games import Book
from rsecampaign.rules.numbers import dollars
from rsecampaign.rules.packs import Entry
from rsecampaign.rules.words import alphabetical

from .names import Names
from .shapes import Shape

Place = tuple[str, ...]
_IN_THE_HEADING = {"id", "name", "text", "source", "retired"}


@dataclass
class Article:
    key: str = ""
    name: str = ""
    text: str = ""
    source: str = ""
    retired: bool = False
    sentence: str = ""
    figures: dict[str, str] = field(default_factory=dict)
    sections: dict[str, list["Article"]] = field(default_factory=dict)

    def lines(self, key: Place = (), label: Place = ()) -> Iterator[tuple[Place, Place, str]]:
        """Each line of the article: a key that survives renaming, a label, and the text."""
        texts = {"Name": self.name, "Description": self.text, "": self.sentence, **self.figures}
        texts |= {"Source": self.source, "Retired": "yes" if self.retired else ""}
        yield from (((*key, k), (*label, k), words) for k, words in texts.items() if words)
        for heading, rows in self.sections.items():
            for number, row in enumerate(rows, 1):
                title = row.name or (f"{heading} {number}" if len(rows) > 1 else heading)
                yield from row.lines((*key, heading, row.key or str(number)), (*label, title))


def article(shape: Shape, entry: Entry, book: Book, *, whole: bool = False) -> Article:
    """Describe an entry. `whole` includes the fields that the reference leaves out."""
    own = {
        part.key: {row.id: row.name for row in getattr(entry, part.key)}
        for part in shape.parts
        if part.form == "rows" and part.row.keys >= {"id", "name"}
    }
    return _Writer(Names(book, own), whole).write(shape, entry)


@dataclass(frozen=True)
class _Writer:
    names: Names
    whole: bool

    def write(self, shape: Shape, record: Record) -> Article:
        values = {
            about.alias or key: getattr(record, key)
            for key, about in type(record).model_fields.items()
        }
        heading = {key: values[key] for key in _IN_THE_HEADING if key in values}
        written = Article(heading.pop("id", ""), **heading, sentence=record.in_words(self.names.of))
        if written.sentence and not (self.whole and written.name):
            return written
        written.sentence = ""
        if shape.variants:
            shape = shape.variants[values[shape.row.key]]
        left_out = _IN_THE_HEADING | (set() if self.whole else record.unsaid)
        for part in (part for part in shape.parts if part.key not in left_out):
            value = values[part.key]
            if part.form == "group":
                if (inner := self.write(part, value)).sentence:
                    written.figures[part.label] = inner.sentence
                else:
                    written.sections[part.label] = [inner]
            elif part.form == "rows" and part.row.form == "group" and part.kept_as != "mapping":
                if rows := [self.write(part.row, row) for row in part.rows_of(value)]:
                    written.sections[part.label] = rows
            elif value or (
                value == 0
                and part.form in ("number", "decimal", "money")
                and (part.required or self.whole)
            ):
                written.figures[part.label] = self._words(part, value)
        return written

    def _words(self, shape: Shape, value: Any) -> str:
        match shape.form:
            case "flag":
                return "yes"
            case "money":
                return dollars(value)
            case "decimal":
                return str(value).removesuffix(".0").replace("-", "\N{MINUS SIGN}")
            case "choice":
                return self.names.chosen(shape, value)
            case "several":
                return ", ".join(self.names.chosen(shape, one) for one in value)
            case "picture":
                return f"upload {value[:6]}"
            case "rows" if shape.kept_as == "mapping":
                keys, values = shape.row.parts
                pairs = (
                    f"{self._words(keys, k)} {self._words(values, v)}" for k, v in value.items()
                )
                return ", ".join(sorted(pairs, key=alphabetical))
            case "rows":
                return ", ".join(self._words(shape.row, one) for one in value)
        return str(value).replace("-", "\N{MINUS SIGN}") if shape.form == "number" else str(value)
