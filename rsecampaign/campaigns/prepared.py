"""Queries that every tap or redrawing makes, turned into SQL once.

For these, the ORM takes several times as long to write a query as the database takes to answer it.
"""

from collections.abc import Callable
from copy import copy
from functools import lru_cache, wraps
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

R = TypeVar("R")


class _Argument(Expression):
    """Stands among the SQL's parameters for a value that is not known yet."""

    def __init__(self, place: int) -> None:
        super().__init__(Field())
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


def prepared(query: Callable[..., QuerySet[Any, R]]) -> Callable[..., list[R]]:
    """Its arguments are ids and strings, by position. It may only filter by them, never branch.

    For a list, filter a column and not a relation: `hero__id__in=ids`.
    """

    @lru_cache(maxsize=64)
    def written(arguments: int) -> tuple[Any, Any, str, Any]:
        queryset = query(*map(_Argument, range(arguments)))
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, blanks = compiler.as_sql()
        return queryset, compiler, sql, blanks

    @wraps(query)
    def rows(*values: int | str) -> list[R]:
        queryset, compiler, sql, blanks = written(len(values))
        params = [values[one.place] if isinstance(one, _Argument) else one for one in blanks]
        # Copies, since threads share the originals and each has a connection of its own.
        queryset, compiler = queryset.all(), copy(compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.as_sql = lambda: (sql, params)
        queryset.query.get_compiler = lambda *args, **options: compiler
        return list(queryset)

    return rows
