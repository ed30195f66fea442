"""The real server, in its own process and on its own database."""

import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit

import httpx
import psycopg
import pytest

from .samples import ROOT

POSTGRES_URL = os.environ.get("DATABASE_URL", "")
WORKERS = ("--workers", "2" if POSTGRES_URL else "1")
on_postgres = pytest.mark.skipif(not POSTGRES_URL, reason="needs DATABASE_URL")
on_sqlite = pytest.mark.skipif(bool(POSTGRES_URL), reason="runs on the embedded database")


def environment(data_dir, **settings):
    ours = ("RSE_", "DJANGO_", "DATABASE_URL")
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
    return inherited | {"RSE_DATA_DIR": str(data_dir), **settings}


def administer(statement, *values):
    with psycopg.connect(POSTGRES_URL, autocommit=True) as connection:
        return connection.execute(statement, values or None).rowcount


@contextmanager
def new_database(template="template1"):
    """The setting for a new Postgres database or, when testing on SQLite, nothing."""
    if not POSTGRES_URL:
        yield {}
        return
    name = f"test_served_{secrets.token_hex(4)}"
    administer(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield {"DATABASE_URL": urlsplit(POSTGRES_URL)._replace(path=f"/{name}").geturl()}
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")


def manage(data_dir, *arguments, fails=False, through=(), **settings):
    """Runs a command in its own process, and gives what it printed."""
    command = [*through, sys.executable, ROOT / "manage.py", *arguments]
    done = subprocess.run(
        command, env=environment(data_dir, **settings), capture_output=True, text=True, check=False
    )
    assert (bool(done.returncode), "Traceback" in done.stderr) == (fails, False), done.stderr
    return done.stderr if fails else done.stdout


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def eventually(condition):
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.1)
    return False


class Server:
    def __init__(self, data_dir, *flags, program=(str(ROOT / "manage.py"),), **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir, self.log = data_dir, data_dir / "server.log"
        self.command = [sys.executable, *program, "serve", "--port", str(self.port), *flags]
        self.flags, self.settings, self._cleanup = flags, settings, ExitStack()

    def __enter__(self):
        if "DATABASE_URL" not in self.settings:
            self.settings |= self._cleanup.enter_context(new_database())
        self.environment = environment(self.data_dir, **self.settings)
        self.database = urlsplit(self.settings.get("DATABASE_URL", "")).path[1:]
        self.start()
        return self

    def __exit__(self, *exception):
        with self._cleanup:
            self.stop()

    @contextmanager
    def copied(self, data_dir, *flags, **settings):
        """Another server with this stopped one's data, which starts far sooner than a new one."""
        shutil.copytree(self.data_dir, data_dir, dirs_exist_ok=True)
        with (
            new_database(self.database) as database,
            Server(data_dir, *self.flags, *flags, **database | settings) as copy,
        ):
            yield copy

    def start(self):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environment, cwd=self.data_dir, stdout=log, stderr=log
            )
        if not eventually(self._answers):
            self.process.kill()
            raise AssertionError(f"The server never answered:\n{self.output}")

    def restart(self, *flags, **settings):
        """On the same port and database."""
        self.stop()
        self.command += flags
        self.environment |= settings
        self.start()

    def _answers(self):
        assert self.process.poll() is None, self.output
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        return False

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        try:
            return self.process.wait(20)
        finally:
            self.process.kill()

    def drop_connections(self):
        """Gives how many Postgres dropped."""
        drop = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
        return administer(drop, self.database)

    @property
    def output(self):
        return self.log.read_text()

    def links(self, role):
        return re.findall(rf"^{role}: (\S+)$", self.output, re.MULTILINE)


class Phone(httpx.Client):
    """A signed-in client that speaks as the page's scripts do."""

    def __init__(self, server, link, *, url="", **options):
        super().__init__(
            base_url=url or server.url,
            trust_env=False,
            follow_redirects=True,
            timeout=20,
            **options,
        )
        self.get(link).raise_for_status()

    def tap(self, path, **data):
        headers = {"X-CSRFToken": self.cookies["csrftoken"], "HX-Request": "true"}
        return self.post(path, data={"key": secrets.token_hex(8), **data}, headers=headers)
