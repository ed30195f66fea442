"""Notifications that a campaign has changed: NOTIFY on Postgres, in-process calls on SQLite."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any

import psycopg
from django.db import DatabaseError, connection, connections, transaction

from rsecampaign.postgres import LastingConnection

from ..models import Campaign

CHANNEL = "rsecampaign"
NO_CAMPAIGN = 0
QUIET_SECONDS = 4.0
NOT_HEARD = (
    "Live updates are late: Postgres's notifications are not arriving. If this lasts, connect "
    "to Postgres directly, since a pooler such as PgBouncer drops them in transaction mode."
)
logger = logging.getLogger(__name__)
deaf = threading.Event()
"""Set from when this process stops hearing notifications until it hears one again."""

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


def advance_and_notify(campaign: Campaign) -> None:
    """Save the columns that a new entry moves, and `notify`. On Postgres it is one statement."""
    update = "UPDATE campaigns_campaign SET last_number = %s, shows_previously = %s WHERE id = %s"
    values = [campaign.last_number, campaign.shows_previously, campaign.pk]
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(f"{update} RETURNING pg_notify('{CHANNEL}', id::text)", values)
        else:
            cursor.execute(update, values)
            notify(campaign.pk)


def notify_of_other_process() -> None:
    """On SQLite, where nothing tells this process what another has changed, check everything."""
    for listener in _in_this_process:
        listener(None)


def listen(listener: Listener) -> None:
    if connection.vendor == "postgresql":
        threading.Thread(target=_listen, args=[listener], name="listen", daemon=True).start()
    else:
        _in_this_process.append(listener)


def _listen(listener: Listener) -> None:
    while True:
        try:
            with LastingConnection.connect(
                **connections["default"].get_connection_params()
            ) as conn:
                conn.execute(f"LISTEN {CHANNEL}")
                # Notifications may have been missed. While none arrive, this keeps screens going.
                listener(None)
                _relay_until_silent(conn, listener)
            cause = NOT_HEARD
        except psycopg.Error as error:
            cause = f"Lost the database: {error}"
        if not deaf.is_set():
            deaf.set()
            logger.warning("%s Reconnecting.", cause)
        time.sleep(0.5)


def _relay_until_silent(conn: LastingConnection, listener: Listener) -> None:
    """Pass notifications on. After each quiet spell, send one, and return if it is not heard."""
    while True:
        # On a thread, so that a stuck pool cannot hold up the listening.
        threading.Thread(target=_probe, name="probe", daemon=True).start()
        if not _relay(conn, listener):
            return
        if deaf.is_set():
            deaf.clear()
            logger.warning("Live updates are arriving again.")
        while _relay(conn, listener):
            pass


def _relay(conn: LastingConnection, listener: Listener) -> bool:
    """Wait for the next notifications, and say whether any came."""
    heard = list(conn.notifies(timeout=QUIET_SECONDS, stop_after=1))
    for notification in heard:
        listener(int(notification.payload))
    return bool(heard)


def _probe() -> None:
    """Notify as a tap does. Sent on the listening connection, it would get past a pooler."""
    database: Any = connections["default"]
    with suppress(DatabaseError), closing(database):
        # Whatever cut the listening connection may have cut the pool's too.
        database.pool.check()
        notify(NO_CAMPAIGN)
