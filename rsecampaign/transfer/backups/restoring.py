"""Building the tables as the backup knew them, filling them, and migrating them to today."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.db import DatabaseError, DataError, IntegrityError, connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import JSONField

from rsecampaign.config import store_key
from rsecampaign.discord.webhooks import skip_backlogs
from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.disks import disk_fault

from . import folder, schema
from .drafts import draft_path
from .files import Backup, Manifest, opened
from .sequences import set_last_id

OVERWRITE = "Nothing was changed. To replace it all, stop the server and add --overwrite."


class Restored(NamedTuple):
    manifest: Manifest
    kept_at: Path | None
    """The path of the copy of the data that was overwritten, if any."""


def restore(path: Path, *, overwrite: bool) -> Restored:
    with opened(path) as backup, schema.schema_lock():
        backup.check()
        kept_at = _keep_old(overwrite)
        with _new_postgres() if connection.vendor == "postgresql" else _new_sqlite():
            schema.migrate(backup.steps)
            _load(backup)
            schema.migrate(schema.known_steps() - backup.steps)
            skip_backlogs()
    if backup.manifest.secret_key and settings.SECRET_KEY_FILE:
        store_key(settings.SECRET_KEY_FILE, backup.manifest.secret_key)
    return Restored(backup.manifest, kept_at)


def _keep_old(overwrite: bool) -> Path | None:
    """Keep a copy of any data that the restore will overwrite, and return its path."""
    try:
        schema.check_known(schema.applied_steps(), "The database")
        if not schema.holds_data():
            return None
        if not overwrite:
            raise Refusal(f"This server already holds accounts or campaigns. {OVERWRITE}")
        return folder.take_backup("before-restore")
    except (DatabaseError, schema.LaterRelease) as error:
        if disk_fault(error):
            raise
        cause = "This server's database is " + (
            "from a later release." if isinstance(error, Refusal) else f"unreadable: {error}."
        )
        if connection.vendor == "postgresql":
            raise Refusal(f"{cause} Restore into a new, empty one.") from error
        if not overwrite:
            raise Refusal(f"{cause} {OVERWRITE}") from error
        return _set_file_aside()


def _set_file_aside() -> Path:
    connection.close()
    aside = folder.new_path("unreadable", ".sqlite3")
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{connection.settings_dict['NAME']}{ending}")).exists():
            part.replace(f"{aside}{ending}")
    return aside


@contextmanager
def _new_postgres() -> Iterator[None]:
    """Drop this app's tables, and run the block in the same transaction."""
    ours: list[Any] = [
        *schema.tables_at(schema.applied_steps()).values(),
        MigrationRecorder.Migration,
    ]
    names = ", ".join(connection.ops.quote_name(table._meta.db_table) for table in ours)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(f"DROP TABLE IF EXISTS {names}")
        yield


@contextmanager
def _new_sqlite() -> Iterator[None]:
    """Run the block on a scratch database, then copy that over the real one in one step."""
    real = connection.settings_dict["NAME"]
    with draft_path(Path(real).parent, ".restore-") as draft:
        connection.close()
        connection.settings_dict["NAME"] = draft
        try:
            yield
            with connection.wrap_database_errors, closing(sqlite3.connect(real)) as target:
                connection.connection.backup(target)
        finally:
            connection.close()
            connection.settings_dict["NAME"] = real


def _load(backup: Backup) -> None:
    with transaction.atomic():
        for label in backup.tables:
            with _refusing(f"A row of {label}"):
                _load_table(backup, label)
        with _refusing("A link between rows"):
            connection.check_constraints()


def _load_table(backup: Backup, label: str) -> None:
    """Insert a table's rows in SQL, since saving a model would stamp it with new times."""
    table, contents = backup.tables[label], backup.manifest.tables[label]
    quote = connection.ops.quote_name
    name, fields = quote(table._meta.db_table), schema.columns_of(table)
    ordered = [fields[column] for column in contents.columns]
    columns = ", ".join(quote(str(field.column)) for field in ordered)
    with connection.cursor() as cursor:
        # A migration may have put rows here, and the backup has those too.
        cursor.execute(f"DELETE FROM {name}")
        cursor.executemany(
            f"INSERT INTO {name} ({columns}) VALUES ({', '.join(['%s'] * len(ordered))})",
            (list(map(_stored, ordered, row)) for row in backup.rows(label)),  # type: ignore[arg-type]
        )
    set_last_id(table, contents.last_id)


def _stored(field: Any, value: object) -> Any:
    if isinstance(field, JSONField) and not field.null:
        # Here None is JSON's null, not SQL's.
        return field.get_db_prep_value(value, connection)
    return field.get_db_prep_save(value, connection)


@contextmanager
def _refusing(what: str) -> Iterator[None]:
    try:
        yield
    except (IntegrityError, DataError, OverflowError, ValueError, TypeError) as error:
        raise Refusal(f"{what} does not fit, so nothing was restored: {error!s:.300}") from error
