"""Makes the files that every later release must go on opening: `python -m tests.keep_samples`.

Run it only to add a release's samples, or before the first release. It never belongs in a fix.
"""

import gzip
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from .helpers import SAMPLES
from .serving import Server, manage

KEPT = SAMPLES / "kept"
BACKUP, DATABASE = KEPT / "server.rsebackup", KEPT / "database.sqlite3.gz"


def main():
    KEPT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        settings = {"DATABASE_URL": "", "RSE_SECRET_KEY": "only for the samples"}
        with Server(data, "--demo", **settings):
            manage(data, "backup", BACKUP, **settings)
        with closing(sqlite3.connect(data / "rsecampaign.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(data / "small")])
        DATABASE.write_bytes(gzip.compress((data / "small").read_bytes()))


if __name__ == "__main__":
    main()
