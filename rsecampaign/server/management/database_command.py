from typing import Any

import psycopg
from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection

from rsecampaign.web.disks import disk_fault

from .rules_command import RulesCommand

_OWN_IT = (
    "The role in DATABASE_URL must own the database, its schema and its tables. "
    "As Postgres's administrator, run: ALTER DATABASE name OWNER TO role"
)
# By words of the error, since SQLite's and libpq's have no code that tells them apart.
_HINTS = {
    "permission denied for": _OWN_IT,
    "must be owner": _OWN_IT,
    "no schema has been selected": _OWN_IT,
    "authentication failed": "Check the user and the password in DATABASE_URL.",
    "certificate file": "Set HOME to a folder that this user can read.",
    "is the server running": "Check DATABASE_URL, and that Postgres is running.",
    "connection": "Check DATABASE_URL.",
    "database is locked": "Another program has it open for writing. Close that first.",
    "unable to open": "Check that this user owns the data folder and all that is in it.",
    "malformed": "It is damaged. Restore a file from the data folder's backups.",
    "not a database": "It is damaged. Restore a file from the data folder's backups.",
}


class DatabaseCommand(RulesCommand):
    """A command that reports database and file errors by their cause, without a traceback."""

    writes = True
    """Whether the database must be able to store any text."""

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if connection.vendor == "postgresql":
                self._check_postgres()
            return super().execute(*args, **options)
        except DatabaseError as error:
            raise CommandError(f"The database cannot be used: {error}\n{_hint(error)}") from error
        except OSError as error:
            raise CommandError(f"A file cannot be used: {error}\n{_hint(error)}") from error
        finally:
            connection.close()
            if close_pool := getattr(connection, "close_pool", None):
                close_pool()

    def _check_postgres(self) -> None:
        """Connect once without the pool, which would report any failure as a timeout."""
        parameters = connection.get_connection_params()
        with connection.wrap_database_errors, psycopg.connect(**parameters) as direct:
            encoding = direct.info.parameter_status("server_encoding")
        if self.writes and encoding != "UTF8":
            raise CommandError(
                f"The database's encoding is {encoding}, which cannot hold every name. Make one "
                "with: createdb --encoding UTF8 --locale C --template template0 NAME\n"
                "If this one holds campaigns, move them with `backup` and `restore`."
            )


def _hint(error: Exception) -> str:
    if fault := disk_fault(error):
        return f"{fault} The data folder is {settings.DATA_DIR}."
    return next((hint for words, hint in _HINTS.items() if words in str(error).lower()), "")
