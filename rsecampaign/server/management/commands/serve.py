import socket
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import Context
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from filelock import FileLock, Timeout

from rsecampaign.accounts import mail
from rsecampaign.accounts.models import User
from rsecampaign.accounts.sign_ins import Purpose, issue_link
from rsecampaign.api.tokens import demo_token
from rsecampaign.discord import sender
from rsecampaign.memory import release_unused
from rsecampaign.rules.files import placed
from rsecampaign.transfer.backups import folder, scheduled, schema
from rsecampaign.transfer.campaign_import import erase_unfinished_imports
from rsecampaign.web.addresses import lan_addresses, share_lan_urls

from ..database_command import DatabaseCommand
from ..rules_command import whole_number

EVERY_ADDRESS = ("0.0.0.0", "::")


class Command(DatabaseCommand):
    help = "Bring the database up to date, then serve."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--host", default="127.0.0.1", help="0.0.0.0 lets phones on your network in")
        add("--port", type=whole_number(1, 65535), default=8000)
        add("--workers", type=whole_number(1, 64), default=1, help="more than 1 needs Postgres")
        add("--demo", action="store_true", help="add a sample campaign and print links into it")

    def handle(self, *, host: str, port: int, workers: int, demo: bool, **options: Any) -> None:
        if workers > 1 and connection.vendor != "postgresql":
            raise CommandError(
                "The embedded database cannot carry live updates between workers. "
                "Use one worker, or set DATABASE_URL to a Postgres database."
            )
        with _sole_server():
            _check_port(host, port)
            mail.warn_of_wrong_port()
            with schema.schema_lock():
                self._migrate()
                _collect_static()
                self._print_links(self._announce(host, port), demo=demo)
            with suppress(KeyboardInterrupt), scheduled.running(), sender.running():
                # In an empty context, or every request would copy what starting up left in it.
                Context().run(_serve, host, port, workers)

    def _migrate(self) -> None:
        applied = schema.applied_steps()
        schema.check_known(applied, "The database")
        if waiting := schema.known_steps() - applied:
            if settings.BACKUPS_MB and schema.holds_data():
                with placed("Nothing was upgraded, since no backup could be taken first"):
                    path = folder.take_backup("before-upgrade")
                self.stdout.write(f"Backed up before upgrading: {path}")
            schema.migrate(waiting)
            release_unused()
        emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)
        call_command("clearsessions")
        erase_unfinished_imports()

    def _print_links(self, origin: str, *, demo: bool) -> None:
        if not User.objects.filter(is_owner=True).exists():
            self.stdout.write("Become this server's owner with this one-time link:")
            self.stdout.write(f"owner: {origin}{issue_link(Purpose.OWNER)}")
        if demo:
            self._print_demo_links(origin)
        self.stdout.flush()

    def _print_demo_links(self, origin: str) -> None:
        # Imported here, since it loads Pillow to draw its pictures.
        from rsecampaign.demo import demo_members

        members = demo_members()
        for member in members:
            role = "referee" if member.is_referee else "player"
            self.stdout.write(f"{role}: {origin}{issue_link(Purpose.DEMO, member.user)}")
        for role in ("referee", "player"):
            listed = (one.user for one in members if one.is_referee == (role == "referee"))
            if user := next(listed, None):
                self.stdout.write(f"api {role} {demo_token(user)}")

    def _announce(self, host: str, port: int) -> str:
        """Say where the server is, and return the address that printed links should use."""
        here = "127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host
        origin = settings.PUBLIC_URL or f"http://{f'[{here}]' if ':' in here else here}:{port}"
        self.stdout.write(f"Serving at {origin}/ (Ctrl-C stops it)")
        if host in EVERY_ADDRESS and not settings.PUBLIC_URL:
            urls = [f"http://{address}:{port}" for address in lan_addresses()]
            if urls:
                self.stdout.write(f"Phones on this network use {urls[0]}/")
                for url in urls[1:]:
                    self.stdout.write(f"If they cannot reach it, try {url}/")
                share_lan_urls(urls)
            else:
                self.stdout.write("This machine is on no network, so phones cannot reach it.")
        return origin


@contextmanager
def _sole_server() -> Iterator[None]:
    """Keep other servers off an embedded database. The lock ends with the process."""
    with ExitStack() as held:
        if connection.vendor == "sqlite":
            try:
                held.enter_context(FileLock(settings.DATA_DIR / "server.lock", timeout=0))
            except Timeout as error:
                raise CommandError(
                    f"Another server is already running on the data folder {settings.DATA_DIR}, "
                    "and its screens would miss this one's taps. Use that one, stop it, or set "
                    "RSE_DATA_DIR to another folder."
                ) from error
        yield


def _check_port(host: str, port: int) -> None:
    """Fail early on a busy port, so that a second start does not revoke the first one's links."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family, dualstack_ipv6=host == "::").close()
    except (OSError, TypeError, ValueError) as error:
        raise CommandError(f"Cannot listen on {host} port {port}: {error}") from error


def _collect_static() -> None:
    # A start that was cut short may have left half a file, which Django would take as done.
    unfinished = settings.DATA_DIR / "static.unfinished"
    afresh = unfinished.exists()
    unfinished.touch()
    call_command(
        "collectstatic", interactive=False, verbosity=0, clear=afresh, ignore_patterns=_UNUSED
    )
    unfinished.unlink()


def _serve(host: str, port: int, workers: int) -> None:
    uvicorn.run(
        "rsecampaign.asgi:application",
        # A lone worker binds through asyncio, where "::" leaves out IPv4 and "" takes both.
        host="" if host == "::" and workers == 1 else host,
        port=port,
        workers=workers,
        lifespan="on",
        ws="none",
        log_level="warning",
        # Addresses hold invitations and sign-in links.
        access_log=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=2,
    )


# django-htmx ships much more than htmx 2, and each file would be compressed at every start.
_UNUSED = ["ext", "*-4.js", "*-4.min.js", "htmx-2.js"]
