from typing import Any

from django.core.management import CommandError
from django.db import DatabaseError, connection

from .rules_command import RulesCommand


class DatabaseCommand(RulesCommand):
    """A command that reports database and file errors without a traceback."""

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except DatabaseError as error:
            hint = "Check DATABASE_URL, and that Postgres is running."
            if connection.vendor == "sqlite":
                hint = "If it is damaged, restore a file from the data folder's backups."
            raise CommandError(f"The database cannot be used: {error}\n{hint}") from error
        except OSError as error:
            raise CommandError(f"A file cannot be used: {error}") from error
        finally:
            close_database()


def close_database() -> None:
    connection.close()
    if close_pool := getattr(connection, "close_pool", None):
        close_pool()
