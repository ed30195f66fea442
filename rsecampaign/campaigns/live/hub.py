"""This process's open streams, and the work of bringing them up to date."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor

from django.db import close_old_connections

from .drawing import Seen, Update, draw
from .screens import Watch

logger = logging.getLogger(__name__)


class Watcher:
    """One open stream. It holds only the latest drawing of each region, however slow it reads."""

    def __init__(self, watch: Watch, number: int) -> None:
        self.watch, self.seen = watch, Seen(number)
        self.ready, self.ended = asyncio.Event(), asyncio.Event()
        self._waiting: dict[Hashable, str] = {}
        self._known: dict[Hashable, int] = {}
        self._greeted = False

    def offer(self, update: Update) -> None:
        for name, html in update.regions.items():
            if self._known.get(name) != hash(html):
                # Regions may nest, so the newer of two must be sent later.
                self._waiting.pop(name, None)
                self._known[name], self._waiting[name] = hash(html), html
        if update.number != self.seen.number or not self._greeted:
            self.ready.set()
        self.seen, self._greeted = Seen(update.number, update.versions), True

    def take(self) -> Update:
        update, self._waiting = Update(self.seen.number, self._waiting), {}
        self.ready.clear()
        return update


class Hub:
    """Lives on the event loop. One task at a time draws a campaign, so updates stay in order."""

    def __init__(self) -> None:
        self._watchers: dict[int, set[Watcher]] = defaultdict(set)
        self._stale: set[int] = set()
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._painters = ThreadPoolExecutor(2, "draw")
        self._closed = False

    def add(self, watcher: Watcher) -> None:
        if self._closed:
            watcher.ended.set()
        self._watchers[watcher.watch.campaign_id].add(watcher)
        self.wake(watcher.watch.campaign_id)

    def discard(self, watcher: Watcher) -> None:
        campaign_id = watcher.watch.campaign_id
        self._watchers[campaign_id].discard(watcher)
        if not self._watchers[campaign_id]:
            del self._watchers[campaign_id]

    def wake(self, campaign_id: int | None) -> None:
        """Something changed in that campaign or, given None, perhaps in any."""
        for one in list(self._watchers) if campaign_id is None else [campaign_id]:
            if one in self._watchers:
                self._stale.add(one)
                if one not in self._tasks:
                    self._tasks[one] = asyncio.create_task(self._refresh(one))

    def close(self) -> None:
        self._closed = True
        for watchers in self._watchers.values():
            for watcher in watchers:
                watcher.ended.set()

    async def _refresh(self, campaign_id: int) -> None:
        loop = asyncio.get_running_loop()
        while campaign_id in self._stale:
            self._stale.remove(campaign_id)
            watchers = list(self._watchers.get(campaign_id, ()))
            seen = {watcher.watch: watcher.seen for watcher in watchers}
            try:
                updates = await loop.run_in_executor(self._painters, _paint, campaign_id, seen)
            except Exception:
                # Ended streams reconnect and catch up by themselves.
                logger.exception("Could not draw campaign %s", campaign_id)
                updates = {}
            for watcher in watchers:
                if update := updates.get(watcher.watch):
                    watcher.offer(update)
                else:
                    watcher.ended.set()
        del self._tasks[campaign_id]


def _paint(campaign_id: int, seen: dict[Watch, Seen]) -> dict[Watch, Update]:
    try:
        return draw(campaign_id, seen)
    finally:
        close_old_connections()
