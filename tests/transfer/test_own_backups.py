"""The copies that the server takes without being asked."""

import subprocess
import sys
from datetime import timedelta

import pytest
from django.utils import timezone

from rsecampaign.transfer.backups import folder, scheduled
from rsecampaign.transfer.backups.drafts import draft_path
from tests.support.live_server import CAMPAIGN
from tests.support.samples import ROOT
from tests.support.server import WORKERS, Phone, eventually
from tests.support.transfer import contents


@pytest.fixture
def backups(settings, tmp_path, monkeypatch):
    """The folder, with copies of a megabyte standing in for real ones."""
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(folder, "write_backup", lambda path: path.write_bytes(bytes(1_000_000)))
    folder.location().mkdir()
    return folder.location()


def occasions():
    return [copy.occasion for copy in folder.copies()]


def test_a_session_that_ends_is_copied_once_even_if_the_server_stops_at_once(demo, tmp_path):
    def after_sessions():
        return sorted(tmp_path.glob("backups/after-session-*"))

    def ended(copy):
        sessions = contents(copy)["campaigns.gamesession"]
        return max(one["number"] for one in sessions if one["campaign_id"] == 1 and one["ended_at"])

    with demo.copied(tmp_path, *WORKERS) as server:
        rae = Phone(server, server.links("referee")[0])
        rae.tap(f"{CAMPAIGN}sessions/8/end/").raise_for_status()
        assert eventually(after_sessions)
        server.restart()
        rae.tap(f"{CAMPAIGN}sessions/9/start/", played_on="1936-05-06").raise_for_status()
        rae.tap(f"{CAMPAIGN}sessions/9/end/").raise_for_status()
    assert [ended(copy) for copy in after_sessions()] == [8, 9]
    assert any(tmp_path.glob("backups/daily-*"))


def test_copies_stay_within_their_disk_and_the_newest_always_stays(backups, settings):
    names = ["before-upgrade-1936-01-01", "daily-1936-01-02", "after-session-1936-01-03"]
    for name in (*names, "daily-kept-by-hand"):
        (backups / f"{name}-120000.rsebackup").write_bytes(bytes(1_000_000))
    settings.BACKUPS_MB = 3
    folder.take_backup("daily")
    assert occasions() == ["before-upgrade", "after-session", "daily"]
    settings.BACKUPS_MB = 1
    newest = folder.take_backup("after-session")
    assert set(backups.iterdir()) == {newest, backups / "daily-kept-by-hand-120000.rsebackup"}


def test_the_owner_sees_the_last_copy_and_is_warned_until_a_failure_is_made_good(table, backups):
    assert "None has been made yet" in table.owner.reads("server")
    backups.rmdir()
    backups.touch()
    assert not scheduled.take_due_backup(daily=True)
    assert "The last backup failed" in table.owner.reads("server")
    assert "last backup failed" in table.owner.reads("home")
    assert "backup" not in table.referee.reads("home")
    backups.unlink()
    assert scheduled.take_due_backup(daily=True)
    [copy] = backups.iterdir()
    page = table.owner.reads("server")
    assert (copy.name in page, str(backups) in page, "failed" in page) == (True, True, False)


def test_a_session_dated_in_the_future_hides_no_ending(table, backups):
    now = timezone.now()
    for number, ended_at in enumerate([now + timedelta(days=9), now], start=1):
        assert occasions() == []
        table.campaign.sessions.create(
            number=number, played_on=now.date(), first_entry=1, ended_at=ended_at
        )
        scheduled.take_due_backup(daily=False)
    assert occasions() == ["after-session"]


def test_a_limit_of_nothing_switches_them_off(table, backups, settings):
    settings.BACKUPS_MB = 0
    scheduled.take_due_backup(daily=True)
    assert occasions() == []
    assert "takes no backups of its own" in table.owner.reads("server")


KILLED = """
import os, pathlib, sys
from rsecampaign.transfer.backups.drafts import draft_path
with draft_path(pathlib.Path(sys.argv[1]), ".backup-") as draft:
    draft.write_text("half")
    os._exit(0)
"""


def test_a_killed_backups_folder_is_cleared_by_the_next_and_nothing_else_is(tmp_path):
    (tmp_path / ".backup-personal").mkdir()
    (tmp_path / ".backup-personal/diary").touch()
    with draft_path(tmp_path, ".backup-") as under_way:
        under_way.touch()
        before = set(tmp_path.iterdir())
        subprocess.run([sys.executable, "-c", KILLED, tmp_path], cwd=ROOT, check=True)
        assert len(set(tmp_path.iterdir())) == len(before) + 1
        with draft_path(tmp_path, ".backup-") as draft:
            assert set(tmp_path.iterdir()) == before | {draft.parent}
