"""Taking a backup of one instant, without holding up anyone's tap."""

import json
import os
import tempfile
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection, transaction
from django.db.models import BinaryField
from django.utils import timezone

from rsecampaign.rules.refusal import Refusal

from .counters import last_id
from .files import FORMAT, MANIFEST, Contents, Manifest, check_backup, member_for
from .schema import Table, applied_steps, check_known, columns_of, tables_at


def write_backup(path: Path) -> Manifest:
    """The file appears, readable only by this user, once it is whole and has been read back."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            with draft.open("wb") as file:
                with _one_instant(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
                    _write(archive)
                file.flush()
                os.fsync(file.fileno())
            manifest = check_backup(draft)
            draft.replace(path)
    except OSError as error:
        raise Refusal(f"The backup cannot be written: {error.strerror}.") from error
    return manifest


@contextmanager
def _one_instant() -> Iterator[None]:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield
            return
        # Not `atomic`, which is set to take SQLite's one write lock at once.
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()


def _write(archive: ZipFile) -> None:
    if not (steps := applied_steps()):
        raise Refusal("There is nothing to back up here. Check RSE_DATA_DIR and DATABASE_URL.")
    check_known(steps, "The database")
    tables = dict(sorted(tables_at(steps).items()))
    manifest = Manifest(
        format=FORMAT,
        made_at=timezone.now(),
        # A guest has nothing but a cookie, which only this key can read.
        secret_key=settings.SECRET_KEY if settings.SECRET_KEY_FILE else "",
        migrations=sorted(steps),
        tables={label: _contents(table) for label, table in tables.items()},
    )
    archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
    for label, table in tables.items():
        with archive.open(member_for(label), "w", force_zip64=True) as file:
            _write_rows(file, table)


def _contents(table: Table) -> Contents:
    rows = table._base_manager.count()
    return Contents(columns=list(columns_of(table)), rows=rows, last_id=last_id(table))


def _write_rows(file: IO[bytes], table: Table) -> None:
    columns = columns_of(table)
    heavy = any(isinstance(field, BinaryField) for field in columns.values())
    encoder = json.JSONEncoder(separators=(",", ":"), default=_text)
    rows = table._base_manager.order_by("pk").values_list(*columns)
    for row in rows.iterator(chunk_size=10 if heavy else 1000):
        file.write(f"{encoder.encode(row)}\n".encode())


def _text(value: Any) -> str:
    """As the field's `to_python` reads it. Django's own encoder would drop microseconds."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)
