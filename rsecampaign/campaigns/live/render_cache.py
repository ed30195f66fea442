"""Helpers that let live pages be updated without fetching or rendering anything twice."""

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
    """Turn on `cached_per_render` for this instance, which must then be used only for reading."""
    vars(campaign)["fetched"] = {}


def cached_per_render(fetch: Callable[[Campaign], T]) -> Callable[[Campaign], T]:
    """Cache `fetch` on a campaign that was passed to `start_render`. Others are not cached."""

    @wraps(fetch)
    def shared(campaign: Campaign) -> T:
        fetched: dict[object, T] = vars(campaign).get("fetched", {})
        if fetch not in fetched:
            fetched[fetch] = fetch(campaign)
        return fetched[fetch]

    return shared
