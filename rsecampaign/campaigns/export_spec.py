"""How an app's models are exported. Each app describes its own in an `exports.py`.

`TABLES` there lists its models for a campaign file. Columns and foreign keys are read off the
model, and need no mention.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db.models import Model, Q

from .models import Member
from .taps import Tap

Row = dict[str, Any]
Renumber = Callable[[type[Model], int], int]
"""Given a table and the id of a row of it, that row's id on the other side, or 0 if it is gone."""


@dataclass(frozen=True)
class ExportedTable:
    shapes: Mapping[str, Any] = field(default_factory=dict)
    """The type of each JSON column, against which a file is checked."""
    renumber: Callable[[Row, Renumber], Row] | None = None
    """If JSON columns hold ids: those columns, with each id changed."""
    names: Callable[[Row], Iterable[tuple[str, str]]] = lambda row: ()
    """The pack entries without which the row cannot be read: a list's name and an id for each."""
    only: Q = field(default_factory=Q)
    computed: Mapping[str, Any] = field(default_factory=dict)
    """Expressions to write in place of some columns."""
    fresh: Mapping[str, Callable[[], object]] = field(default_factory=dict)
    """Columns that stay behind, and what an import puts in them."""
    needed: bool = False
    """No campaign is without such a row."""


@dataclass(frozen=True)
class NotExported:
    why: str


ExportSpec = Mapping[type[Model], ExportedTable | NotExported]


class FileBody(NamedTuple):
    keys: dict[str, Any]
    """The game's own part of the file."""
    uses: Iterable[str] = ()
    """Ids of pack entries that it depends on without naming them."""


class ParsedFile(NamedTuple):
    """A file that has been read, and could now be placed."""

    name: str
    facts: Sequence[str]
    """For the preview. The first goes in the log too."""
    illegal: Sequence[str]
    """What the rules forbid but a sheet can hold, and so a referee may allow."""
    place: Callable[[Tap, Any], None]
    """Makes the game's own rows for a new `Character` or `Ship`."""
    texts: Mapping[str, str] = {}


@dataclass(frozen=True)
class FileCodec:
    """Carries one game's characters, or its ships, one at a time."""

    write: Callable[[Member, Any], FileBody]
    """Given who asks, and the `Character` or `Ship`. It refuses sooner than give away a secret."""
    read: Callable[[Any, dict[str, Any]], ParsedFile]
    """Given the game's book and the game's own keys. It needs no database."""
