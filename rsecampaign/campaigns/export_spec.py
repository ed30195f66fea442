"""How an app's models are exported. Each app describes its own in an `exports.py`.

`TABLES` there lists its models for a campaign file. Columns and foreign keys are read off the
model, and need no mention.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db.models import Model, Q

from rsecampaign.rules.files import Record
from rsecampaign.rules.packs import Entry

from .models import Member
from .taps import Tap

Row = dict[str, Any]
Renumber = Callable[[type[Model], int], int]
"""Maps a model and a row's id to its id in the file or the import, or to 0 if it is gone."""


@dataclass(frozen=True)
class ExportedTable:
    shapes: Mapping[str, Any] = field(default_factory=dict)
    """The type of each JSON column, against which a file is checked."""
    renumber: Callable[[Row, Renumber], Row] | None = None
    """For JSON columns that hold ids: returns those columns with the ids mapped."""
    names: Callable[[Row], Iterable[tuple[str, str]]] = lambda row: ()
    """Returns the pack entries that a row needs, as (list name, entry id) pairs."""
    only: Q = field(default_factory=Q)
    computed: Mapping[str, Any] = field(default_factory=dict)
    """Expressions to write in place of some columns."""
    fresh: Mapping[str, Callable[[], object]] = field(default_factory=dict)
    """Columns that are not exported, each with a function that gives its value on import."""
    needed: bool = False
    """Whether a campaign file must have a row of this table."""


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
    """A character or ship file that has been validated, and is ready to be saved."""

    name: str
    facts: Sequence[str]
    """Summary lines for the import preview. The first goes in the log too."""
    illegal: Sequence[str]
    """Breaches of the rules, which a referee may allow."""
    place: Callable[[Tap, Any], None]
    """Makes the game's own rows for a new `Character` or `Ship`."""
    texts: Mapping[str, str] = {}
    calling: Entry | None = None
    """A character's class or culture, whose emblem goes on a card."""
    strengths: Sequence[str] = ()
    """A few words for what a character is best at."""


@dataclass(frozen=True)
class FileCodec:
    """Writes and reads the game's own part of a character file or a ship file."""

    write: Callable[[Member, Any], FileBody]
    """Takes the member and the `Character` or `Ship`. Refuses if the file would leak a secret."""
    read: Callable[[Any, dict[str, Any]], ParsedFile]
    """Takes the rulebook and the game's part of the file. Needs no database."""
    schema: type[Record] | None = None
    """The keys that `read` takes, for the JSON Schema of an adventure."""
