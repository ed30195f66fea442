"""Reading a backup. This needs no database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

from pydantic import AwareDatetime, Field

from rsecampaign.rules.files import Record, opened_file
from rsecampaign.rules.refusal import Refusal

from .. import archives
from .schema import check_known, columns_of, tables_at

BACKUP = archives.Format("backup", "rsecampaign-backup", unpacked_limit_gb=100)


class Contents(archives.Contents):
    last_id: archives.Count


class Manifest(Record):
    format: str
    made_at: AwareDatetime
    secret_key: Annotated[str, Field(pattern="^[ -~]*$")] = ""
    migrations: list[tuple[str, str]]
    tables: dict[str, Contents]

    def __str__(self) -> str:
        rows = sum(contents.rows for contents in self.tables.values())
        return f"{rows:,} rows, as of {self.made_at:%Y-%m-%d %H:%M} UTC"


def check_backup(path: Path) -> Manifest:
    """Reads every row, and refuses with the place and cause of the first fault."""
    with opened(path) as backup:
        backup.check()
        return backup.manifest


@contextmanager
def opened(path: Path) -> Iterator["Backup"]:
    with opened_file(path) as file:
        yield Backup(archives.Archive(file, BACKUP))


class Backup:
    def __init__(self, archive: archives.Archive) -> None:
        self._archive, place = archive, BACKUP.manifest
        self.manifest = archive.manifest(Manifest)
        self.steps = set(self.manifest.migrations)
        check_known(self.steps, "The backup")
        self.tables = tables_at(self.steps)
        if not self.tables:
            raise Refusal(f"{place}: It lists no migrations.")
        if odd := self.tables.keys() ^ self.manifest.tables.keys():
            raise Refusal(f"{place}: Its tables and migrations disagree on “{min(odd):.80}”.")
        for label, table in self.tables.items():
            if sorted(self.manifest.tables[label].columns) != sorted(columns_of(table)):
                raise Refusal(f"{place}: The columns of {label} do not match its migrations.")

    def check(self) -> None:
        for label in self.tables:
            for _ in self.rows(label):
                pass

    def rows(self, label: str) -> Iterator[list[Any]]:
        """Each row's values, in the order of the manifest's columns."""
        contents, known = self.manifest.tables[label], columns_of(self.tables[label])
        fields = [known[column] for column in contents.columns]
        return self._archive.rows(
            label, contents, lambda values: list(map(archives.value_for, fields, values))
        )
