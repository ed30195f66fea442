"""What introduces a class or a culture to a player: its emblem, and how it plays."""

from typing import Annotated

from pydantic import Field

from .files import Prose
from .packs import Entry

PROFILE_KEYS = frozenset({"emblem", "plays", "advice"})
Plays = Annotated[str, Field(max_length=120, title="How it plays")]


class Profiled(Entry):
    """Each game adds an `emblem`, which names a drawing in `static/art/emblems.svg`."""

    plays: Plays = ""
    """One line, for its card in the builder."""
    advice: Prose = ""
    """For someone about to play it."""

    @property
    def unsaid(self) -> set[str]:
        return set(PROFILE_KEYS)
