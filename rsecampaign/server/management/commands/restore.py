from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from rsecampaign.rules.files import placed
from rsecampaign.transfer.backups.restoring import restore

from ..database_command import DatabaseCommand


class Command(DatabaseCommand):
    help = "Fill the database from a backup, wholly or not at all. Stop the server first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--overwrite", action="store_true", help="replace what is there")

    def handle(self, *, file: Path, overwrite: bool, **options: Any) -> None:
        with placed(file):
            manifest, kept_at = restore(file, overwrite=overwrite)
        self.stdout.write(f"Restored {manifest}.")
        if kept_at:
            self.stdout.write(f"What was here before is in {kept_at}")
        if settings.SECRET_KEY_FILE and not manifest.secret_key:
            self.stdout.write("To keep people signed in, set RSE_SECRET_KEY as it was before.")
        elif not settings.SECRET_KEY_FILE and manifest.secret_key not in ("", settings.SECRET_KEY):
            self.stdout.write(
                "RSE_SECRET_KEY is not the key in the backup, so everyone will be signed out. "
                "To keep them signed in, unset it and restore again, or set it to the old key."
            )
        self.stdout.write("Start the server now, or restart it if it is running.")
