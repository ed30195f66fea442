"""Backing up and restoring, by the real commands."""

import gzip
from concurrent.futures import ThreadPoolExecutor

from tests.support import releases
from tests.support.live_server import JOE, hurt, until, watching
from tests.support.server import Phone, Server, manage, new_database, on_postgres, on_sqlite
from tests.support.transfer import contents

BACKUP, DATABASE = releases.FIRST / releases.BACKUP, releases.FIRST / releases.DATABASE


def copy_of(source, data_dir, **database):
    """Restores a backup into a new server, and backs that up."""
    manage(data_dir, "restore", source, **database)
    manage(data_dir, "backup", data_dir / "copy.rsebackup", **database)
    return data_dir / "copy.rsebackup"


@on_postgres
def test_sqlite_to_postgres_and_back_changes_nothing(tmp_path):
    first = copy_of(BACKUP, tmp_path / "first")
    with new_database() as postgres:
        second = copy_of(first, tmp_path / "second", **postgres)
    third = copy_of(second, tmp_path / "third")
    assert len(contents(first)["campaigns.entry"]) > 50
    assert contents(first) == contents(second) == contents(third)


def test_a_backup_carries_the_purse_the_ports_a_voyage_and_the_dates(server, tmp_path):
    rae, file = Phone(server, server.links("referee")[0]), tmp_path / "night.rsebackup"
    assert rae.tap("/campaigns/1/vessels/1/course/", to="worlds:port-victoria").is_success
    assert rae.tap("/account/calendar/", on="yes").is_success
    manage(server.data_dir, "backup", file, **server.settings)
    with new_database() as database:
        held, restored = contents(file), contents(copy_of(file, tmp_path / "new", **database))
    ships = ("rocketship_ships.port", "rocketship_ships.cargo", "rocketship_ships.vessel")
    dates = [f"scheduling.{name}" for name in ("schedule", "night", "answer", "calendarfeed")]
    for table in ("money.ledgerline", "money.debt", "campaigns.veil", *ships, *dates):
        assert restored[table] == held[table] != []
    [bound] = [row for row in restored["rocketship_ships.vessel"] if row["bound_star"]]
    assert (bound["bound_world"], len(bound["track"])) == ("port-victoria", 2)


def test_a_backup_taken_in_mid_play_is_of_one_instant_and_plays_on(server, tmp_path):
    rae, file = Phone(server, server.links("referee")[0]), tmp_path / "night.rsebackup"
    with ThreadPoolExecutor() as pool:
        backing_up = pool.submit(manage, server.data_dir, "backup", file, **server.settings)
        while not backing_up.done():
            for change in ("damage", "heal"):
                assert rae.tap(f"{JOE}life/", change=change, amount=1).is_success
    backing_up.result()
    held = contents(file)
    last = {row["id"]: row["last_number"] for row in held["campaigns.campaign"]}
    assert sum(last.values()) == len(held["campaigns.entry"])

    with new_database() as database:
        manage(tmp_path, "restore", file, **database)
        assert "--overwrite" in manage(tmp_path, "restore", BACKUP, fails=True, **database)
        with Server(tmp_path, **database) as restored:
            rae.base_url = restored.url
            assert int(hurt(rae)) == last[1] + 1
        assert "before-restore" in manage(tmp_path, "restore", BACKUP, "--overwrite", **database)
    [kept] = tmp_path.glob("backups/before-restore-*")
    assert len(contents(kept)["campaigns.entry"]) == len(held["campaigns.entry"]) + 1


@on_sqlite
def test_a_kept_database_is_copied_then_upgraded_and_old_copies_go(tmp_path):
    (tmp_path / "rsecampaign.sqlite3").write_bytes(gzip.decompress(DATABASE.read_bytes()))
    manage(tmp_path, "migrate", "sessions", "zero")
    (tmp_path / "backups").mkdir()
    for day in range(1, 10):
        (tmp_path / f"backups/daily-1936-01-0{day}-120000.rsebackup").touch()
    with Server(tmp_path, "--demo") as server:
        assert "Joe" in Phone(server, server.links("referee")[0]).get(JOE).text
    [before] = tmp_path.glob("backups/before-upgrade-*")
    assert "sessions.session" not in contents(before)
    *old, today = sorted(tmp_path.glob("backups/daily-*"))
    assert [path.name[6:16] for path in old] == [f"1936-01-0{day}" for day in range(4, 10)]
    assert "sessions.session" in contents(today)


@on_postgres
def test_updates_cross_hosts(server, tmp_path):
    key = (server.data_dir / "secret-key").read_text()
    rae, ada = (Phone(server, server.links(role)[0]) for role in ("referee", "player"))
    with Server(tmp_path, RSE_SECRET_KEY=key, **server.settings) as other:
        ada.base_url = other.url
        with watching(ada, JOE) as updates:
            until(updates, 1)
            assert "takes 1" in until(updates, hurt(rae))
