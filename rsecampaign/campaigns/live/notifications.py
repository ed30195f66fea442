"""Notifications that a campaign has changed: NOTIFY on Postgres, in-process calls on SQLite."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import psycopg
from django.db import connection, connections, transaction

CHANNEL = "rsecampaign"
logger = logging.getLogger(__name__)

Listener = Callable[[int | None], object]
"""Called, from any thread, with a campaign's id, or with None when any may have changed."""
_in_this_process: list[Listener] = []


def notify(campaign_id: int) -> None:
    """Tell the listeners that a campaign has changed, once the current transaction commits."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(campaign_id)])
    else:
        for listener in _in_this_process:
            transaction.on_commit(partial(listener, campaign_id), robust=True)


def listen(listener: Listener) -> None:
    if connection.vendor == "postgresql":
        threading.Thread(target=_listen, args=[listener], name="listen", daemon=True).start()
    else:
        _in_this_process.append(listener)


def _listen(listener: Listener) -> None:
    database: Any = connections["default"]
    while True:
        try:
            with psycopg.connect(**database.get_connection_params(), autocommit=True) as conn:
                # Whatever cut this connection cut the pool's too, and notices were missed.
                if not database.pool.closed:
                    database.pool.check()
                conn.execute(f"LISTEN {CHANNEL}")
                listener(None)
                while True:
                    for notice in conn.notifies(timeout=15):
                        listener(int(notice.payload))
                    conn.execute("SELECT 1")
        except psycopg.Error as error:
            logger.warning("Lost the database, and will try again: %s", error)
            time.sleep(0.5)
