"""Reading and validating an untrusted campaign file. This needs no database."""

import json
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from io import BytesIO
from typing import IO, Annotated, Any

import pydantic
from django.core.exceptions import ValidationError
from django.db.models import BinaryField, Model
from pydantic import AwareDatetime, Field

from rsecampaign.campaigns.export_spec import Row
from rsecampaign.campaigns.models import Member, Picture
from rsecampaign.campaigns.pictures import LONGEST_SIDE, MAP_SIDE, as_stored
from rsecampaign.homebrew.models import Draft
from rsecampaign.rules import files
from rsecampaign.rules.games import RULES
from rsecampaign.rules.refusal import Refusal, refuse_any

from . import archives
from .tables import Table, tables_of

CAMPAIGN = archives.Format("campaign file", "rsecampaign-campaign", unpacked_limit_gb=1)
MOST_ROWS, MOST_PACKS, LONGEST_TEXT = 500_000, 100, 1_000_000


class Manifest(files.Record):
    format: str
    game: Annotated[str, files.Folded]
    name: files.Name
    created_at: AwareDatetime
    exported_at: AwareDatetime
    exported_by: archives.Count
    """The exporter's line number in the members table. The importer takes their place."""
    options: tuple[files.Name, ...] = ()
    auto_advance: bool = True
    players_write: bool = True
    packs: Annotated[int, Field(ge=1, le=MOST_PACKS)]
    tables: dict[str, archives.Contents]


def member_for_pack(number: int) -> str:
    return f"packs/{number}.json"


class CampaignFile:
    def __init__(self, file: IO[bytes]) -> None:
        self._archive = archives.Archive(file, CAMPAIGN)
        self.manifest = manifest = self._archive.manifest(Manifest)
        with files.placed(CAMPAIGN.manifest):
            if manifest.game not in RULES:
                raise Refusal(f"game: There is no game “{manifest.game:.40}” here.")
            self.rules, self.tables = RULES[manifest.game], tables_of(manifest.game)
            refuse_any(list(self._manifest_faults()))
        self.packs = [self._pack(member_for_pack(n + 1)) for n in range(manifest.packs)]
        self.book = self.rules.book(self.packs, manifest.options)
        with files.placed("packs"):
            refuse_any(self.book.faults())

    def count(self, model: type[Model]) -> int:
        contents = self.manifest.tables.get(model._meta.label_lower)
        return contents.rows if contents else 0

    def check(self) -> None:
        for model in self.tables:
            for _ in self.rows(model):
                pass

    def rows(self, model: type[Model]) -> Iterator[Row]:
        """A table's validated rows. Foreign keys are line numbers; missing columns default."""
        table = self.tables[model]
        if contents := self.manifest.tables.get(table.label):
            read = partial(self._row, table, contents.columns)
            yield from self._archive.rows(table.label, contents, read)

    def _manifest_faults(self) -> Iterator[str]:
        manifest, later = self.manifest, "If a later release made the file, upgrade."
        if sum(contents.rows for contents in manifest.tables.values()) > MOST_ROWS:
            yield f"A campaign file holds at most {MOST_ROWS:,} rows."
        for option in sorted(set(manifest.options) - self.rules.options.keys()):
            yield f"options: There is no option “{option}”. {later}"
        for label in sorted(manifest.tables.keys() - {t.label for t in self.tables.values()})[:5]:
            yield f"tables: There is no table “{label:.60}”. {later}"
        if not 1 <= manifest.exported_by <= self.count(Member):
            yield "exported_by: There is no such member."
        for model, table in self.tables.items():
            if table.spec.needed and not self.count(model):
                yield f"tables: {table.label} needs a row."
            if contents := manifest.tables.get(table.label):
                place, columns = f"tables.{table.label}", contents.columns
                if len(set(columns)) < len(columns):
                    yield f"{place}: A column is given twice."
                for name in sorted(set(columns) - table.columns.keys())[:5]:
                    yield f"{place}: There is no column “{name:.60}”. {later}"

    def _pack(self, member: str) -> Any:
        document = self._archive.document(member)
        with files.placed(member):
            return files.check(self.rules.pack, document)

    def _row(self, table: Table, columns: list[str], values: list[Any]) -> Row:
        files.check_text(values)
        given = dict(zip(columns, values, strict=True))
        row = {
            name: self._value(table, field, given[name] if name in given else field.get_default())
            for name, field in table.columns.items()
        }
        for kind, key in table.spec.names(row):
            if key not in (shelf := getattr(self.book, kind)):
                raise Refusal(f"There is no {shelf.noun} “{key:.60}” in the file's packs.")
        if table.model is Draft:
            document = files.parse_document(BytesIO(row["document"].encode()), "draft.json")
            if files.check(self.rules.pack, document).id != row["key"]:
                raise Refusal("key: This should be the id of the pack.")
        return row

    def _value(self, table: Table, field: Any, given: Any) -> Any:
        if field.name in table.spec.shapes:
            return _shaped(table, field.name, given)
        if field.is_relation and given is not None:
            if type(given) is not int or not 1 <= given <= self.count(field.related_model):
                linked = field.related_model._meta.label_lower
                raise Refusal(f"{field.name}: {linked} has no line “{given!s:.20}”.")
            return given
        value = archives.value_for(field, given)
        if isinstance(field, BinaryField) and value is not None:
            side = MAP_SIDE if (table.model, field.name) == (Picture, "data") else LONGEST_SIDE
            with files.placed(field.name):
                return as_stored(bytes(value) if isinstance(value, memoryview) else b"", side)
        _check_fits(field, value)
        return value


def _shaped(table: Table, column: str, value: object) -> object:
    try:
        table.shapes[column](json.dumps(value, allow_nan=False))
    except pydantic.ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, [column, *fault["loc"]]))
        raise Refusal(f"{place:.120}: {files.cause_of(fault)}") from error
    except ValueError as error:
        raise Refusal(f"{column}: It holds a number that is not one.") from error
    return value


def _check_fits(field: Any, value: object) -> None:
    unlisted = field.choices and value not in ("", None) and value not in dict(field.flatchoices)
    if unlisted or (isinstance(value, datetime) and not (value.tzinfo and 1 < value.year < 9999)):
        raise Refusal(f"{field.name} cannot be “{value!s:.40}”.")
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise Refusal(f"{field.name}: It is longer than {LONGEST_TEXT:,} characters.")
    try:
        field.run_validators(value)
    except ValidationError as error:
        raise Refusal(f"{field.name}: {error.messages[0]}") from error
