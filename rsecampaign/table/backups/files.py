"""The file: a zip of a manifest and, for each table, its rows as lines of JSON.

Nothing here needs a database, or holds more than one row at a time.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.core.exceptions import ValidationError
from django.db.models import JSONField
from pydantic import AwareDatetime, Field

from rsecampaign.rules.files import Record, check
from rsecampaign.rules.refusal import Refusal

from .schema import check_known, columns_of, tables_at

FAMILY = "rsecampaign-backup/"
FORMAT = f"{FAMILY}1"
MANIFEST = "rsecampaign-backup.json"
MB = 1_000_000
MANIFEST_LIMIT_MB, ROW_LIMIT_MB, UNPACKED_LIMIT_GB = 1, 32, 100
SWELLING_LIMIT, FREE_TO_SWELL_MB = 200, 100
DAMAGED = "The backup is damaged or cut off"

Count = Annotated[int, Field(ge=0, lt=2**63)]


class Contents(Record):
    columns: list[str]
    rows: Count
    last_id: Count


class Manifest(Record):
    format: str
    made_at: AwareDatetime
    secret_key: Annotated[str, Field(pattern="^[ -~]*$")] = ""
    migrations: list[tuple[str, str]]
    tables: dict[str, Contents]

    def __str__(self) -> str:
        rows = sum(contents.rows for contents in self.tables.values())
        return f"{rows:,} rows, as of {self.made_at:%Y-%m-%d %H:%M} UTC"


def member_for(label: str) -> str:
    return f"tables/{label}.jsonl"


def is_backup(path: Path) -> bool:
    """True of a cut-off one too, since the manifest's name is in the first bytes."""
    with suppress(OSError, BadZipFile, ValueError, NotImplementedError), path.open("rb") as file:
        head = file.read(100)
        return head.startswith(b"PK") and (
            MANIFEST.encode() in head or MANIFEST in ZipFile(file).namelist()
        )
    return False


def check_backup(path: Path) -> Manifest:
    """Reads every row, and refuses with the place and cause of the first fault."""
    with opened(path) as backup:
        backup.check()
        return backup.manifest


@contextmanager
def opened(path: Path) -> Iterator["Backup"]:
    try:
        file = path.open("rb")
    except OSError as error:
        raise Refusal(f"The file cannot be read: {error.strerror}.") from error
    with file:
        if not (size := path.stat().st_size):
            raise Refusal("The file is empty.")
        if not is_backup(path):
            raise Refusal("This is not a backup. The backup command makes one.")
        with _unpacking("its index"):
            archive = ZipFile(file)
        _check_size(archive, size)
        yield Backup(archive)


class Backup:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self.manifest = _manifest(archive)
        self.steps = set(self.manifest.migrations)
        check_known(self.steps, "The backup")
        self.tables = tables_at(self.steps)
        if not self.tables:
            raise Refusal(f"{MANIFEST}: It lists no migrations.")
        if odd := self.tables.keys() ^ self.manifest.tables.keys():
            raise Refusal(f"{MANIFEST}: Its tables and migrations disagree on “{min(odd):.80}”.")
        for label, table in self.tables.items():
            if sorted(self.manifest.tables[label].columns) != sorted(columns_of(table)):
                raise Refusal(f"{MANIFEST}: The columns of {label} do not match its migrations.")

    def check(self) -> None:
        for label in self.tables:
            for _ in self.rows(label):
                pass

    def rows(self, label: str) -> Iterator[list[Any]]:
        """Each row's values, in the order of the manifest's columns."""
        contents, member = self.manifest.tables[label], member_for(label)
        known = columns_of(self.tables[label])
        fields, number = [known[column] for column in contents.columns], 0
        with _unpacking(member), self._archive.open(member) as file:
            lines = iter(partial(file.readline, ROW_LIMIT_MB * MB + 1), b"")
            for number, line in enumerate(lines, 1):
                try:
                    yield _row(line, fields)
                except Refusal as fault:
                    raise Refusal(f"{DAMAGED}, at {member} line {number}: {fault}") from fault
        if number != contents.rows:
            raise Refusal(f"{DAMAGED}: {member} has {number} rows, not {contents.rows}.")


def _row(line: bytes, fields: list[Any]) -> list[Any]:
    if len(line) > ROW_LIMIT_MB * MB:
        raise Refusal(f"The row is larger than {ROW_LIMIT_MB} MB.")
    values = _json(line)
    if not isinstance(values, list) or len(values) != len(fields):
        raise Refusal(f"A row should be a list of {len(fields)} values.")
    return [_value(field, value) for field, value in zip(fields, values, strict=True)]


def _value(field: Any, value: object) -> object:
    if value is None and not field.null and not isinstance(field, JSONField):
        raise Refusal(f"{field.attname} has no value.")
    try:
        return field.to_python(value)
    except (ValidationError, ValueError, TypeError, OverflowError) as error:
        raise Refusal(f"{field.attname} cannot be “{value!s:.40}”.") from error


def _json(raw: bytes) -> object:
    try:
        return json.loads(raw)
    except ValueError as error:
        raise Refusal("It is not whole JSON.") from error
    except RecursionError as error:
        raise Refusal("It is nested too deep.") from error


def _manifest(archive: ZipFile) -> Manifest:
    with _unpacking(MANIFEST), archive.open(MANIFEST) as file:
        raw = file.read(MANIFEST_LIMIT_MB * MB + 1)
    try:
        if len(raw) > MANIFEST_LIMIT_MB * MB:
            raise Refusal(f"It is larger than {MANIFEST_LIMIT_MB} MB.")
        document = _json(raw)
        named = str(document.get("format") if isinstance(document, dict) else None)
        if named != FORMAT:
            later = " A later release made it: upgrade, then try again." * named.startswith(FAMILY)
            raise Refusal(f"The format is “{named:.40}”, and this release reads {FORMAT}.{later}")
        return check(Manifest, document)
    except Refusal as fault:
        raise Refusal(*(f"{MANIFEST}: {reason}" for reason in fault.reasons)) from fault


def _check_size(archive: ZipFile, packed: int) -> None:
    """By the sizes that the index declares, past which zipfile will not read."""
    if any(one.compress_type not in (ZIP_DEFLATED, ZIP_STORED) for one in archive.infolist()):
        raise Refusal(f"{DAMAGED}: it is packed in a way that the backup command never uses.")
    unpacked = sum(one.file_size for one in archive.infolist())
    if unpacked > UNPACKED_LIMIT_GB * 1000 * MB:
        raise Refusal(f"The backup unpacks to more than {UNPACKED_LIMIT_GB} GB.")
    if unpacked > max(FREE_TO_SWELL_MB * MB, SWELLING_LIMIT * packed):
        raise Refusal(f"The backup unpacks to more than {SWELLING_LIMIT} times its size.")


@contextmanager
def _unpacking(part: str) -> Iterator[None]:
    try:
        yield
    except KeyError as error:
        raise Refusal(f"{DAMAGED}: {part} is missing.") from error
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise Refusal(f"{DAMAGED}: {part} cannot be read. Copy it again.") from error
