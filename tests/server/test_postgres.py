"""Postgres as hosts really set it up."""

import os
import re
import secrets
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
import pytest

from tests.support.browser.wifi import Wifi
from tests.support.live_server import JOE, hurt, until, watching
from tests.support.programs import program
from tests.support.samples import ROOT
from tests.support.server import (
    POSTGRES_URL,
    Phone,
    administer,
    eventually,
    free_port,
    manage,
    new_database,
    on_postgres,
)

pytestmark = on_postgres
POSTGRES = urlsplit(POSTGRES_URL)


def address(database, *, user=POSTGRES.username, password=POSTGRES.password, port=None):
    host = f"127.0.0.1:{port}" if port else POSTGRES.netloc.rpartition("@")[2]
    return f"postgres://{user}:{password}@{host}/{database}"


def health(server):
    answer = httpx.get(f"{server.url}/healthz", trust_env=False, timeout=20)
    return answer.status_code, answer.text


@pytest.fixture
def own_server(demo, tmp_path):
    with demo.copied(tmp_path) as server:
        yield server


def test_no_request_fails_for_connections_that_idled_or_were_dropped(own_server):
    server = own_server
    administer(f"ALTER DATABASE {server.database} SET idle_session_timeout = 300")
    server.restart()
    rae = Phone(server, server.links("referee")[0])
    long_idle = """SELECT FROM pg_stat_activity
        WHERE datname = %s AND state = 'idle' AND state_change < now() - interval '1 second'"""
    assert eventually(lambda: administer(long_idle, server.database))
    assert [rae.get(JOE).status_code for _ in range(5)] == [200] * 5
    assert "Lost the database" not in server.output
    assert server.drop_connections()
    assert [rae.get(JOE).status_code for _ in range(5)] == [200] * 5


def test_a_listening_connection_that_goes_silent_is_replaced(own_server):
    server = own_server
    with Wifi(POSTGRES.port or 5432) as network:
        # In the clear, so that the relay can tell which connection listens.
        relayed = address(server.database, port=network.server_address[1])
        server.restart(DATABASE_URL=f"{relayed}?sslmode=disable")
        rae = Phone(server, server.links("referee")[0])
        with watching(rae, JOE) as updates:
            until(updates, hurt(rae))
            [listening] = [relay for relay in network.relays if relay.streaming]
            listening.dead = True
            assert "takes 1" in until(updates, hurt(rae))
        assert "notifications are not arriving" in server.output
        assert eventually(lambda: "arriving again" in server.output)
        assert health(server) == (200, "ok\n")
        server.stop()


@contextmanager
def pgbouncer(folder):
    port = free_port()
    (folder / "users").write_text(f'"{POSTGRES.username}" "{POSTGRES.password}"\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={POSTGRES.hostname} port={POSTGRES.port or 5432}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "pool_mode = transaction\nauth_type = trust\nauth_file = users\n"
    )
    # It refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    folder.chmod(0o755)
    command = [program("pgbouncer"), "pgbouncer.ini"]
    with subprocess.Popen(command, cwd=folder, user=user) as process:
        try:
            ready = ["pg_isready", "--quiet", "--host=127.0.0.1", f"--port={port}"]
            assert eventually(lambda: subprocess.call(ready) == 0)
            yield port
        finally:
            process.terminate()


def test_behind_pgbouncer_screens_still_follow_and_the_cause_is_named(own_server, tmp_path_factory):
    server = own_server
    with pgbouncer(tmp_path_factory.mktemp("pgbouncer")) as port:
        server.restart(DATABASE_URL=address(server.database, port=port))
        rae = Phone(server, server.links("referee")[0])
        with watching(rae, JOE) as updates:
            until(updates, 1)
            assert "takes 1" in until(updates, hurt(rae))
        assert eventually(lambda: health(server)[0] == 503)
        assert "PgBouncer" in health(server)[1]
        assert server.output.count("PgBouncer") == 1
        server.stop()


def test_a_database_that_cannot_hold_every_name_is_refused(tmp_path):
    with new_database("template0 ENCODING SQL_ASCII LOCALE 'C'") as database:
        assert "encoding is SQL_ASCII" in manage(tmp_path, "serve", fails=True, **database)


def test_a_wrong_password_database_or_role_is_named(tmp_path):
    role = f"test_role_{secrets.token_hex(4)}"

    def refusal(name, password):
        url = address(name, user=role, password=password)
        return manage(tmp_path, "serve", "--port", str(free_port()), fails=True, DATABASE_URL=url)

    administer(f"CREATE ROLE {role} LOGIN PASSWORD 'a/b'")
    try:
        with new_database() as database:
            name = urlsplit(database["DATABASE_URL"]).path[1:]
            assert "Check the user and the password" in refusal(name, "wrong")
            assert f'"{name}_too" does not exist' in refusal(f"{name}_too", "a%2Fb")
            assert "must own the database" in refusal(name, "a%2Fb")
    finally:
        administer(f"DROP ROLE {role}")


def test_the_services_home_is_its_own_folder_where_libpq_may_look_for_certificates():
    unit = (ROOT / "deploy/rsecampaign.service").read_text()
    state = re.search(r"^StateDirectory=(.+)$", unit, re.MULTILINE)[1]
    assert f"Environment=HOME=/var/lib/{state}" in unit.splitlines()
