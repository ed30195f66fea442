"""A real disk fills up: a small one in memory, which only the server and this test can see."""

import subprocess
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest
from django.db import OperationalError

from rsecampaign.web.disks import disk_fault
from tests.support import releases
from tests.support.live_server import CAMPAIGN, JOE, hurt
from tests.support.server import Phone, eventually, manage, on_sqlite

PRIVATELY = ["unshare", "--map-root-user", "--mount"]
# The working folder is still the real one, which the new disk covers.
ON_A_SMALL_DISK = 'mount -t tmpfs -o size=32m none "$PWD" && cp -a . "$PWD" && exec "$@"'


@pytest.fixture
def cramped(demo, tmp_path):
    if subprocess.call(f"{' '.join(PRIVATELY)} true", shell=True):
        pytest.skip("needs Linux's mount namespaces")
    with demo.copied(tmp_path) as server:
        server.command[:0] = [*PRIVATELY, "sh", "-c", ON_A_SMALL_DISK, "-"]
        server.restart(TMPDIR=str(tmp_path))
        server.disk = Path(f"/proc/{server.process.pid}/root{tmp_path}")
        yield server


def fill(disk):
    with suppress(OSError), (disk / "filler").open("wb", buffering=0) as file:
        for _ in range(10_000):
            file.write(bytes(4096))


@on_sqlite
def test_every_write_names_the_disk_and_play_goes_on_once_there_is_room(cramped, tmp_path):
    rae = Phone(cramped, cramped.links("referee")[0])
    number = int(hurt(rae))
    fill(cramped.disk)
    headers = {"X-CSRFToken": rae.cookies["csrftoken"], "HX-Request": "true"}
    upload = {"file": ("big.rsecampaign", bytes(4_000_000))}
    for answer in (
        rae.tap(f"{JOE}life/", change="damage", amount=1),
        rae.post("/campaigns/import/file/", files=upload, headers=headers),
        rae.get(f"{CAMPAIGN}export/"),
        rae.get("/healthz"),
    ):
        assert (answer.status_code, "disk is full" in answer.text) == (503, True), answer.url
    assert "X-Disk-Fault" in rae.tap(f"{JOE}life/", change="damage", amount=1).headers
    inside = f"nsenter --target {cramped.process.pid} --user --mount --preserve-credentials".split()
    for data_dir, *command in (
        (tmp_path, "backup", tmp_path / "copy.rsebackup"),
        (tmp_path, "restore", releases.FIRST / releases.BACKUP, "--overwrite"),
        (tmp_path / "new", "serve"),
    ):
        assert "disk is full" in manage(data_dir, *command, fails=True, through=inside), command
    (cramped.disk / "filler").unlink()
    assert eventually(lambda: rae.get("/healthz").is_success)
    assert int(hurt(rae)) == number + 1


def test_a_full_disk_under_postgres_is_told_from_the_servers_own():
    error = OperationalError()
    error.__cause__ = psycopg.errors.DiskFull()
    assert disk_fault(error) == "The disk of the Postgres server is full."
    assert disk_fault(OperationalError()) is None
