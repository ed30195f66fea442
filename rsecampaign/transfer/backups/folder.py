"""The data folder's `backups/`: the server's own copies, and how many of them stay."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from ..archives import MB
from .writing import write_backup

KEPT = {"daily": 7, "after-session": 5, "before-upgrade": 3, "before-restore": 3}


class Copy(NamedTuple):
    made_at: datetime
    path: Path
    occasion: str
    size: int


def location() -> Path:
    return Path(settings.DATA_DIR, "backups")


def new_path(occasion: str, suffix: str = ".rsebackup") -> Path:
    location().mkdir(mode=0o700, exist_ok=True)
    return location() / f"{occasion}-{timezone.now():%Y-%m-%d-%H%M%S}{suffix}"


def copies() -> list[Copy]:
    """Oldest first. A file that someone has renamed or put there is not among them."""
    found = []
    for occasion in KEPT:
        for path in location().glob(f"{occasion}-*.rsebackup"):
            # Another process may be pruning.
            with suppress(ValueError, FileNotFoundError):
                made_at = datetime.strptime(path.stem, f"{occasion}-%Y-%m-%d-%H%M%S").replace(
                    tzinfo=UTC
                )
                found.append(Copy(made_at, path, occasion, path.stat().st_size))
    return sorted(found)


def take_backup(occasion: str) -> Path:
    path = new_path(occasion)
    write_backup(path)
    # Never the new one, even if a wrong clock has dated the others later.
    alike = [copy for copy in copies() if copy.occasion == occasion and copy.path != path]
    for old in alike[: 1 - KEPT[occasion]]:
        old.path.unlink()
    # A restore may be reading one of the others.
    if occasion != "before-restore":
        _fit_in_limit(sparing=path)
    return path


def _fit_in_limit(*, sparing: Path) -> None:
    """Remove the oldest, and last of all those that hold what an upgrade or a restore replaced."""
    ordered = sorted(copies(), key=lambda copy: copy.occasion.startswith("before-"))
    excess = sum(copy.size for copy in ordered) - settings.BACKUPS_MB * MB
    for copy in ordered:
        if excess > 0 and copy.path != sparing:
            copy.path.unlink()
            excess -= copy.size
