"""Scratch folders, for work that must appear whole or not at all."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock


@contextmanager
def draft_path(parent: Path, prefix: str) -> Iterator[Path]:
    """A path for a draft, in a folder of its own. Folders that killed processes left go first."""
    for folder in parent.glob(f"{prefix}{'?' * 8}"):
        with suppress(OSError):
            _remove_if_abandoned(folder)
    with (
        tempfile.TemporaryDirectory(dir=parent, prefix=prefix) as name,
        FileLock(Path(name, "draft.lock")),
    ):
        yield Path(name, "draft")


def _remove_if_abandoned(folder: Path) -> None:
    # The parent may be any folder of the user's, so a name alone is not proof enough.
    if all(file.name.startswith("draft") for file in folder.iterdir()):
        with FileLock(folder / "draft.lock", timeout=0):
            pass
        shutil.rmtree(folder)
