"""Starting and stopping, however roughly."""

import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import httpx
import psutil
import pytest

from tests.support.live_server import JOE, hurt, until, watching
from tests.support.samples import ROOT
from tests.support.server import (
    WORKERS,
    Phone,
    Server,
    environment,
    eventually,
    free_port,
    manage,
    new_database,
    on_postgres,
    on_sqlite,
)

KILLED_AT = """
import os, signal, sys
from django.db.migrations.recorder import MigrationRecorder
from rsecampaign.cli import main

fatal, record = sys.argv.pop(1), MigrationRecorder.record_applied
def record_or_die(recorder, app, name):
    if f"{app}.{name}" == fatal:
        os.kill(os.getpid(), signal.SIGKILL)
    record(recorder, app, name)
MigrationRecorder.record_applied = record_or_die
main()
"""


def kill_before_recording(migration, command, data_dir, **database):
    done = subprocess.run(
        [sys.executable, "-c", KILLED_AT, migration, *command.split()],
        env=environment(data_dir, **database),
        cwd=ROOT,
        check=False,
        timeout=120,
    )
    assert done.returncode == -signal.SIGKILL


@on_sqlite
def test_a_second_server_on_one_folder_is_refused_until_the_first_dies(empty_server):
    first = empty_server
    refusal = manage(first.data_dir, "serve", "--port", str(free_port()), fails=True)
    assert f"Another server is already running on the data folder {first.data_dir}" in refusal
    assert httpx.get(first.links("owner")[0], trust_env=False).is_success
    first.process.kill()
    first.process.wait()
    first.start()


# Plain `migrate` commits as the first release did, so it leaves what a kill left then.
@pytest.mark.parametrize("command", ["serve", "migrate"])
def test_a_first_start_killed_as_a_migration_commits_recovers(tmp_path, command):
    with new_database() as database:
        kill_before_recording("campaigns.0001_initial", command, tmp_path, **database)
        with Server(tmp_path, **database) as server:
            assert httpx.get(server.links("owner")[0], trust_env=False).is_success


def test_an_upgrade_killed_in_a_migration_or_among_the_static_files_recovers(demo, tmp_path):
    with demo.copied(tmp_path) as server:
        server.stop()
        manage(tmp_path, "migrate", "sessions", "zero", **server.settings)
        kill_before_recording("sessions.0001_initial", "serve", tmp_path, **server.settings)
        (tmp_path / "static.unfinished").touch()
        font = next(tmp_path.glob("static/fonts/*.*.woff2"))
        whole = font.read_bytes()
        font.write_bytes(whole[:100])
        server.start()
        assert hurt(Phone(server, server.links("referee")[0]))
        assert font.read_bytes() == whole


@on_postgres
def test_two_workers_share_updates_and_stop_when_their_parent_is_killed(demo, tmp_path):
    with demo.copied(tmp_path, "--workers", "2") as server, ExitStack() as open_streams:
        children, streams = psutil.Process(server.process.pid).children(), []
        rae = Phone(server, server.links("referee")[0])

        def workers_with_a_stream():
            streams.append(open_streams.enter_context(watching(rae, JOE)))
            until(streams[-1], 1)
            return sum(
                any(one.laddr.port == server.port and one.raddr for one in child.net_connections())
                for child in children
            )

        assert eventually(lambda: workers_with_a_stream() == 2)
        number = hurt(rae)
        assert all("takes 1" in until(stream, number) for stream in streams)
        server.process.kill()
        assert eventually(lambda: all(map(has_ended, children)))
        socket.create_server(("127.0.0.1", server.port)).close()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_every_ipv6_address_takes_in_ipv4_too(unused, tmp_path):
    with unused.copied(tmp_path, "--host", "::", *WORKERS) as server:
        for host in ("127.0.0.1", "[::1]"):
            assert httpx.get(f"http://{host}:{server.port}/healthz", trust_env=False).is_success


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DATABASE_URL": "postgres://rae:ab/cd@127.0.0.1/games"}, "write / as %2F"),
        ({"DATABASE_URL": "postgres://rae:12/cd@127.0.0.1/games"}, "The password in DATABASE_URL"),
        ({"DATABASE_URL": "postgres://rae:12#cd@127.0.0.1/games"}, "The password in DATABASE_URL"),
        ({"DATABASE_URL": "postgres://rae:a%2Fb@127.0.0.1:{idle}/a@b"}, "that Postgres is running"),
        (
            {"RSE_MAIL_URL": "smtp://rae:12/cd@127.0.0.1", "RSE_PUBLIC_URL": "http://table.test"},
            "The password in RSE_MAIL_URL",
        ),
        ({"RSE_BACKUPS_MB": "1 GB"}, "RSE_BACKUPS_MB should be a whole number"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, settings, cause):
    settings = {name: value.format(idle=free_port()) for name, value in settings.items()}
    refusal = manage(tmp_path, "serve", fails=True, **settings)
    assert cause in refusal
    assert "cd@" not in refusal


def test_on_windows_the_launcher_waits_and_keeps_spaces_in_paths(tmp_path):
    """Its Windows branch, run here."""
    folder = tmp_path / "My Games"
    folder.mkdir()
    shutil.copy(ROOT / "scripts/environment.py", folder)
    child = [sys.executable, "-c", "import sys; print(sys.argv[1]); sys.exit(7)", str(folder)]
    launcher = f"import environment as e; e.WINDOWS = True; del e.os.execv; e.hand_over({child})"
    done = subprocess.run(
        [sys.executable, "-c", launcher], cwd=folder, capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stdout) == (7, f"{folder}\n")


def test_the_rules_load_without_ruamel_whose_c_parser_new_pythons_lack(tmp_path):
    assert "ruamel" not in (ROOT / "requirements.txt").read_text()
    (tmp_path / "ruamel.py").write_text("raise ImportError")
    for game in ("rocketship-empires", "lead-or-gold"):
        command = ("content", "--json", "--game", game)
        assert manage(tmp_path, *command, PYTHONPATH=str(tmp_path)) == manage(tmp_path, *command)
