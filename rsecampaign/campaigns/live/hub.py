"""This process's open streams, and the work of bringing them up to date."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from django.db import close_old_connections

from ..prepared import Call, fetching_ahead
from .pages import Subscription
from .rendering import StreamPosition, Update, render_updates

logger = logging.getLogger(__name__)


class Connection:
    """One open stream. It keeps only each region's latest HTML, so no backlog can build up."""

    def __init__(self, subscription: Subscription, number: int) -> None:
        self.subscription, self.seen = subscription, StreamPosition(number)
        self.ready, self.has_ended = asyncio.Event(), False
        self.on_end: Callable[[], object] | None = None
        self._waiting: dict[Hashable, str] = {}
        self._known: dict[Hashable, int] = {}
        self._started = False

    def offer(self, update: Update) -> None:
        for name, html in update.regions.items():
            if self._known.get(name) != hash(html):
                # Regions may nest, so the newer of two must be sent later.
                self._waiting.pop(name, None)
                self._known[name], self._waiting[name] = hash(html), html
        if update.number != self.seen.number or not self._started:
            self.ready.set()
        self.seen, self._started = StreamPosition(update.number, update.versions), True

    def end(self) -> None:
        if not self.has_ended and self.on_end:
            self.on_end()
        self.has_ended = True

    def take(self) -> Update:
        update, self._waiting = Update(self.seen.number, self._waiting), {}
        self.ready.clear()
        return update


class Hub:
    """The open streams by campaign. One task at a time renders each, so updates stay in order."""

    def __init__(self) -> None:
        self._connections: dict[int, set[Connection]] = defaultdict(set)
        self._queries: dict[int, list[Call]] = {}
        self._stale: set[int] = set()
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._threads = ThreadPoolExecutor(2, "render")
        self._closed = False

    def add(self, connection: Connection) -> None:
        if self._closed:
            connection.end()
        self._connections[connection.subscription.campaign_id].add(connection)
        self.wake(connection.subscription.campaign_id)

    def discard(self, connection: Connection) -> None:
        campaign_id = connection.subscription.campaign_id
        self._connections[campaign_id].discard(connection)
        if not self._connections[campaign_id]:
            del self._connections[campaign_id]
            self._queries.pop(campaign_id, None)

    def wake(self, campaign_id: int | None) -> None:
        """Schedule a render of one campaign's open pages or, given None, of every campaign's."""
        for one in list(self._connections) if campaign_id is None else [campaign_id]:
            if one in self._connections:
                self._stale.add(one)
                if one not in self._tasks:
                    self._tasks[one] = asyncio.create_task(self._refresh(one))

    def close(self) -> None:
        self._closed = True
        for connections in self._connections.values():
            for connection in connections:
                connection.end()

    async def _refresh(self, campaign_id: int) -> None:
        loop = asyncio.get_running_loop()
        while campaign_id in self._stale:
            self._stale.remove(campaign_id)
            connections = list(self._connections.get(campaign_id, ()))
            seen = {connection.subscription: connection.seen for connection in connections}
            queries = self._queries.setdefault(campaign_id, []) if connections else []
            render = partial(_render, campaign_id, seen, queries)
            try:
                updates = await loop.run_in_executor(self._threads, render)
            except Exception:
                # Ended streams reconnect and catch up by themselves.
                logger.exception("Could not draw campaign %s", campaign_id)
                updates = {}
            for connection in connections:
                if update := updates.get(connection.subscription):
                    connection.offer(update)
                else:
                    connection.end()
        del self._tasks[campaign_id]


def _render(
    campaign_id: int, seen: dict[Subscription, StreamPosition], queries: list[Call]
) -> dict[Subscription, Update]:
    try:
        with fetching_ahead(queries):
            return render_updates(campaign_id, seen)
    finally:
        close_old_connections()
