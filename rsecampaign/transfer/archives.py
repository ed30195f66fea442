"""What backups and campaign files share: a zip of a manifest and each table's rows, a line each.

Nothing here needs a database, or holds more than one row at a time.
"""

import json
import os
import zlib
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import IO, Annotated, Any, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.models import BinaryField, DecimalField, JSONField, QuerySet
from pydantic import Field

from rsecampaign.rules.files import R, Record, check, check_format, parse_document, placed
from rsecampaign.rules.numbers import json_number
from rsecampaign.rules.refusal import Refusal

T = TypeVar("T")
MB = 1_000_000
ROW_LIMIT_MB = 16
RATIO_LIMIT, RATIO_EXEMPT_MB = 200, 100

Count = Annotated[int, Field(ge=0, lt=2**63)]


class Contents(Record):
    columns: list[str]
    rows: Count


@dataclass(frozen=True)
class Format:
    noun: str
    family: str
    unpacked_limit_gb: int

    @property
    def name(self) -> str:
        return f"{self.family}/1"

    @property
    def manifest(self) -> str:
        return f"{self.family}.json"

    def fits(self, file: IO[bytes]) -> bool:
        """Whether a file is of this format, even if truncated: the manifest is named first."""
        with suppress(BadZipFile, ValueError, NotImplementedError):
            file.seek(0)
            head = file.read(100)
            return head.startswith(b"PK") and (
                self.manifest.encode() in head or self.manifest in ZipFile(file).namelist()
            )
        return False

    def is_at(self, path: Path) -> bool:
        with suppress(OSError), path.open("rb") as file:
            return self.fits(file)
        return False


class Archive:
    def __init__(self, file: IO[bytes], kind: Format) -> None:
        self.kind, self.damaged = kind, f"The {kind.noun} is damaged or cut off"
        if not (size := file.seek(0, os.SEEK_END)):
            raise Refusal("The file is empty.")
        if not kind.fits(file):
            raise Refusal(f"This is not a {kind.noun}.")
        with self._unpacking("its index"):
            self._zip = ZipFile(file)
        self._check_size(size)

    def manifest(self, schema: type[R]) -> R:
        document = self.document(self.kind.manifest)
        with placed(self.kind.manifest):
            check_format(document, self.kind.family)
            return check(schema, document)

    def document(self, member: str) -> dict[str, Any]:
        with self._unpacking(member), self._zip.open(member) as file, placed(member):
            return parse_document(file, member)

    def rows(self, label: str, contents: Contents, read: Callable[[list[Any]], T]) -> Iterator[T]:
        """Yield `read(values)` for each row of a table, with the values in column order."""
        member, number = _member_for(label), 0
        with self._unpacking(member), self._zip.open(member) as file:
            lines = iter(partial(file.readline, ROW_LIMIT_MB * MB + 1), b"")
            for number, line in enumerate(lines, 1):
                if number > contents.rows:
                    raise Refusal(f"{self.damaged}: {member} has more than {contents.rows} rows.")
                with placed(f"{member} line {number}"):
                    row = read(_values(line, len(contents.columns)))
                yield row
        if number != contents.rows:
            raise Refusal(f"{self.damaged}: {member} has {number} rows, not {contents.rows}.")

    def _check_size(self, size: int) -> None:
        """Refuse zip bombs, by the sizes in the index, past which zipfile will not read."""
        members, noun = self._zip.infolist(), self.kind.noun
        if any(one.compress_type not in (ZIP_DEFLATED, ZIP_STORED) for one in members):
            raise Refusal(f"{self.damaged}: it is not packed as an ordinary zip file is.")
        if len({one.filename for one in members}) < len(members):
            raise Refusal(f"{self.damaged}: it holds two files of one name.")
        unpacked = sum(one.file_size for one in members)
        if unpacked > self.kind.unpacked_limit_gb * 1000 * MB:
            raise Refusal(f"The {noun} unpacks to more than {self.kind.unpacked_limit_gb} GB.")
        if unpacked > max(RATIO_EXEMPT_MB * MB, RATIO_LIMIT * size):
            raise Refusal(f"The {noun} unpacks to more than {RATIO_LIMIT} times its size.")

    @contextmanager
    def _unpacking(self, part: str) -> Iterator[None]:
        try:
            yield
        except KeyError as error:
            raise Refusal(f"{self.damaged}: {part} is missing.") from error
        except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
            raise Refusal(f"{self.damaged}: {part} cannot be read. Copy it again.") from error


def _member_for(label: str) -> str:
    return f"tables/{label}.jsonl"


def _values(line: bytes, number: int) -> list[Any]:
    if len(line) > ROW_LIMIT_MB * MB:
        raise Refusal(f"The row is larger than {ROW_LIMIT_MB} MB.")
    try:
        values = json.loads(line)
    except ValueError as error:
        raise Refusal("It is not whole JSON.") from error
    except RecursionError as error:
        raise Refusal("It is nested too deep.") from error
    if not isinstance(values, list) or len(values) != number:
        raise Refusal(f"A row should be a list of {number} values.")
    return values


def value_for(field: Any, value: object) -> Any:
    if value is None and not field.null and not isinstance(field, JSONField):
        raise Refusal(f"{field.name} has no value.")
    try:
        # By way of text, or 0.07 would bring a float's error into the column.
        inexact = isinstance(field, DecimalField) and value is not None
        return field.to_python(str(value) if inexact else value)
    except (ValidationError, ValueError, TypeError, OverflowError) as error:
        raise Refusal(f"{field.name} cannot be “{value!s:.40}”.") from error


def batch_size(table: Any) -> int:
    return 10 if any(isinstance(field, BinaryField) for field in table._meta.fields) else 500


def streamed(rows: "QuerySet[Any, T]") -> Iterator[T]:
    return rows.iterator(chunk_size=batch_size(rows.model))


def write_rows(archive: ZipFile, label: str, rows: Iterable[Iterable[object]]) -> None:
    encoder = json.JSONEncoder(separators=(",", ":"), default=_for_json)
    with archive.open(_member_for(label), "w", force_zip64=True) as file:
        for row in rows:
            file.write(f"{encoder.encode(list(row))}\n".encode())


def _for_json(value: Any) -> object:
    """A value for `to_python` to read. Django's encoder would drop microseconds."""
    if isinstance(value, Decimal):
        return json_number(value)
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


@contextmanager
def consistent_snapshot() -> Iterator[None]:
    """Give a block one consistent view of the database, without blocking writers."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        # Not `atomic`, which is set to take SQLite's one write lock at once.
        connection.cursor().execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()
