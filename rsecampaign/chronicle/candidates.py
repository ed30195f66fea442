"""Asking the database which rows may hold a search's words, or may link to some names."""

from collections.abc import Callable, Collection
from typing import Any, Generic, Protocol, TypeVar

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Concat

from rsecampaign.campaigns.prepared import prepared
from rsecampaign.story.matching import Query
from rsecampaign.story.searchable import key_pattern

R = TypeVar("R")
Wanted = Query | Collection[str]
"""A search, or else the names whose mentions are sought."""


class Condition(Protocol):
    def __call__(self, in_title: Callable[[str], Q] = ...) -> Q:
        """For a `Searchable` model. `in_title` finds a word in a title that the row lacks."""


class Candidates(Generic[R]):
    """Wraps a function of a campaign's id and a `Condition`, and prepares it for either use."""

    def __init__(self, query: Callable[[int, Condition], QuerySet[Any, R]]) -> None:
        def by_words(campaign_id: int, *words: str) -> QuerySet[Any, R]:
            def condition(in_title: Callable[[str], Q] = lambda word: Q()) -> Q:
                return Q(*(Q(search_words__contains=word) | in_title(word) for word in words))

            return query(campaign_id, condition)

        def by_links(campaign_id: int, pattern: str) -> QuerySet[Any, R]:
            return query(campaign_id, lambda in_title=None: Q(link_keys__regex=pattern))

        self._by_words, self._by_links = prepared(by_words), prepared(by_links)

    def __call__(self, campaign_id: int, wanted: Wanted) -> list[R]:
        if isinstance(wanted, Query):
            return self._by_words(campaign_id, *wanted.words)
        return self._by_links(campaign_id, key_pattern(wanted))


def numbered(noun: str, column: str) -> Concat:
    """A title such as “session 12”, to be aliased as `numbered` for `in_number`."""
    return Concat(Value(f"{noun} "), Cast(column, TextField()), output_field=TextField())


def in_number(word: str) -> Q:
    return Q(numbered__contains=word)
