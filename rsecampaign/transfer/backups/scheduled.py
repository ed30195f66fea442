"""When the server takes backups by itself: each day, and after each game session.

One thread of the `serve` process watches the database for both. So no tap waits for a backup,
workers take none, and one that a crash prevented is taken at the next start.
"""

import logging
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.models import Max
from django.utils import timezone
from filelock import FileLock

from rsecampaign.campaigns.models import GameSession
from rsecampaign.rules.refusal import Refusal

from ..archives import MB
from . import folder
from .schema import holds_data

POLL_SECONDS, RETRY_SECONDS, DAILY_POLL_SECONDS = 3, 60, 3600
# Files in the data folder, where every worker can read them and the next start finds them.
LAST_ENDING, FAILURE = "backups.last-ending", "backups.failure"
logger = logging.getLogger(__name__)


class Failure(NamedTuple):
    at: datetime
    cause: str


class Status(NamedTuple):
    location: Path
    copies: list[folder.Copy]
    limit_mb: int
    failure: Failure | None

    @property
    def used_mb(self) -> float:
        return sum(copy.size for copy in self.copies) / MB


def status() -> Status:
    failure = None
    with suppress(FileNotFoundError):
        failed_at = datetime.fromtimestamp(_note(FAILURE).stat().st_mtime, UTC)
        # On a full disk the file can be made, but not filled.
        failure = Failure(failed_at, _note(FAILURE).read_text("utf-8") or "The disk is full.")
    return Status(folder.location(), folder.copies(), settings.BACKUPS_MB, failure)


@contextmanager
def running() -> Iterator[None]:
    """Take backups as they fall due during the block, and at its start and end."""
    stopping = threading.Event()

    def watch() -> None:
        pause: float = POLL_SECONDS
        daily_at = time.time() + DAILY_POLL_SECONDS
        while not stopping.wait(pause):
            began = time.monotonic()
            if daily := time.time() > daily_at:
                daily_at = time.time() + DAILY_POLL_SECONDS
            with closing(connection):
                fine = take_due_backup(daily=daily)
            # However many tables finish, backups get a tenth of the time at most.
            pause = max(POLL_SECONDS if fine else RETRY_SECONDS, 9 * (time.monotonic() - began))

    with closing(connection):
        take_due_backup(daily=True)
    watcher = threading.Thread(target=watch, name="backups", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        stopping.set()
        watcher.join()
        # A referee may end the session and press Ctrl-C in one breath.
        take_due_backup(daily=False)


def take_due_backup(*, daily: bool) -> bool:
    """Take a backup if one is due. A failure is noted and gives False, so that play goes on."""
    try:
        if settings.BACKUPS_MB and _due(daily=daily):
            # Servers on one Postgres database may share a data folder.
            with FileLock(_note("backups.lock")):
                if occasion := _due(daily=daily):
                    _take(occasion)
    except Exception as error:
        logger.error("The server's own backup failed. %s", error)
        with suppress(OSError):
            _note(FAILURE).write_text(str(error), "utf-8")
        return False
    return True


def _due(*, daily: bool) -> str | None:
    today = timezone.now().date()
    # While the database is away, nothing new is being stored in it.
    with suppress(DatabaseError):
        if daily and holds_data():
            dailies = (copy for copy in folder.copies() if copy.occasion == "daily")
            if today not in (copy.made_at.date() for copy in dailies):
                return "daily"
        copied = _note(LAST_ENDING).read_text() if _note(LAST_ENDING).exists() else ""
        if _last_ending() > copied:
            return "after-session"
    return None


def _take(occasion: str) -> None:
    ending, copies = _last_ending(), folder.copies()
    if copies and shutil.disk_usage(folder.location()).free < 2 * copies[-1].size + 5 * MB:
        raise Refusal("The disk is nearly full, and what is left is kept for play.")
    folder.take_backup(occasion)
    _note(LAST_ENDING).write_text(ending)
    _note(FAILURE).unlink(missing_ok=True)


def _last_ending() -> str:
    """When a game session last ended, as text that sorts by time."""
    # An imported campaign may be dated in the future, which would hide every ending until then.
    ended = GameSession.objects.filter(ended_at__lte=timezone.now())
    latest = ended.aggregate(at=Max("ended_at"))["at"]
    return f"{latest:%Y-%m-%d %H:%M:%S.%f}" if latest else ""


def _note(name: str) -> Path:
    return Path(settings.DATA_DIR, name)
