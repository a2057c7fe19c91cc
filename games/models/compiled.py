"""Queries whose SQL is written once. The ORM takes several times longer to write one than the database to run it.

A function under `@compiled` is called twice with stand-ins for its texts, numbers and times, and never again for
arguments of those types. So it must put them into its query unchanged, and depend on nothing else, or it is refused.
`None`, booleans, `""` and 0 are passed as they are, so it may ask whether an argument is empty. It may not compare one.
This leans on the ORM's internals, and tests hold it equal to the ORM.
"""

import dis
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache, wraps
from operator import itemgetter
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Model, QuerySet
from django.db.models import query as iterables
from django.db.models.sql import UpdateQuery

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")
Statement = tuple[str, list[Any]]

_STAND_INS: dict[type, Callable[[int], Any]] = {
    str: lambda number: f"stand-in {number}",
    int: lambda number: 31_000 + number,
    datetime: lambda number: datetime(1999, 1, 1, tzinfo=UTC) + timedelta(seconds=number),
}


class Misuse(Exception):
    """The statement needs the plain ORM."""


class Read(NamedTuple):
    """A query with its arguments, and how to make a row of what it gives."""

    statement: Statement
    row_of: Callable[[Sequence[Any]], Any]


class _Template(NamedTuple):
    sql: str
    parameters: list[Any]
    sources: dict[int, int]
    """For each parameter that is an argument, which one."""
    row_of: Any
    locks: bool


class compiled(Generic[Arguments, Row]):
    """Calling it gives the rows, as `list` would."""

    def __init__(self, build: Callable[Arguments, QuerySet[Any, Row]]) -> None:
        self._bind = _binder(build, lambda rows: rows.query, _row_maker)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> list[Row]:
        return read_together(self._bind(args, kwargs))[0]

    def of(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Read:
        return self._bind(args, kwargs)


def read_together(*reads: Read) -> list[list[Any]]:
    """The rows of each. They run in order, so those after a lock see what its last holder committed."""
    results = run_together([read.statement for read in reads], fetch=True)
    return [list(map(read.row_of, result)) for read, result in zip(reads, results, strict=True)]


def run_together(statements: list[Statement], *, fetch: bool = False) -> list[list[Any]]:
    """PostgreSQL takes them in one message, since a round trip costs more than any of them. SQLite has none."""
    connection: Any = connections[DEFAULT_DB_ALIAS]
    if fetch and connection.vendor == "sqlite":
        return [connection.read(*statement) for statement in statements]
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(";".join(cursor.mogrify(*statement) for statement in statements))
            return [each.fetchall() for each in cursor.results()] if fetch else []
        for statement in statements:
            cursor.execute(*statement)
    return []


def compiled_update(build: Callable[Arguments, tuple[QuerySet[Any], dict[str, Any]]]) -> Callable[Arguments, int]:
    """The function gives rows, and the values to set. Gives how many were changed, as `update` would."""

    def update_query(built: tuple[Any, dict[str, Any]]) -> Any:
        query = built[0].query.chain(UpdateQuery)
        query.add_update_values(built[1])
        return query

    bind = _binder(build, update_query, lambda *_: None)

    @wraps(build)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> int:
        with transaction.mark_for_rollback_on_error(), connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(*bind(args, kwargs).statement)
            return int(cursor.rowcount)

    return run


def _binder(
    build: Callable[..., Any], query_of: Callable[[Any], Any], row_maker: Callable[[Any, Any], Any]
) -> Callable[[tuple[Any, ...], dict[str, Any]], Read]:
    if any(each.opname in ("COMPARE_OP", "CONTAINS_OP") for each in dis.get_instructions(build)):
        raise Misuse(f"{build.__name__} makes a comparison, which a stand-in could answer wrongly")

    def write(kinds: tuple[Any, ...], names: tuple[str, ...], first: int) -> _Template:
        values = [_STAND_INS[kind](first + at) if kind in _STAND_INS else kind for at, kind in enumerate(kinds)]
        count = len(values) - len(names)
        built = build(*values[:count], **dict(zip(names, values[count:], strict=True)))
        query = query_of(built)
        compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        sent = [(at, _as_sent(value)) for at, value in enumerate(values) if kinds[at] in _STAND_INS]
        sources = {place: at for place, each in enumerate(parameters) for at, value in sent if each == value}
        fixed = [None if place in sources else each for place, each in enumerate(parameters)]
        return _Template(sql, fixed, sources, row_maker(built, compiler), query.select_for_update)

    @cache
    def checked(kinds: tuple[Any, ...], names: tuple[str, ...]) -> _Template:
        one, other = write(kinds, names, 0), write(kinds, names, 100)
        if (one.sql, one.parameters, one.sources) != (other.sql, other.parameters, other.sources):
            raise Misuse(f"{build.__name__} changes an argument, or depends on something else")
        return one

    def bind(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Read:
        values = [*args, *kwargs.values()]
        template = checked(tuple(map(_kind_of, values)), tuple(kwargs))
        if template.locks and not connections[DEFAULT_DB_ALIAS].in_atomic_block:
            raise Misuse(f"{build.__name__} locks, so it needs a transaction")
        parameters = list(template.parameters)
        for place, at in template.sources.items():
            parameters[place] = _as_sent(values[at])
        return Read((template.sql, parameters), template.row_of)

    return bind


def _row_maker(rows: Any, compiler: Any) -> Callable[[Sequence[Any]], Any]:
    shapes: dict[type, Callable[[Any], Callable[[list[Any]], Any]]] = {
        iterables.ModelIterable: _instance_maker,
        iterables.ValuesListIterable: lambda _: tuple,
        iterables.FlatValuesListIterable: lambda _: itemgetter(0),
    }
    if rows._iterable_class not in shapes or rows._prefetch_related_lookups or compiler.has_extra_select:
        raise Misuse("a compiled query gives instances or `values_list`, and prefetches nothing")
    shape = shapes[rows._iterable_class](compiler)
    converters = compiler.get_converters([column for column, *_ in compiler.select])
    steps = [(at, convert, column) for at, (functions, column) in converters.items() for convert in functions]
    connection = compiler.connection

    def row_of(stored: Sequence[Any]) -> Any:
        values = list(stored)
        for at, convert, column in steps:
            if values[at] is not None:
                # Converters read only the connection's settings, so any thread's will do.
                values[at] = convert(values[at], column, connection)
        return shape(values)

    return row_of


def _instance_maker(compiler: Any) -> Callable[[list[Any]], Model]:
    model, places = compiler.klass_info["model"], compiler.klass_info["select_fields"]
    own = slice(places[0], places[-1] + 1)
    names = [column.target.attname for column, *_ in compiler.select[own]]
    related = iterables.get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[attr-defined]

    def instance_of(values: list[Any]) -> Model:
        instance: Model = model.from_db(DEFAULT_DB_ALIAS, names, values[own])
        for populator in related:
            populator.populate(values, instance)
        for name, at in compiler.annotation_col_map.items():
            setattr(instance, name, values[at])
        return instance

    return instance_of


def _kind_of(value: object) -> object:
    if value is None or isinstance(value, bool) or value in ("", 0):
        return value
    for kind in _STAND_INS:
        if isinstance(value, kind):
            return kind
    raise Misuse(f"a compiled query takes no {type(value).__name__}")


def _as_sent(value: object) -> object:
    return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value) if isinstance(value, datetime) else value
