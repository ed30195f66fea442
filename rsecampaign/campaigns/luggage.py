"""How a model's rows travel in a campaign file. Each app lists its models in its `packing.py`.

Columns and foreign keys need no mention: they are read off the model.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Model, Q

Row = dict[str, Any]
Renumber = Callable[[type[Model], int], int]
"""Given a table and the id of a row of it, that row's id on the other side, or 0 if it is gone."""


@dataclass(frozen=True)
class Packed:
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
class Excused:
    why: str


Packing = Mapping[type[Model], Packed | Excused]
