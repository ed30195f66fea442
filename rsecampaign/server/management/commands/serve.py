import os
import socket
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from rsecampaign.accounts import mail
from rsecampaign.accounts.models import User
from rsecampaign.accounts.sign_ins import Purpose, issue_link
from rsecampaign.demo import demo_members
from rsecampaign.transfer.backups import scheduled, schema
from rsecampaign.web.addresses import LAN_URL_VARIABLE, lan_addresses

from ..database_command import DatabaseCommand, close_database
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
        _check_port(host, port)
        mail.warn_of_wrong_port()
        with schema.schema_lock():
            self._migrate()
            call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED)
            if connection.vendor == "sqlite":
                scheduled.run_daily_backups()
            self._print_links(self._announce(host, port), demo=demo)
        close_database()
        with suppress(KeyboardInterrupt):
            uvicorn.run(
                "rsecampaign.asgi:application",
                host=host,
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

    def _migrate(self) -> None:
        applied = schema.applied_steps()
        schema.check_known(applied, "The database")
        if connection.vendor == "sqlite" and applied < schema.known_steps() and schema.holds_data():
            self.stdout.write(
                f"Backed up before upgrading: {scheduled.take_backup('before-upgrade')}"
            )
        call_command("migrate", interactive=False, verbosity=0)
        call_command("clearsessions")

    def _print_links(self, origin: str, *, demo: bool) -> None:
        if not User.objects.filter(is_owner=True).exists():
            self.stdout.write("Become this server's owner with this one-time link:")
            self.stdout.write(f"owner: {origin}{issue_link(Purpose.OWNER)}")
        for member in demo_members() if demo else ():
            role = "referee" if member.is_referee else "player"
            self.stdout.write(f"{role}: {origin}{issue_link(Purpose.DEMO, member.user)}")
        self.stdout.flush()

    def _announce(self, host: str, port: int) -> str:
        """Say where the server is, and return the address that printed links should use."""
        here = "127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host
        origin = settings.PUBLIC_URL or f"http://{f'[{here}]' if ':' in here else here}:{port}"
        self.stdout.write(f"Serving at {origin}/ (Ctrl-C stops it)")
        if host in EVERY_ADDRESS and not settings.PUBLIC_URL:
            urls = [f"http://{address}:{port}" for address in lan_addresses()]
            for url in urls:
                self.stdout.write(f"Phones on this network use {url}/")
            if urls:
                # In the environment, so that workers inherit it.
                os.environ[LAN_URL_VARIABLE] = urls[0]
            else:
                self.stdout.write("This machine is on no network, so phones cannot reach it.")
        return origin


def _check_port(host: str, port: int) -> None:
    """Fail early on a busy port, so that a second start does not revoke the first one's links."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:
        raise CommandError(f"Cannot listen on {host} port {port}: {error}") from error


# django-htmx ships much more than htmx 2, and each file would be compressed at every start.
_UNUSED = ["ext", "*-4.js", "*-4.min.js", "htmx-2.js"]
