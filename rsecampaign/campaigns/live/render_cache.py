"""What lets a screen be redrawn without fetching or drawing anything twice."""

from collections.abc import Callable, Collection
from functools import wraps
from typing import Any, TypeVar

from django.db.models import Model

from ..models import Campaign

T = TypeVar("T")


def state_of(row: Model, but: Collection[str] = ()) -> list[Any]:
    """A row's columns, for a region's `version`."""
    values = vars(row)
    return [values[f.attname] for f in row._meta.concrete_fields if f.attname not in but]


def start_render(campaign: Campaign) -> None:
    """This instance is only for drawing one moment: nothing will be changed through it."""
    vars(campaign)["fetched"] = {}


def cached_per_render(fetch: Callable[[Campaign], T]) -> Callable[[Campaign], T]:
    """All the screens of one drawing share its answer. Anywhere else, it is called as usual."""

    @wraps(fetch)
    def shared(campaign: Campaign) -> T:
        fetched: dict[object, T] = vars(campaign).get("fetched", {})
        if fetch not in fetched:
            fetched[fetch] = fetch(campaign)
        return fetched[fetch]

    return shared
