"""Backups that the server takes by itself, kept in the data folder."""

import logging
import threading
import time
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from .schema import holds_data
from .writing import write_backup

KEPT = {"daily": 7, "before-upgrade": 3, "before-restore": 3}
POLL_SECONDS = 3600
logger = logging.getLogger(__name__)


def new_path(occasion: str, suffix: str = ".rsebackup") -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{occasion}-{timezone.now():%Y-%m-%d-%H%M%S}{suffix}"


def take_backup(occasion: str) -> Path:
    path = new_path(occasion)
    write_backup(path)
    # Never the new one, even if a wrong clock has dated the others later.
    others = sorted(set(path.parent.glob(f"{occasion}-*.rsebackup")) - {path}, reverse=True)
    for old in others[KEPT[occasion] - 1 :]:
        old.unlink()
    return path


def take_daily_backup() -> None:
    """Take today's backup if there is none. A failure is only logged, so that play goes on."""
    try:
        today = new_path("daily").parent.glob(f"daily-{timezone.now():%Y-%m-%d}-*")
        if not any(today) and holds_data():
            take_backup("daily")
    except Exception as error:
        logger.error("Today's backup could not be taken: %s", error)


def run_daily_backups() -> None:
    def loop() -> None:
        while True:
            time.sleep(POLL_SECONDS)
            take_daily_backup()
            connection.close()

    take_daily_backup()
    threading.Thread(target=loop, name="backups", daemon=True).start()
