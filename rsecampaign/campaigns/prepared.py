"""Queries that every tap or render makes: compiled once a process, and planned once a connection.

The ORM takes longer to compile these, and Postgres to plan them, than they take to answer.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet
from django.utils.dateparse import parse_datetime

R = TypeVar("R")
Values = tuple[int | str, ...]
Rows = list[tuple[Any, ...]]
MOST_PLANNED = 20
"""Each number of arguments is a statement that Postgres keeps, so long lists go unplanned."""
_serial_numbers = count()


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


class _Compiled(NamedTuple):
    name: str
    sql: str
    slots: Sequence[object]
    queryset: Any
    """Its compiler reads `_thread.rows` in place of the database."""

    def statement(self, values: Values) -> tuple[str, list[Any]]:
        """The SQL to run on this thread's connection, and its parameters."""
        params = [
            values[one.position] if isinstance(one, _Parameter) else one for one in self.slots
        ]
        database: Any = connections[DEFAULT_DB_ALIAS]
        if len(values) > MOST_PLANNED or not getattr(database.connection, "is_direct", False):
            return self.sql, params
        varying = [place for place, one in enumerate(self.slots) if isinstance(one, _Parameter)]
        with database.wrap_database_errors:
            return database.connection.planned(self.name, self.sql, params, varying)  # type: ignore[no-any-return]


class PreparedQuery(Generic[R]):
    """Wraps a function that returns a queryset. Called with ids and strings, it gives the rows.

    For a list of ids, filter a column and not a relation: `hero__id__in=ids`.
    """

    def __init__(self, query: Callable[..., QuerySet[Any, R]]) -> None:
        self.query, self._serial_number = query, next(_serial_numbers)
        self._compiled = lru_cache(maxsize=64)(self._compile)

    def __call__(self, *values: int | str) -> list[R]:
        if not all(type(value) in (int, str) for value in values):
            raise TypeError(f"A prepared query takes only ids and strings, not {values}.")
        call = Call(self, values)
        if _thread.calls is not None:
            _thread.calls.append(call)
        _thread.rows = _thread.ahead.pop(call) if call in _thread.ahead else _fetch([call])[call]
        queryset = self._compiled(len(values)).queryset
        return list(queryset._iterable_class(queryset))

    def _compile(self, arguments: int) -> _Compiled:
        queryset = self.query(*map(_Argument, range(arguments)))
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, slots = compiler.as_sql()
        # As text, because SQLite's parameters have already been made into strings.
        if any(parse_datetime(str(one)) for one in slots):
            raise TypeError("A prepared query would keep this time for good. Use `Now()`.")
        # The columns never change, so neither does how their values are read.
        columns = compiler.col_count
        converters = compiler.get_converters([one[0] for one in compiler.select[:columns]])
        compiler.get_converters = lambda expressions: converters
        compiler.execute_sql = lambda *args, **options: [[row[:columns] for row in _thread.rows]]
        queryset.query.get_compiler = lambda *args, **options: compiler  # type: ignore[method-assign]
        name = f"{queryset.model._meta.db_table}_{self._serial_number}_{arguments}"
        return _Compiled(name, sql, slots, queryset)


prepared = PreparedQuery


class Call(NamedTuple):
    query: PreparedQuery[Any]
    values: Values


class _Thread(threading.local):
    def __init__(self) -> None:
        self.rows: Rows = []
        self.ahead: dict[Call, Rows] = {}
        self.calls: list[Call] | None = None


_thread = _Thread()


def _fetch(calls: Sequence[Call]) -> dict[Call, Rows]:
    """In one trip to the database. Only Postgres takes more than one."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        statements = [query._compiled(len(values)).statement(values) for query, values in calls]
        params = [one for _, some in statements for one in some]
        cursor.execute(";".join(sql for sql, _ in statements), params)
        found = {calls[0]: cursor.fetchall()}
        for call in calls[1:]:
            cursor.nextset()
            found[call] = cursor.fetchall()
    return found


@contextmanager
def fetching_ahead(calls: list[Call]) -> Iterator[None]:
    """For a block that only reads, and makes much the same queries each time that it runs.

    `calls` keeps those that it made last time. On Postgres they are now fetched together, in the
    same order, and each answer is used once.
    """
    expected = [*dict.fromkeys(calls)]
    calls.clear()
    if expected and connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        _thread.ahead = _fetch(expected)
    _thread.calls = calls
    try:
        yield
    finally:
        _thread.ahead, _thread.calls = {}, None
