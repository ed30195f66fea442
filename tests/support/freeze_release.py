"""Records a release in a new folder: `python -m tests.support.freeze_release COMMIT`."""

import gzip
import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import django

from .server import Phone, Server, manage


def save_exports(referee, folder, export_name):
    def read(path):
        return referee.get(path).raise_for_status().text

    def save(stem, path):
        file = referee.get(path).raise_for_status()
        ending = file.headers["Content-Type"].removeprefix("application/")
        (folder / f"{stem}.{ending}").write_bytes(file.content)

    for campaign in re.findall(r"(/campaigns/\d+/)referee/", referee.get("/").text):
        page = referee.get(f"{campaign}files/").text
        for kind in ("character", "ship"):
            file = referee.get(re.search(rf"{campaign}{kind}s/\d+/export/", page)[0])
            game = file.json()["game"]
            (folder / export_name(game, kind)).write_bytes(file.content)
        referee.tap(f"{campaign}adventures/starter/").raise_for_status()
        # The newest serial is listed first.
        serial = re.search(rf"({campaign}adventures/\d+/)tray/", read(f"{campaign}adventures/"))
        save(f"{game}-adventure", f"{serial[1]}download/")
        if pack := re.search(rf"{campaign}homebrew/packs/[\w-]+/", read(f"{campaign}homebrew/")):
            save(f"{game}-pack", f"{pack[0]}download/")
        whole = referee.get(f"{campaign}export/").content
        (folder / export_name(game, "campaign")).write_bytes(whole)


def main(commit):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from . import releases

    folder = releases.FIRST.with_name(commit)
    if folder.exists():
        sys.exit(f"{folder} exists. A release's files never change.")
    folder.mkdir()
    (folder / releases.INTERFACE).write_text(json.dumps(releases.interface(), indent=1) + "\n")
    served = ["manage.py", "rsecampaign", "sheets", "ships", "static", "templates"]
    subprocess.run(["git", "archive", "-o", folder / releases.SOURCE, commit, *served], check=True)
    with tempfile.TemporaryDirectory() as temporary:
        data = Path(temporary)
        settings = {"DATABASE_URL": "", "RSE_SECRET_KEY": "only for the samples"}
        with Server(data, "--demo", **settings) as server:
            for link in server.links("referee"):
                save_exports(Phone(server, link), folder, releases.export_name)
            manage(data, "backup", folder / releases.BACKUP, **settings)
        with closing(sqlite3.connect(data / "rsecampaign.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(data / "small")])
        (folder / releases.DATABASE).write_bytes(gzip.compress((data / "small").read_bytes()))


if __name__ == "__main__":
    main(*sys.argv[1:])
