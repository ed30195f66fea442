"""How the server connects to Postgres."""

from collections.abc import Sequence
from typing import Any, Self

import psycopg
from psycopg.sql import quote


class LastingConnection(psycopg.Connection[Any]):
    """A connection that Postgres does not close for being idle.

    The pool does replace dead connections, but it waits longer after each one that it finds,
    so a few in a row would outlast a request.
    """

    is_direct: bool
    """False behind a pooler, which may hand each transaction to a different session."""
    _planned: set[str]

    @classmethod
    def connect(cls, *args: Any, **options: Any) -> Self:
        options["autocommit"] = True
        connection = super().connect(*args, **options)
        connection.execute("SET idle_session_timeout = 0")
        # A pooler makes up the process id that it gives a client.
        backend = connection.execute("SELECT pg_backend_pid()").fetchone()
        connection.is_direct = backend == (connection.info.backend_pid,)
        connection._planned = set()
        return connection

    def planned(
        self, name: str, query: str, params: Sequence[Any], varying: Sequence[int]
    ) -> tuple[str, list[Any]]:
        """The query as a prepared statement. Only the parameters at `varying` may ever differ."""
        values = [params[place] for place in varying]
        if name not in self._planned:
            types = ", ".join("text" if isinstance(one, str) else "bigint" for one in values)
            written = tuple(
                f"${varying.index(place) + 1}" if place in varying else quote(one, self)
                for place, one in enumerate(params)
            )
            self.execute(f"PREPARE {name}({types}) AS {query % written}")
            self._planned.add(name)
        return f"EXECUTE {name}({', '.join(['%s'] * len(values))})", values


OPTIONS = {
    "connect_timeout": 5,
    # The system's defaults take hours to notice that a peer has vanished.
    "keepalives_idle": 30,
    "tcp_user_timeout": 30_000,
    "pool": {"min_size": 2, "max_size": 10, "timeout": 10, "connection_class": LastingConnection},
}
