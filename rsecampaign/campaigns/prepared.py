"""Queries that every tap or render makes, compiled to SQL once for each process.

The ORM takes several times as long to compile these as the database takes to answer them.
docs/performance.md has the measurement.
"""

from collections.abc import Callable
from copy import copy
from functools import lru_cache
from typing import Any, Generic, NoReturn, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet
from django.utils.dateparse import parse_datetime

R = TypeVar("R")


class _Parameter(Expression):
    """A placeholder, among the SQL's parameters, for one positional argument."""

    def __init__(self, position: int) -> None:
        super().__init__(Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


class _Argument:
    """What a query function receives in place of a value. Only a filter can make use of it."""

    def __init__(self, position: int) -> None:
        self._position = position

    def resolve_expression(self, *args: Any, **kwargs: Any) -> _Parameter:
        return _Parameter(self._position)

    def _refuse(self, *args: object) -> NoReturn:
        raise TypeError("A prepared query may filter by its arguments, and do nothing else.")

    __bool__ = __eq__ = __hash__ = __str__ = _refuse


class PreparedQuery(Generic[R]):
    """Wraps a function that returns a queryset. Called with ids and strings, it gives the rows.

    For a list of ids, filter a column and not a relation: `hero__id__in=ids`.
    """

    def __init__(self, query: Callable[..., QuerySet[Any, R]]) -> None:
        self.query = query
        self._compiled = lru_cache(maxsize=64)(self._compile)

    def __call__(self, *values: int | str) -> list[R]:
        if not all(type(value) in (int, str) for value in values):
            raise TypeError(f"A prepared query takes only ids and strings, not {values}.")
        queryset, compiler, sql, slots = self._compiled(len(values))
        params = [values[one.position] if isinstance(one, _Parameter) else one for one in slots]
        # Copies, since threads share the originals and each has a connection of its own.
        queryset, compiler = queryset.all(), copy(compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.as_sql = lambda: (sql, params)
        queryset.query.get_compiler = lambda *args, **options: compiler
        return list(queryset)

    def _compile(self, arguments: int) -> tuple[Any, Any, str, Any]:
        queryset = self.query(*map(_Argument, range(arguments)))
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, slots = compiler.as_sql()
        # As text, because SQLite's parameters have already been made into strings.
        if any(parse_datetime(str(one)) for one in slots):
            raise TypeError("A prepared query would keep this time for good. Use `Now()`.")
        # The columns never change, so neither does how their values are read.
        converters = compiler.get_converters(
            [one[0] for one in compiler.select[: compiler.col_count]]
        )
        compiler.get_converters = lambda expressions: converters
        return queryset, compiler, sql, slots


prepared = PreparedQuery
