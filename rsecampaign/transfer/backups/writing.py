"""Taking a backup of one instant, without holding up anyone's tap."""

import os
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.utils import timezone

from rsecampaign.rules.refusal import Refusal
from rsecampaign.web.disks import disk_fault

from ..archives import consistent_snapshot, streamed, write_rows
from .drafts import draft_path
from .files import BACKUP, Contents, Manifest, check_backup
from .schema import Table, applied_steps, check_known, columns_of, tables_at
from .sequences import last_id


def write_backup(path: Path) -> Manifest:
    """Write a backup that only this user can read. It appears at `path` once verified."""
    try:
        with draft_path(path.parent, ".backup-") as draft:
            draft.touch(0o600)
            with draft.open("wb") as file:
                with consistent_snapshot(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
                    _write(archive)
                file.flush()
                os.fsync(file.fileno())
            manifest = check_backup(draft)
            draft.replace(path)
    except OSError as error:
        cause = "its disk is full" if disk_fault(error) else error.strerror
        raise Refusal(f"The backup cannot be written: {cause}.") from error
    return manifest


def _write(archive: ZipFile) -> None:
    if not (steps := applied_steps()):
        raise Refusal("There is nothing to back up here. Check RSE_DATA_DIR and DATABASE_URL.")
    check_known(steps, "The database")
    tables = dict(sorted(tables_at(steps).items()))
    manifest = Manifest(
        format=BACKUP.name,
        made_at=timezone.now(),
        # A guest has nothing but a cookie, which only this key can read.
        secret_key=settings.SECRET_KEY if settings.SECRET_KEY_FILE else "",
        migrations=sorted(steps),
        tables={label: _contents(table) for label, table in tables.items()},
    )
    archive.writestr(BACKUP.manifest, manifest.model_dump_json(indent=1))
    for label, table in tables.items():
        rows = table._base_manager.order_by("pk").values_list(*columns_of(table))
        # Closed here, or a failed write would leave its cursor to outlive the connection.
        with closing(streamed(rows)) as stream:  # type: ignore[type-var]
            write_rows(archive, label, stream)


def _contents(table: Table) -> Contents:
    rows = table._base_manager.count()
    return Contents(columns=list(columns_of(table)), rows=rows, last_id=last_id(table))
