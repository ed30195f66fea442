"""How the server connects to Postgres."""

from typing import Any, Self

import psycopg


class LastingConnection(psycopg.Connection[Any]):
    """A connection that Postgres does not close for being idle.

    The pool does replace dead connections, but it waits longer after each one that it finds,
    so a few in a row would outlast a request.
    """

    @classmethod
    def connect(cls, *args: Any, **options: Any) -> Self:
        options["autocommit"] = True
        connection = super().connect(*args, **options)
        connection.execute("SET idle_session_timeout = 0")
        return connection


OPTIONS = {
    "connect_timeout": 5,
    # The system's defaults take hours to notice that a peer has vanished.
    "keepalives_idle": 30,
    "tcp_user_timeout": 30_000,
    "pool": {"min_size": 2, "max_size": 10, "timeout": 10, "connection_class": LastingConnection},
}
