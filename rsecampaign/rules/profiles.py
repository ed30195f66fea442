"""What introduces a class or a culture to a player: its emblem, and how it plays."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field

from .files import Prose
from .packs import Entry, Pack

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


def with_profiles(packs: Sequence[Pack], today: Pack, kind: str) -> Iterator[tuple[str, list[Any]]]:
    """Each pack's id and entries. A built-in pack from before profiles is given today's."""
    profiles = {one.id: one.model_dump(include=set(PROFILE_KEYS)) for one in getattr(today, kind)}
    for pack in packs:
        entries = list(getattr(pack, kind))
        if pack is packs[0] and not any(one.plays for one in entries):
            entries = [one.model_copy(update=profiles.get(one.id)) for one in entries]
        yield pack.id, entries
