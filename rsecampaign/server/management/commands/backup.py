from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rsecampaign.rules.files import placed
from rsecampaign.rules.refusal import Refusal
from rsecampaign.transfer.backups.files import BACKUP
from rsecampaign.transfer.backups.writing import write_backup

from ..database_command import DatabaseCommand


class Command(DatabaseCommand):
    help = "Write the whole server, pictures included, to one file. People can go on playing."
    writes = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *, file: Path, **options: Any) -> None:
        with placed(file):
            if file.exists() and not (file.is_file() and _replaceable(file)):
                raise Refusal("Something that is not a backup has this name. Choose another.")
            manifest = write_backup(file.resolve())
        self.stdout.write(f"{file}: {manifest}. Keep it private: it holds every secret here.")


def _replaceable(file: Path) -> bool:
    return not file.stat().st_size or BACKUP.is_at(file)
