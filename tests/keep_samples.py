"""Makes the files that every later release must go on opening: `python -m tests.keep_samples`.

It replaces them, so run it only before the first release. After that, a test that fails on one of
these files is mended in the product.
"""

import gzip
import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from .helpers import SAMPLES
from .serving import Phone, Server, manage

KEPT = SAMPLES / "kept"
BACKUP, DATABASE = KEPT / "server.rsebackup", KEPT / "database.sqlite3.gz"


def kept(game, kind):
    return KEPT / (f"{game}.rsecampaign" if kind == "campaign" else f"{game}-{kind}.json")


def keep_exports(referee):
    for campaign in re.findall(r"(/campaigns/\d+/)referee/", referee.get("/").text):
        page = referee.get(f"{campaign}files/").text
        for kind in ("character", "ship"):
            file = referee.get(re.search(rf"{campaign}{kind}s/\d+/export/", page)[0])
            game = file.json()["game"]
            kept(game, kind).write_bytes(file.content)
        kept(game, "campaign").write_bytes(referee.get(f"{campaign}export/").content)


def main():
    KEPT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder)
        settings = {"DATABASE_URL": "", "RSE_SECRET_KEY": "only for the samples"}
        with Server(data, "--demo", **settings) as server:
            manage(data, "backup", BACKUP, **settings)
            for link in server.links("referee"):
                keep_exports(Phone(server, link))
        with closing(sqlite3.connect(data / "rsecampaign.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(data / "small")])
        DATABASE.write_bytes(gzip.compress((data / "small").read_bytes()))


if __name__ == "__main__":
    main()
