"""Helpers that let live pages be updated without fetching or rendering anything twice."""

from collections.abc import Callable, Collection, Mapping
from functools import cache, wraps
from operator import itemgetter
from typing import Any, TypeVar, cast

from django.db.models import Model

from ..models import Campaign

T = TypeVar("T")


def state_of(row: Model, but: Collection[str] = ()) -> object:
    """A row's columns, for a region's `version`."""
    return _columns(type(row), *but)(vars(row))


@cache
def _columns(model: type[Model], *but: str) -> Callable[[Mapping[str, Any]], object]:
    return itemgetter(*(f.attname for f in model._meta.concrete_fields if f.attname not in but))


def start_render(campaign: Campaign) -> None:
    """Turn on `cached_per_render` for this instance, which must then be used only for reading."""
    vars(campaign)["fetched"] = {}


def end_render(campaign: Campaign) -> None:
    """Free what was cached. It refers back to the campaign, so it would wait for the collector."""
    del vars(campaign)["fetched"]


def is_rendering(campaign: Campaign) -> bool:
    return "fetched" in vars(campaign)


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
