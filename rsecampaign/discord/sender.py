"""The thread of `serve` that watches for webhooks with something to send.

It reads what has been committed, so no tap waits for it or even knows of it. Each post has a thread
of its own, so one table's slow webhook holds up no other's.
"""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from django import db
from django.db import connection
from django.utils import timezone

from rsecampaign.campaigns.taps import new_key

from . import sending

# Whatever happens between two looks goes out as one message.
POLL_SECONDS = 1.0
# On a server where no table uses Discord.
IDLE_SECONDS = 3.0
STOPPING_SECONDS = 5
logger = logging.getLogger(__name__)


class Sender:
    def __init__(self) -> None:
        self._turns: dict[str, threading.Thread] = {}
        """By the key of its claim."""

    def look(self) -> None:
        """Keep the claims of the posts in flight, and start a turn at each webhook that is due."""
        self._turns = {key: turn for key, turn in self._turns.items() if turn.is_alive()}
        if self._turns:
            sending.renew(list(self._turns))
        for campaign_id in list(sending.due(timezone.now()).values_list("pk", flat=True)):
            if sending.claim(campaign_id, key := new_key()):
                turn = threading.Thread(target=_turn, args=(campaign_id, key), daemon=True)
                self._turns[key] = turn
                turn.start()

    def finish(self, seconds: float) -> None:
        """Wait for the posts in flight. One that is cut off would be sent again."""
        deadline = time.monotonic() + seconds
        for turn in self._turns.values():
            turn.join(max(0, deadline - time.monotonic()))


def _turn(campaign_id: int, key: str) -> None:
    with closing(connection):
        try:
            sending.take_turn(campaign_id, key)
        except Exception as error:
            # Only its kind, since a database's message may quote the row, address and all.
            logger.error("Posting to Discord failed in campaign %s: %s", campaign_id, type(error))


@contextmanager
def running() -> Iterator[None]:
    """Send during the block."""
    sender, stopping = Sender(), threading.Event()

    def watch() -> None:
        pause = POLL_SECONDS
        while not stopping.wait(pause):
            # While the database is away there is nothing to send, and `/healthz` reports it.
            with suppress(db.Error), closing(connection):
                in_use = sending.working().exists()
                pause = POLL_SECONDS if in_use else IDLE_SECONDS
                if in_use:
                    sender.look()

    watcher = threading.Thread(target=watch, name="discord", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join(STOPPING_SECONDS)
        sender.finish(STOPPING_SECONDS)
