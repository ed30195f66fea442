"""Helpers that let live pages be updated without fetching or rendering anything twice."""

from collections.abc import Callable, Collection, Mapping
from functools import wraps
from typing import Any, TypeVar, cast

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


def start_dry_render(campaign: Campaign, fetched: Mapping[Any, object]) -> None:
    """For an unsaved campaign: say what some cached functions give. The rest find nothing."""
    vars(campaign)["fetched"] = {fetch.__wrapped__: found for fetch, found in fetched.items()}


def cached_per_render(fetch: Callable[[Campaign], T]) -> Callable[[Campaign], T]:
    """Cache `fetch` on a campaign that was passed to `start_render`. Others are not cached."""

    @wraps(fetch)
    def shared(campaign: Campaign) -> T:
        fetched: dict[object, T] = vars(campaign).get("fetched", {})
        if fetch not in fetched:
            fetched[fetch] = fetch(campaign) if campaign.pk else cast(T, {})
        return fetched[fetch]

    return shared
